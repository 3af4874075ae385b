import type { Tournament } from '../../model'
import { playersInRound, teamsInRound } from '../../tournament/attendance'
import { numbered } from '../../tournament/numbers'
import { teamsAreNumbered, teamsInOrder, withTeamNumbers } from '../../tournament/teams'
import { lastOfUpperHalf } from './virtual-points'

/** The tournament with what round 1 fixes: its pairing numbers and, under Baku, the end of group A. */
export function readyToPair(before: Tournament): Tournament {
  const tournament = numbered(before)
  if (!tournament.settings.baku || tournament.lastOfGroupA) return tournament
  return { ...tournament, lastOfGroupA: lastOfUpperHalf(playersInRound(tournament, 1))?.id ?? null }
}

/** The tournament with what round 1 fixes: the numbers of teams and players and, under Baku, the end of group A. */
export function teamsReadyToPair(before: Tournament): Tournament {
  const withPlayers = numbered(before)
  const tournament = teamsAreNumbered(before) ? withPlayers : withTeamNumbers(withPlayers, teamsInOrder(before))
  if (!tournament.settings.baku || tournament.lastOfGroupA) return tournament
  return { ...tournament, lastOfGroupA: lastOfUpperHalf(teamsInRound(tournament, 1))?.id ?? null }
}
