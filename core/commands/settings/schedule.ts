import type { Warning } from '../../facts/warnings'
import type { RoundDate } from '../../model'

function isEarlier(one: RoundDate, other: RoundDate): boolean {
  if (one.date === null || other.date === null) return false
  return one.date === other.date ? !!one.time && !!other.time && one.time < other.time : one.date < other.date
}

/** The rounds that are dated before the latest dated round before them. */
function roundsOutOfOrder(schedule: readonly RoundDate[]): { round: number; previous: number }[] {
  return schedule.flatMap((dated, index) => {
    const previous = schedule.findLastIndex(({ date }, at) => at < index && date !== null)
    const before = schedule[previous]
    return before && isEarlier(dated, before) ? { round: index + 1, previous: previous + 1 } : []
  })
}

/** A round can be played ahead of its turn, but far more often its date is mistyped. Only a new case is pointed out. */
export function scheduleWarnings(before: readonly RoundDate[], after: readonly RoundDate[]): Warning[] {
  const known = roundsOutOfOrder(before).map(({ round }) => round)
  return roundsOutOfOrder(after)
    .filter(({ round }) => !known.includes(round))
    .map((rounds) => ({ code: 'round-dated-too-early', ...rounds }))
}

/**
 * The rounds whose date somebody chose. A form sends the whole schedule, so a date that stays as it was says nothing,
 * and neither does that of a further round which only repeats the one before it. But whoever gives every round after
 * the first a date or a time has gone through them all.
 */
export function roundsRedated(before: readonly RoundDate[], after: readonly RoundDate[]): number[] {
  const edits = after.map(({ date, time }, index) => {
    const offered = index < before.length ? [before[index]] : [before.at(-1), after[index - 1]]
    return {
      isRedated: offered.every((round) => round?.date !== date),
      isRetimed: time !== null && time !== before[index]?.time,
    }
  })
  const isGoneThrough = edits.length > 1 && edits.slice(1).every(({ isRedated, isRetimed }) => isRedated || isRetimed)
  return edits.flatMap(({ isRedated }, index) => (isRedated || isGoneThrough ? index + 1 : []))
}
