import type { RoundDate } from '../model'

/** A date for every round: further rounds take the last one's, to be corrected by the organiser. */
export const fitSchedule = (schedule: readonly RoundDate[], roundCount: number): RoundDate[] =>
  Array.from(
    { length: roundCount },
    (_, index) => schedule[index] ?? { date: schedule.at(-1)?.date ?? null, time: null },
  )
