import type { Board, Match, Pairs, Round, Seating, TeamId, Tournament } from '../../model'
import type { Points } from '../../model/points'
import { teamRecords } from '../../standings/team-scores'
import { hasRecord, isDecidedAsAWhole } from '../boards'

export const boardsOfMatch = (seating: Seating, { number }: Match): Board[] =>
  seating.boards.filter(({ match }) => match?.number === number)

export const matchHasResult = (seating: Seating, match: Match): boolean =>
  isDecidedAsAWhole(match) || boardsOfMatch(seating, match).some(hasRecord)

/** The matches and the pairing-allocated bye, as a pairing system gives them. */
export const matchPairsOf = ({ matches, teamByes }: Seating): Pairs<TeamId> => ({
  pairs: matches.map(({ white, black }) => [white, black]),
  byes: teamByes.filter(({ kind }) => kind === 'pairing-allocated').map(({ team }) => team),
})

export function pairedTeams(seating: Seating): TeamId[] {
  const { pairs, byes } = matchPairsOf(seating)
  return [...pairs.flat(), ...byes]
}

export const withMatch = (round: Round, match: Match): Round => ({
  ...round,
  matches: round.matches.map((other) => (other.number === match.number ? match : other)),
})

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
      const running = home?.entries[0]?.open ?? false
      return [number, { white: home?.gamePoints ?? 0, black: away?.gamePoints ?? 0, running }]
    }),
  )
}
