import type { ParticipantId, Round } from '../../model'
import { gamesByRound, hasTableColours, isAmong } from './meetings'
import { numberingThatFits } from './numbering'
import { cycleOf, type ScheduleFormat, scheduledRound, scheduleLength, swapApplies } from './schedule'
import type { Game } from './table'

/** How rounds that were paired elsewhere are found in the Berger schedule. */
export interface Fit<Id extends ParticipantId> {
  readonly format: ScheduleFormat
  /** From number 1 down. It is the very list that was given if the numbers can stay. */
  readonly participants: readonly Id[]
  /** For each round, the round of the schedule that it is. */
  readonly tableRounds: readonly number[]
  readonly withColours: boolean
}

/** A file seldom says whether two rounds were swapped, or whether return games follow at once. */
function formatsLike(format: ScheduleFormat, mayHaveMatches: boolean): ScheduleFormat[] {
  const inMatches = mayHaveMatches && !format.matchFormat && format.cycles % 2 === 0
  return [
    format,
    ...(swapApplies(format) ? [{ ...format, swapLastTwoRounds: !format.swapLastTwoRounds }] : []),
    ...(inMatches ? [{ ...format, cycles: format.cycles / 2, matchFormat: true }] : []),
  ]
}

/** The reading that changes least: the rounds as they are, or in another order, or with other numbers. */
export function fitToTables<Id extends ParticipantId>(
  rounds: readonly Round[],
  participants: readonly Id[],
  given: ScheduleFormat,
  mayHaveMatches: boolean,
): Fit<Id> | undefined {
  const size = participants.length
  const length = scheduleLength(size, given)
  if (size < 2 || rounds.length > length) return undefined
  const played = gamesByRound(rounds, participants)
  const inOrder = rounds.map(({ number }) => number)
  const gamesOf = (format: ScheduleFormat, round: number): readonly Game[] => scheduledRound(size, format, round).games

  function withOwnNumbers(format: ScheduleFormat, tableRounds = inOrder): Fit<Id> | undefined {
    const table = tableRounds.map((round) => gamesOf(format, round))
    if (!played.every((games, index) => isAmong(games, table[index] ?? []))) return undefined
    return hasTableColours(played, table) ? { format, participants, tableRounds, withColours: true } : undefined
  }
  function inAnotherOrder(format: ScheduleFormat): Fit<Id> | undefined {
    const free = new Set(Array.from({ length }, (_, index) => index + 1))
    const tableRounds = played.flatMap((games, index) => {
      const isInCycle = (round: number): boolean => cycleOf(size, format, round) === cycleOf(size, format, index + 1)
      const found = [...free].find((round) => isInCycle(round) && isAmong(games, gamesOf(format, round)))
      return found && free.delete(found) ? found : []
    })
    const isWhole = tableRounds.length === played.length && !format.matchFormat
    return isWhole ? withOwnNumbers(format, tableRounds) : undefined
  }
  function renumbered(format: ScheduleFormat, withColours: boolean): Fit<Id> | undefined {
    const numbers = numberingThatFits(size, format, played, { withColours })
    if (!numbers) return undefined
    const order = [...numbers].sort(([, one], [, other]) => one - other).map(([old]) => participants[old - 1] as Id)
    const isSame = order.every((id, index) => id === participants[index])
    return { format, participants: isSame ? participants : order, tableRounds: inOrder, withColours }
  }

  const readings: ((format: ScheduleFormat) => Fit<Id> | undefined)[] = [
    withOwnNumbers,
    inAnotherOrder,
    (format) => renumbered(format, true),
    (format) => renumbered(format, false),
  ]
  for (const reading of readings) {
    for (const format of formatsLike(given, mayHaveMatches)) {
      const fit = reading(format)
      if (fit) return fit
    }
  }
  return undefined
}
