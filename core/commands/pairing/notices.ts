import type { Warning } from '../../facts/warnings'
import type { Tournament } from '../../model'
import { systemOf } from '../../systems'
import { hasFixedSchedule, hasOption, isSwiss, isTeamEvent, traitsOf } from '../../systems/traits'
import { byesFor, playersToPair, teamByesFor } from '../../tournament/attendance'
import { postponedBoards } from '../../tournament/boards'
import { byePreferencesCount, byeWishesOf } from '../../tournament/bye-wishes'
import { legsOf } from '../../tournament/legs'
import { usualLineUp } from '../../tournament/line-ups'
import { teamNameOf } from '../../tournament/teams'
import { nameOf, playersById } from '../../tournament/update'

/** Pairing over these asks for a confirmation. */
export function provisionalScores(tournament: Tournament): Warning[] {
  if (hasFixedSchedule(tournament.settings)) return []
  const games = tournament.rounds.flatMap(postponedBoards)
  const names = games.flatMap(({ white, black }) => [nameOf(tournament, white), nameOf(tournament, black)])
  return games.length > 0 ? [{ code: 'provisional-scores', names: [...new Set(names)] }] : []
}

export function roundCountProblems(tournament: Tournament): Warning[] {
  const { settings, rounds, players, teams } = tournament
  const { roundCount } = settings
  const field = (isTeamEvent(settings) ? teams : players).filter(({ status }) => status === 'active').length
  if (rounds.length > 0 || field < 2) return []
  const needed = systemOf(settings).roundsNeeded?.(tournament) ?? roundCount
  if (needed !== roundCount) return [{ code: 'round-count-does-not-fit', roundCount, needed }]
  // An odd field has one round more: each player can also take the bye once.
  const most = (field - 1 + (field % 2)) * legsOf(settings)
  return isSwiss(settings) && roundCount > most ? [{ code: 'too-many-rounds', roundCount, field, most }] : []
}

function ignoredByePreferences(tournament: Tournament, round: number): Warning[] {
  const { settings } = tournament
  if (!hasOption(settings, 'byePreferences') || !settings.byePreferences || byePreferencesCount(settings)) return []
  const players = playersToPair(tournament, round)
  const wishes = byeWishesOf(players, round)
  const names = players.filter(({ id }) => wishes[id]).map(({ name }) => name)
  return names.length > 0 ? [{ code: 'bye-preferences-ignored', names }] : []
}

function absentees(tournament: Tournament, round: number): Warning[] {
  if (hasFixedSchedule(tournament.settings)) return []
  const names = isTeamEvent(tournament.settings)
    ? teamByesFor(tournament, round).map(({ team }) => teamNameOf(tournament, team))
    : byesFor(tournament, round, traitsOf(tournament.settings)).map(({ player }) => nameOf(tournament, player))
  return names.length > 0 ? [{ code: 'players-sit-out', round, names }] : []
}

/** Teams that would forfeit boards. A league with no rosters at all records match scores, and hears nothing. */
function shortTeams(tournament: Tournament, round: number): Warning[] {
  const { settings, teams } = tournament
  if (!isTeamEvent(settings) || teams.every(({ roster }) => roster.length === 0)) return []
  const players = playersById(tournament)
  const { boards } = settings.team
  const short = teams.filter(
    (team) => team.status === 'active' && usualLineUp(team, round, players, boards).length < boards,
  )
  return short.length > 0 ? [{ code: 'teams-are-short', boards, names: short.map(({ name }) => name) }] : []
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
