import type { Round, Tournament } from '../../model'
import type { Points } from '../../model/points'
import { teamRecords } from './team-scores'

export interface MatchScore {
  readonly white: Points
  readonly black: Points
  /** Some result is still to come. */
  readonly running: boolean
}

/** The game points of each match so far, by match number. */
export function matchScores(tournament: Tournament, round: Round): Map<number, MatchScore> {
  const records = teamRecords(tournament, [round])
  return new Map(
    round.matches.map(({ number, white, black }) => {
      const [home, away] = [records.get(white), records.get(black)]
      const running = home?.history[0]?.open ?? false
      return [number, { white: home?.gamePoints ?? 0, black: away?.gamePoints ?? 0, running }]
    }),
  )
}
