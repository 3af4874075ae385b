import type { Board, Match, Pairs, Round, Seating, TeamId } from '../model'
import { everyoneIn, hasRecord, isDecidedAsAWhole } from './boards'

export const boardsOfMatch = (seating: Seating, { number }: Match): Board[] =>
  seating.boards.filter(({ match }) => match?.number === number)

export const matchHasResult = (seating: Seating, match: Match): boolean =>
  isDecidedAsAWhole(match) || boardsOfMatch(seating, match).some(hasRecord)

/** The matches and the pairing-allocated bye, as a pairing system gives them. */
export const matchPairsOf = ({ matches, teamByes }: Seating): Pairs<TeamId> => ({
  pairs: matches.map(({ white, black }) => [white, black]),
  byes: teamByes.filter(({ kind }) => kind === 'pairing-allocated').map(({ team }) => team),
})

export const pairedTeams = (seating: Seating): TeamId[] => everyoneIn(matchPairsOf(seating))

export const withMatch = (round: Round, match: Match): Round => ({
  ...round,
  matches: round.matches.map((other) => (other.number === match.number ? match : other)),
})

export const matchOfTeam = ({ matches }: Pick<Round, 'matches'>, team: TeamId): Match | undefined =>
  matches.find(({ white, black }) => white === team || black === team)
