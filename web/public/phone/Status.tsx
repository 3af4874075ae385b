import { type JSX, Show } from 'solid-js'
import { statusOf } from '../../../core/phone/journal'
import { formatResult } from '../../../core/tournament/model/result'
import { usePhone } from './context'

/** Says so when the boards in view are not the latest, or have just become those of a new round. */
function RoundNews(): JSX.Element {
  const { phone, text } = usePhone()
  const { state, list } = phone
  /** The round in play, if another is in view. */
  const elsewhere = (): number | null => (state.inPlay === list.state.sheet?.round ? null : state.inPlay)
  function sentenceAfter(shown: number | null): string | false {
    const { inPlay } = state
    if (inPlay === null || shown === null || inPlay === shown) return false
    return inPlay > shown ? text.roundIsOut(inPlay) : text.roundInPlay(inPlay)
  }
  function news(): string | false {
    const { sheet, next, open, cameFrom } = list.state
    const ofRound = sentenceAfter(sheet?.round ?? null)
    if (next && open !== null) return `${ofRound || text.boardChanged} ${text.finishBoard}`
    return ofRound || sentenceAfter(cameFrom)
  }
  return (
    <Show when={news()}>
      <div class="notice" data-tone="info">
        <p>{news()}</p>
        {/* No button may appear where a finger is about to tap a result. */}
        <Show when={list.state.open === null && elsewhere()}>
          {(round) => (
            <button type="button" class="button" data-variant="primary" onClick={() => phone.showRound(round())}>
              {text.goToRound(round())}
            </button>
          )}
        </Show>
      </div>
    </Show>
  )
}

/** It floats at the foot of the screen, where it moves nothing. */
export function Status(): JSX.Element {
  const { phone, text } = usePhone()
  const { state, list } = phone

  function warning(): string {
    const waiting = phone.waiting()
    const count = waiting.length
    const cause = state.trouble && (state.trouble.message ?? text.offline)
    const held = waiting.find((note) => note.held)?.held
    return [count > 0 && text.waitingCount(count), cause ?? held].filter(Boolean).join(' ')
  }

  function saved(): string | undefined {
    const note = state.journal.find(({ entry }) => entry.id === state.justStored)
    if (!note || statusOf(note) !== 'saved') return undefined
    const { round, result } = note.entry
    const line = text.saved(note.label, formatResult(result))
    return round === list.state.sheet?.round ? line : `${text.round(round)}, ${line}`
  }

  return (
    <div class="phone-status stack tight" role="status">
      <RoundNews />
      <Show when={warning() || saved()}>
        <p class="notice" data-tone={warning() ? 'warning' : 'success'}>
          {warning() || saved()}
        </p>
      </Show>
    </div>
  )
}
