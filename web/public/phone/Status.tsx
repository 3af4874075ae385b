import { For, type JSX, Show, untrack } from 'solid-js'
import { formatResult } from '../../../core/model/result'
import { statusOf } from '../../../core/phone/journal'
import { clockTime } from '../client/kept'
import { useTurning } from './Boards'
import { inSection, usePhonePage } from './context'
import type { Section } from './sections'

/** Says so when the boards in view are not the latest, or have just become those of a new round. */
function RoundNews(props: { section: Section }): JSX.Element {
  const { sections, text } = usePhonePage()
  const turn = useTurning()
  const { phone } = untrack(() => props.section)
  const isAnyBoardOpen = (): boolean => sections().some((each) => each.phone.list.state.open !== null)
  const { state, list } = phone
  /** The round in play, if another is in view. */
  const elsewhere = (): number | null => (state.inPlay === list.state.view?.round ? null : state.inPlay)
  const isTakenBack = (round: number | null): boolean => round !== null && state.started?.includes(round) === false
  function sentenceAfter(shown: number | null): string {
    const { inPlay } = state
    if (shown === null || inPlay === shown) return ''
    const now =
      inPlay !== null && (inPlay > shown ? text.roundIsOut({ round: inPlay }) : text.roundInPlay({ round: inPlay }))
    return [isTakenBack(shown) && text.roundTakenBack({ round: shown }), now].filter(Boolean).join(' ')
  }
  function news(): string {
    const { view, next, open, cameFrom } = list.state
    const shown = view?.round ?? null
    const ofRound = sentenceAfter(shown)
    if (state.turningTo !== null) return text.turningTo({ round: state.turningTo })
    if (!next) return ofRound || sentenceAfter(cameFrom)
    if (open === null) return elsewhere() ? ofRound : `${ofRound} ${text.clearSearch}`
    return `${ofRound || text.boardChanged} ${isTakenBack(shown) ? text.closeBoard : text.finishBoard}`
  }
  return (
    <Show when={news()}>
      <div class="notice" data-tone="info">
        <p>{inSection(props.section, news())}</p>
        {/* No button may appear where a finger is about to tap a result. */}
        <Show when={!isAnyBoardOpen() && state.turningTo === null && elsewhere()}>
          {(round) => (
            <button type="button" class="button" data-variant="primary" onClick={() => turn(phone, round())}>
              {text.goToRound({ round: round() })}
            </button>
          )}
        </Show>
      </div>
    </Show>
  )
}

/** It floats at the foot of the screen, where it moves nothing. */
export function Status(): JSX.Element {
  const { own, sections, text } = usePhonePage()

  function warning(): string {
    const phones = sections().map(({ phone }) => phone)
    const waiting = phones.flatMap((phone) => phone.waiting())
    const count = waiting.length
    const { state, list } = phones.find((phone) => phone.state.trouble) ?? own
    const cause = state.trouble?.message
    const held = waiting.find((note) => note.held)?.held
    const { heardAt } = list.state
    const asOf = cause && heardAt !== null && text.boardsAsOf({ time: clockTime(heardAt) })
    return [count > 0 && text.waitingCount({ count }), cause ?? held, asOf].filter(Boolean).join(' ')
  }

  function saved(): string | undefined {
    const lastUsed = ({ phone }: Section): string => phone.state.journal.at(-1)?.entry.doneAt ?? ''
    const section = sections().reduce((latest, each) => (lastUsed(each) > lastUsed(latest) ? each : latest))
    const { state, list } = section.phone
    const note = state.journal.find(({ entry }) => entry.id === state.justStored)
    if (!note || statusOf(note) !== 'saved') return undefined
    const { round, result } = note.entry
    const line = text.saved({ board: note.label, result: formatResult(result) })
    return inSection(section, round === list.state.view?.round ? line : `${text.round({ round })}, ${line}`)
  }

  return (
    <div class="phone-status stack tight" role="status">
      <For each={sections()}>{(section) => <RoundNews section={section} />}</For>
      <Show when={warning() || saved()}>
        <p class="notice" data-tone={warning() ? 'warning' : 'success'}>
          {warning() || saved()}
        </p>
      </Show>
    </div>
  )
}
