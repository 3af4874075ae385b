import type { Match, PlayerId, Round, Team, Tournament } from '../model'
import { formatPoints } from '../model/points'
import { matchScores } from '../standings/scores/match-scores'
import { isCalledOff, isDecidedAsAWhole } from '../tournament/boards'
import { boardsOfMatch, matchHasResult } from '../tournament/matches'
import { playersOn } from '../tournament/seating'

export interface SheetMatch {
  readonly match: Match
  /** The first-named team, then its opponent. */
  readonly teams: readonly [Team, Team]
  /** The game points so far, as in `2½-1½`. Empty before any result. */
  readonly score: string
  /** Some result is still to come. */
  readonly running: boolean
}

export function matchesOf(tournament: Tournament, round: Round): SheetMatch[] {
  if (round.matches.length === 0) return []
  const teams = new Map(tournament.teams.map((team) => [team.id, team]))
  const scores = matchScores(tournament, round)
  return round.matches.flatMap((match): SheetMatch[] => {
    const [first, second, points] = [teams.get(match.white), teams.get(match.black), scores.get(match.number)]
    if (!first || !second || !points) return []
    const score = matchHasResult(round, match) ? `${formatPoints(points.white)}-${formatPoints(points.black)}` : ''
    return [{ match, teams: [first, second], score, running: points.running }]
  })
}

export type CalledOffBy = 'forfeit' | 'score'

/** Those in a line-up who have no game, because their match was decided as a whole. */
export const calledOffPlayers = (round: Round): [PlayerId, CalledOffBy][] =>
  round.matches.filter(isDecidedAsAWhole).flatMap((match) =>
    boardsOfMatch(round, match)
      .filter((board) => isCalledOff(round, board))
      .flatMap(playersOn)
      .map((id): [PlayerId, CalledOffBy] => [id, match.forfeitedBy ? 'forfeit' : 'score']),
  )

/** The score does not go between the names, where it would run into the number that ends a team's name. */
export const nameOfMatch = ({ teams: [first, second] }: SheetMatch): string => `${first.name} – ${second.name}`
