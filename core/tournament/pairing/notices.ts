import type { Tournament } from '../../model'
import type { Warning } from '../../text'
import { postponedBoards } from '../boards'
import { roundsNeeded } from '../round-robin/rounds-needed'
import { isRoundRobin, isSwiss, isTeamEvent, legsOf } from '../systems'
import { teamByesFor } from '../teams/field'
import { shortTeams } from '../teams/line-ups'
import { teamNameOf } from '../teams/teams'
import { nameOf } from '../update'
import { byesFor, playersToPair } from './attendance'
import { byePreferencesApply, byeWishesOf } from './field'

/** Pairing over these asks for a confirmation. */
export function provisionalScores(tournament: Tournament): Warning[] {
  if (isRoundRobin(tournament.settings)) return []
  const games = tournament.rounds.flatMap(postponedBoards)
  const names = games.flatMap(({ white, black }) => [nameOf(tournament, white), nameOf(tournament, black)])
  return games.length > 0 ? [{ code: 'provisional-scores', names: [...new Set(names)] }] : []
}

function roundCountProblems(tournament: Tournament): Warning[] {
  const { settings, rounds, players, teams } = tournament
  const { roundCount } = settings
  const field = (isTeamEvent(settings) ? teams : players).filter(({ status }) => status === 'active').length
  if (rounds.length > 0 || field < 2) return []
  if (isRoundRobin(settings)) {
    const needed = roundsNeeded(tournament)
    return needed === roundCount ? [] : [{ code: 'round-count-does-not-fit', roundCount, needed }]
  }
  // An odd field has one round more: each player can also take the bye once.
  const most = (field - 1 + (field % 2)) * legsOf(settings)
  return isSwiss(settings) && roundCount > most ? [{ code: 'too-many-rounds', roundCount, field, most }] : []
}

function ignoredByePreferences(tournament: Tournament, round: number): Warning[] {
  const { settings } = tournament
  if (settings.system !== 'swiss' || !settings.byePreferences || byePreferencesApply(settings)) return []
  const players = playersToPair(tournament, round)
  const wishes = byeWishesOf(players, round)
  const names = players.filter(({ id }) => wishes[id]).map(({ name }) => name)
  return names.length > 0 ? [{ code: 'bye-preferences-ignored', names }] : []
}

function absentees(tournament: Tournament, round: number): Warning[] {
  if (isRoundRobin(tournament.settings)) return []
  const names = isTeamEvent(tournament.settings)
    ? teamByesFor(tournament, round).map(({ team }) => teamNameOf(tournament, team))
    : byesFor(tournament, round).map(({ player }) => nameOf(tournament, player))
  return names.length > 0 ? [{ code: 'players-sit-out', round, names }] : []
}

/** What the arbiter should know before pairing the next round. None of it blocks. */
export function pairingNotices(tournament: Tournament): Warning[] {
  const round = tournament.rounds.length + 1
  return [
    ...roundCountProblems(tournament),
    ...absentees(tournament, round),
    ...shortTeams(tournament, round),
    ...provisionalScores(tournament),
    ...ignoredByePreferences(tournament, round),
  ]
}
