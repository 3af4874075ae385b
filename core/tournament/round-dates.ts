import type { RoundDate, Tournament } from '../model'

/** A date for every round: further rounds take the last one's, to be corrected by the organiser. */
export const fitSchedule = (schedule: readonly RoundDate[], roundCount: number): RoundDate[] =>
  Array.from(
    { length: roundCount },
    (_, index) => schedule[index] ?? { date: schedule.at(-1)?.date ?? null, time: null },
  )

/** Whether the round has a date that a person or a file gave, and not one that Roundcall filled in. */
export function hasConfirmedDate({ settings, confirmedDates }: Tournament, round: number): boolean {
  const date = settings.schedule[round - 1]?.date
  return !!date && date === confirmedDates[round - 1]
}

/** Takes the present dates of these rounds as confirmed. */
export function withDatesConfirmed(tournament: Tournament, rounds: readonly number[]): Tournament {
  if (rounds.every((round) => hasConfirmedDate(tournament, round))) return tournament
  const confirmedDates = tournament.settings.schedule.map(({ date }, index) =>
    rounds.includes(index + 1) || hasConfirmedDate(tournament, index + 1) ? date : null,
  )
  return { ...tournament, confirmedDates }
}

/** The rounds with a date that Roundcall filled in, and that nobody has confirmed. */
export const roundsWithAssumedDate = (tournament: Tournament): number[] =>
  tournament.settings.schedule.flatMap(({ date }, index) =>
    date && !hasConfirmedDate(tournament, index + 1) ? index + 1 : [],
  )

/** Without the dates that are only assumed. */
export const confirmedSchedule = (tournament: Tournament): RoundDate[] =>
  tournament.settings.schedule.map((start, index) =>
    hasConfirmedDate(tournament, index + 1) ? start : { ...start, date: null },
  )
