import { For, type JSX, Show } from 'solid-js'
import type { PhoneText } from '#locales/phone'
import { formatResult } from '../../../core/model/result'
import { type Note, needsNotice, statusOf } from '../../../core/phone/journal'
import { inSection, usePhonePage } from './context'
import type { Section } from './sections'

function NotedResult(props: { section: Section; note: Note }): JSX.Element {
  const { text } = usePhonePage()
  return (
    <>
      {inSection(props.section, text.round({ round: props.note.entry.round }))},{' '}
      {text.board({ board: props.note.label })}, {props.note.names},{' '}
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

function Trouble(props: { section: Section; note: Note }): JSX.Element {
  const { text } = usePhonePage()
  return (
    <div class="notice" data-tone={statusOf(props.note) === 'corrected' ? 'warning' : 'danger'} role="alert">
      <div>
        <p>
          <b>{text.statuses[statusOf(props.note)]}:</b> <NotedResult {...props} />
        </p>
        <p class="small">{detailOf(props.note, text)}</p>
      </div>
      <button type="button" class="button" data-size="small" onClick={() => props.section.phone.dismiss([props.note])}>
        {text.dismiss}
      </button>
    </div>
  )
}

/** A result that does not stand as entered is shown until it is dismissed. Only those of this round stay in sight. */
export function Troubles(): JSX.Element {
  const { sections, text } = usePhonePage()
  const notesOf = ({ phone }: Section): Note[] => phone.state.journal.filter(needsNotice)
  const count = (): number => sections().flatMap(notesOf).length
  function dismissAll(): void {
    for (const section of sections()) section.phone.dismiss(notesOf(section))
  }
  const list = (ofThisRound: boolean): JSX.Element => (
    <For each={sections()}>
      {(section) => (
        <For
          each={notesOf(section).filter(
            ({ entry }) => (entry.round === section.phone.list.state.view?.round) === ofThisRound,
          )}
        >
          {(note) => <Trouble section={section} note={note} />}
        </For>
      )}
    </For>
  )
  return (
    <>
      <Show when={count() > 2}>
        <button type="button" class="button" onClick={dismissAll}>
          {text.dismissAll({ count: count() })}
        </button>
      </Show>
      <div class="phone-troubles stack tight" data-sticky>
        {list(true)}
      </div>
      <div class="phone-troubles stack tight">{list(false)}</div>
    </>
  )
}

/** Newest first in each section. Once the code has ended this is all that is left to see, so it is unfolded. */
export function Entered(): JSX.Element {
  const { own, sections, text } = usePhonePage()
  const count = (): number => sections().flatMap(({ phone }) => phone.state.journal).length
  return (
    <Show when={count() > 0 && own.state.closed?.kind !== 'unknown'}>
      <details class="phone-journal" open={own.state.closed !== null}>
        <summary>{text.enteredHere({ count: count() })}</summary>
        <ul aria-label={text.enteredHere({ count: count() })}>
          <For each={sections()}>
            {(section) => (
              <For each={[...section.phone.state.journal].reverse()}>
                {(note) => (
                  <li>
                    <p>
                      <NotedResult section={section} note={note} />
                    </p>
                    <p class="muted small">{text.statuses[statusOf(note)]}</p>
                  </li>
                )}
              </For>
            )}
          </For>
        </ul>
      </details>
    </Show>
  )
}
