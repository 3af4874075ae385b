import type { Receipt, Round, Tournament } from '../../model'
import { lateGames, reportedGames } from '../../tournament/reported-games'
import { excerptOfLateGames, excerptOfRounds } from './excerpt'

/** What would be sent. */
export interface Report extends Pick<Receipt, 'rounds' | 'games' | 'lateMonth'> {
  /** The event that the file is written from. */
  readonly excerpt: Tournament
}

export const reportOfRounds = (tournament: Tournament, rounds: readonly Round[]): Report => ({
  rounds: rounds.map(({ number }) => number),
  games: rounds.flatMap(reportedGames),
  lateMonth: null,
  excerpt: excerptOfRounds(tournament, rounds),
})

export function reportOfLateGames(tournament: Tournament, month: string): Report {
  const late = lateGames(tournament).filter(({ date }) => date.startsWith(month))
  const games = late.map(({ game }) => game)
  const rounds = [...new Set(games.map(({ round }) => round))]
  return { rounds, games, lateMonth: month, excerpt: excerptOfLateGames(tournament, late, month) }
}
