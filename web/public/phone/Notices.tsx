import { For, type JSX, Show } from 'solid-js'
import type { PhoneText } from '#locales/phone'
import { formatResult } from '../../../core/model/result'
import { type Note, needsNotice, statusOf } from '../../../core/phone/journal'
import { usePhone } from './context'

function NotedResult(props: { note: Note }): JSX.Element {
  const { text } = usePhone()
  return (
    <>
      {text.round({ round: props.note.entry.round })}, {text.board({ board: props.note.label })}, {props.note.names},{' '}
      <b class="phone-entered">{formatResult(props.note.entry.result)}</b>
    </>
  )
}

function detailOf(note: Note, text: PhoneText): string | undefined {
  const { report, refusal, codeWas } = note
  if (report?.fate === 'gone') return text.gameGone
  if (report?.fate === 'paired-again' && !report.result) return text.enterAgain
  if (report?.result !== undefined)
    return report.result ? text.nowReads({ result: formatResult(report.result) }) : text.nowBlank
  // A refusal describes the board as it was then, so it is quoted as something past.
  return refusal && text.tellArbiter({ hasAnswer: !codeWas, answer: refusal })
}

function Trouble(props: { note: Note }): JSX.Element {
  const { phone, text } = usePhone()
  return (
    <div class="notice" data-tone={statusOf(props.note) === 'corrected' ? 'warning' : 'danger'} role="alert">
      <div>
        <p>
          <b>{text.statuses[statusOf(props.note)]}:</b> <NotedResult note={props.note} />
        </p>
        <p class="small">{detailOf(props.note, text)}</p>
      </div>
      <button type="button" class="button" data-size="small" onClick={() => phone.dismiss([props.note])}>
        {text.dismiss}
      </button>
    </div>
  )
}

/** A result that does not stand as it was entered is shown until it is dismissed. Only those of this round stay in sight. */
export function Troubles(): JSX.Element {
  const { phone, text } = usePhone()
  const notes = (): Note[] => phone.state.journal.filter(needsNotice)
  const isOfThisRound = ({ entry }: Note): boolean => entry.round === phone.list.state.view?.round
  return (
    <>
      <Show when={notes().length > 2}>
        <button type="button" class="button" onClick={() => phone.dismiss(notes())}>
          {text.dismissAll({ count: notes().length })}
        </button>
      </Show>
      <div class="phone-troubles stack tight" data-sticky>
        <For each={notes().filter(isOfThisRound)}>{(note) => <Trouble note={note} />}</For>
      </div>
      <div class="phone-troubles stack tight">
        <For each={notes().filter((note) => !isOfThisRound(note))}>{(note) => <Trouble note={note} />}</For>
      </div>
    </>
  )
}

/** Newest first. Once the code has ended this is all that is left to see, so it is unfolded. */
export function Entered(): JSX.Element {
  const { phone, text } = usePhone()
  const { state } = phone
  return (
    <Show when={state.journal.length > 0 && state.closed?.kind !== 'unknown'}>
      <details class="phone-journal" open={state.closed !== null}>
        <summary>{text.enteredHere({ count: state.journal.length })}</summary>
        <ul aria-label={text.enteredHere({ count: state.journal.length })}>
          <For each={[...state.journal].reverse()}>
            {(note) => (
              <li>
                <p>
                  <NotedResult note={note} />
                </p>
                <p class="muted small">{text.statuses[statusOf(note)]}</p>
              </li>
            )}
          </For>
        </ul>
      </details>
    </Show>
  )
}
