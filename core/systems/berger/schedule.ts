import { bergerRound, type Game, roundsPerCycle, type TableRound } from './table'

export interface ScheduleFormat {
  readonly cycles: number
  readonly swapLastTwoRounds: boolean
  /** Each round of the table is played twice running, the second time with colours reversed. */
  readonly matchFormat: boolean
}

/** Where in the Berger table a round of the schedule is found. */
export interface TablePlace {
  /** From 1. */
  readonly cycle: number
  readonly bergerRound: number
  readonly coloursReversed: boolean
}

const legsOf = (format: ScheduleFormat): number => (format.matchFormat ? 2 : 1)

const cycleLength = (size: number, format: ScheduleFormat): number => roundsPerCycle(size) * legsOf(format)

export const scheduleLength = (size: number, format: ScheduleFormat): number =>
  cycleLength(size, format) * format.cycles

export const cycleOf = (size: number, format: ScheduleFormat, round: number): number =>
  Math.ceil(round / cycleLength(size, format))

/** C.05 Annex 1 asks this of a double round robin only. Matches alternate colours by themselves. */
export const swapApplies = (format: ScheduleFormat): boolean => format.cycles === 2 && !format.matchFormat

export function tablePlace(size: number, format: ScheduleFormat, round: number): TablePlace {
  const last = roundsPerCycle(size)
  const cycle = cycleOf(size, format, round)
  const inCycle = Math.ceil(round / legsOf(format)) - (cycle - 1) * last
  const swapped = format.swapLastTwoRounds && swapApplies(format) && cycle === 1 && last > 1 && inCycle >= last - 1
  const isSecondLeg = format.matchFormat && round % 2 === 0
  return {
    cycle,
    bergerRound: swapped ? 2 * last - 1 - inCycle : inCycle,
    coloursReversed: (cycle % 2 === 0) !== isSecondLeg,
  }
}

/** One round, from 1, of the whole schedule for starting numbers 1 to `size`. */
export function scheduledRound(size: number, format: ScheduleFormat, round: number): TableRound {
  const place = tablePlace(size, format, round)
  const { games, resting } = bergerRound(size, place.bergerRound)
  return { games: place.coloursReversed ? games.map(([white, black]): Game => [black, white]) : games, resting }
}
