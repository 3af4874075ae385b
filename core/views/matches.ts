import type { Colour, Match, PlayerId, Round, Team, Tournament } from '../model'
import { formatPoints, type Points } from '../model/points'
import { teamRecords } from '../standings/scores/team-scores'
import { bothSides } from '../text/direction'
import { isCalledOff, isDecidedAsAWhole } from '../tournament/boards'
import { boardsOfMatch, matchHasResult } from '../tournament/matches'
import { hasLeft, playersOn } from '../tournament/seating'

/** A team match on a round's sheet. */
export interface SheetMatch {
  readonly match: Match
  /** The first-named team, then its opponent. */
  readonly teams: readonly [Team, Team]
  /** Whether each of the two has left the event while the match is open. */
  readonly withdrawn: readonly [boolean, boolean]
  /** The game points so far, with the first-named team's under `white`. Null before the match has begun. */
  readonly points: Readonly<Record<Colour, Points>> | null
  /** The same as in `2½-1½`, or the empty string. */
  readonly score: string
  /** Some result is still to come. */
  readonly running: boolean
}

export function matchesOf(tournament: Tournament, round: Round): SheetMatch[] {
  if (round.matches.length === 0) return []
  const teams = new Map(tournament.teams.map((team) => [team.id, team]))
  const records = teamRecords(tournament, [round])
  return round.matches.flatMap((match): SheetMatch[] => {
    const [first, second] = [teams.get(match.white), teams.get(match.black)]
    const [home, away] = [records.get(match.white), records.get(match.black)]
    if (!first || !second || !home || !away) return []
    const running = home.history[0]?.open ?? false
    // A match in which one team fields nobody is over without any result being entered.
    const hasBegun = !running || matchHasResult(round, match)
    const points = hasBegun ? { white: home.gamePoints, black: away.gamePoints } : null
    const score = points ? `${formatPoints(points.white)}-${formatPoints(points.black)}` : ''
    const withdrawn = [running && hasLeft(first), running && hasLeft(second)] as const
    return [{ match, teams: [first, second], withdrawn, points, score, running }]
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
export const nameOfMatch = ({ teams: [first, second] }: SheetMatch): string => bothSides(first.name, second.name)
