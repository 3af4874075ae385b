import type { Warning } from '../../facts/warnings'
import type { Round, TeamId, Tournament } from '../../model'
import { teamRecords } from '../../standings/scores/team-scores'
import { matchPairsOf, pairedTeams } from '../../tournament/matches'
import { rulesInRound } from '../../tournament/restrictions'
import { teamOfPlayer } from '../../tournament/teams'

// The second opinion on a round of a team Swiss. It shares no code with the engine, on purpose.

/** C.04.6 2.1: the absolute criteria that these matches and byes break. Teams have no colour limits. */
export function matchBreaches(tournament: Tournament, round: Round): Warning[] {
  const records = teamRecords(tournament, tournament.rounds.slice(0, round.number - 1))
  const names = new Map(tournament.teams.map(({ id, name }) => [id, name]))
  const name = (id: TeamId): string => names.get(id) ?? ''
  const history = (id: TeamId) => records.get(id)?.history ?? []
  const keptApart = rulesInRound(tournament, round.number).map(
    ({ players }) => new Set(players.map((player) => teamOfPlayer(tournament, player)?.id)),
  )

  const breaches: Warning[] = []
  for (const { white, black } of round.matches) {
    const teams = { round: round.number, white: name(white), black: name(black) }
    const met = history(white).find(({ kind, opponent }) => kind === 'game' && opponent === black)
    if (met) breaches.push({ code: 'teams-met-before', ...teams, metIn: met.round })
    if (keptApart.some((group) => group.has(white) && group.has(black))) {
      breaches.push({ code: 'teams-are-kept-apart', ...teams })
    }
  }
  for (const team of matchPairsOf(round).byes) {
    const earlier = history(team).find(({ kind }) => ['pairing-allocated', 'forfeit-win', 'full'].includes(kind))
    if (earlier) breaches.push({ code: 'bye-not-allowed', name: name(team), since: earlier.round })
  }
  return breaches
}

/** A team that entered after the latest round was paired, or came back since. */
export function teamsLeftOut({ teams, rounds }: Tournament, round: Round): Warning[] {
  if (round.number !== rounds.length) return []
  const placed = new Set([...pairedTeams(round), ...round.teamByes.map(({ team }) => team)])
  return teams
    .filter(({ id, status, firstRound }) => status === 'active' && firstRound <= round.number && !placed.has(id))
    .map(({ name }) => ({ code: 'left-out', name }))
}
