import { dequal } from 'dequal'
import { z } from 'zod'
import type { Refusal } from '../../facts/refusals'
import type { Warning } from '../../facts/warnings'
import type { PlayerId, Team, TeamId, Tournament } from '../../model'
import { newTeam } from '../../model/defaults'
import { line, playerId, teamId, visibleLine } from '../../model/fields'
import { MAX_PLAYERS } from '../../model/limits'
import { newPlayerSchema } from '../../model/player-fields'
import { caseless } from '../../search'
import { hasFixedSchedule, isTeamEvent } from '../../systems/traits'
import { everyoneIn } from '../../tournament/boards'
import { isStale } from '../../tournament/changed-fields'
import { type Accepted, accept, defineCommand, following, type Refused, refuse } from '../../tournament/decision'
import { seenFields } from '../../tournament/expect'
import { pairedTeams } from '../../tournament/matches'
import {
  teamOf,
  teamOfPlayer,
  teamsAreNumbered,
  teamsByRating,
  teamsInOrder,
  withTeam,
  withTeamNumbers,
} from '../../tournament/teams'
import { nameOf, playerOf } from '../../tournament/update'
import { enterPlayers, firstRoundPaired } from '../players/entry'
import { withoutTracesOf } from '../players/remove'
import { rosterIsInUse, rosterIsLocked } from '../settings/locks'

/** A TRF has three columns for a team's number. */
const MAX_TEAMS = 999
const MAX_ROSTER = 60

const teamName = visibleLine(80)
const newPlayers = z.array(newPlayerSchema).max(MAX_ROSTER).default([])

const idsFrom = (nextId: number, count: number): PlayerId[] =>
  Array.from({ length: count }, (_, index) => `p${nextId + index}` as const)

function repeatedName(teams: readonly Pick<Team, 'name'>[]): Refusal | null {
  const names = teams.map(({ name }) => caseless(name))
  const repeated = teams.find((_, index) => names.indexOf(names[index] ?? '') < index)
  return repeated ? { code: 'team-name-is-taken', name: repeated.name } : null
}

const fieldIsClosed = ({ settings, rounds }: Tournament): boolean => hasFixedSchedule(settings) && rounds.length > 0

export const newTeamsSchema = z
  .array(z.strictObject({ name: teamName, shortName: line(5).default(''), players: newPlayers }))
  .max(MAX_TEAMS)

/** A late team is numbered behind the field: the others' numbers stay (C.04.6 1.1.3). */
export function enterTeams(before: Tournament, teams: z.output<typeof newTeamsSchema>): Accepted | Refused {
  if (teams.length === 0) return accept(before, [])
  if (!isTeamEvent(before.settings)) return refuse({ code: 'not-a-team-event' })
  if (fieldIsClosed(before)) return refuse({ code: 'field-is-closed' })
  if (before.teams.length + teams.length > MAX_TEAMS) return refuse({ code: 'list-is-full', limit: MAX_TEAMS })
  const taken = repeatedName([...before.teams, ...teams])
  if (taken) return refuse(taken)
  const players = teams.flatMap((team) => team.players)
  if (players.length > MAX_PLAYERS) return refuse({ code: 'too-many-players', limit: MAX_PLAYERS })
  const entered = enterPlayers(before, players)
  if (entered.status === 'refused') return entered

  const { nextId } = entered.tournament
  const waiting = idsFrom(before.nextId, players.length)
  const added = teams.map(({ players: { length }, ...names }, index) =>
    newTeam(`t${nextId + index}`, {
      ...names,
      roster: waiting.splice(0, length),
      firstRound: before.rounds.length + 1,
    }),
  )
  const tournament = { ...entered.tournament, teams: [...before.teams, ...added], nextId: nextId + added.length }
  const numbered = teamsAreNumbered(before)
    ? withTeamNumbers(tournament, [...teamsInOrder(before), ...added])
    : tournament
  return following(entered, accept(numbered, { kind: 'teams-added', names: added.map(({ name }) => name) }))
}

const addTeams = defineCommand({
  role: 'editor',
  schema: z.object({ type: z.literal('add-teams'), teams: newTeamsSchema.min(1) }),
  decide: (tournament, { teams }) => enterTeams(tournament, teams),
})

function whyNotRoster(tournament: Tournament, team: Team, roster: readonly PlayerId[]): Refusal | null {
  if (new Set(roster).size < roster.length || !roster.every((id) => playerOf(tournament, id))) {
    return { code: 'no-such-player' }
  }
  for (const id of roster) {
    const other = teamOfPlayer(tournament, id)
    if (other && other !== team) return { code: 'player-has-a-team', name: nameOf(tournament, id), team: other.name }
  }
  for (const id of team.roster.filter((member) => !roster.includes(member))) {
    const round = firstRoundPaired(tournament, id)
    if (round) return { code: 'player-was-paired', name: nameOf(tournament, id), round }
  }
  return null
}

function changeRoster(tournament: Tournament, team: Team, roster: readonly PlayerId[]): Accepted | Refused {
  if (dequal(roster, team.roster)) return accept(tournament, [])
  if (rosterIsLocked(tournament, team)) return refuse({ code: 'rosters-are-locked' })
  if (roster.length > MAX_ROSTER) return refuse({ code: 'list-is-full', limit: MAX_ROSTER })
  const refusal = whyNotRoster(tournament, team, roster)
  if (refusal) return refuse(refusal)
  const warnings: Warning[] = rosterIsInUse(tournament, team)
    ? [{ code: 'roster-changes-after-start', team: team.name }]
    : []
  const names = roster.map((id) => nameOf(tournament, id))
  const log = { kind: 'roster-set', team: team.name, names, players: roster } as const
  return accept(withTeam(tournament, { ...team, roster }), log, { warnings })
}

const editTeam = defineCommand({
  role: 'editor',
  schema: z.object({
    type: z.literal('edit-team'),
    team: teamId,
    name: teamName.optional(),
    shortName: line(5).optional(),
    /** In board order. */
    roster: z.array(playerId).max(MAX_ROSTER).readonly().optional(),
    /** Entered, and put at the end of the roster. */
    newPlayers,
    expect: seenFields,
  }),
  decide(before, command) {
    const old = teamOf(before, command.team)
    if (!old) return refuse({ code: 'no-such-team' })
    if (isStale(old, command.expect)) return refuse({ code: 'stale' })
    const { name = old.name, shortName = old.shortName, roster = old.roster } = command
    const isRenamed = name !== old.name || shortName !== old.shortName
    const team = isRenamed ? { ...old, name, shortName } : old
    const named = isRenamed
      ? accept(withTeam(before, team), { kind: 'team-renamed', from: old.name, name })
      : accept(before, [])
    const taken = isRenamed && repeatedName(named.tournament.teams)
    if (taken) return refuse(taken)
    const entered = following(named, enterPlayers(named.tournament, command.newPlayers))
    if (entered.status === 'refused') return entered
    const all = [...roster, ...idsFrom(before.nextId, command.newPlayers.length)]
    return following(entered, changeRoster(entered.tournament, team, all))
  },
})

export function firstRoundOfTeam({ rounds }: Tournament, id: TeamId): number | undefined {
  const onRecord = (round: Tournament['rounds'][number]): boolean =>
    [round, round.handEdit?.before].some((seating) => seating && pairedTeams(seating).includes(id)) ||
    (round.pairedWith?.fields ?? []).some(({ answer }) => everyoneIn(answer).includes(id))
  return rounds.find(onRecord)?.number
}

export function whyNotRemoveTeam(tournament: Tournament, team: Team): Refusal | null {
  if (fieldIsClosed(tournament)) return { code: 'field-is-closed' }
  const round = firstRoundOfTeam(tournament, team.id)
  if (round) return { code: 'team-was-paired', team: team.name, round }
  const editing = tournament.rounds.find(({ handEdit }) => handEdit)
  return editing ? { code: 'hand-edit-open', round: editing.number } : null
}

/** Its players stay, without a team. */
export function withoutTeam(before: Tournament, id: TeamId): Tournament {
  const tournament = {
    ...before,
    teams: before.teams.filter((other) => other.id !== id),
    rounds: before.rounds.map((each) => ({ ...each, teamByes: each.teamByes.filter((bye) => bye.team !== id) })),
  }
  return teamsAreNumbered(tournament) ? withTeamNumbers(tournament, teamsInOrder(tournament)) : tournament
}

/** Its players go with it. */
const removeTeam = defineCommand({
  role: 'editor',
  schema: z.object({ type: z.literal('remove-team'), team: teamId }),
  decide(before, { team: id }) {
    const team = teamOf(before, id)
    if (!team) return refuse({ code: 'no-such-team' })
    const refusal = whyNotRemoveTeam(before, team)
    if (refusal) return refuse(refusal)
    const tournament = withoutTeam(team.roster.reduce(withoutTracesOf, before), id)
    return accept(tournament, { kind: 'team-removed', team: team.name }, { restorePoint: team.roster.length > 0 })
  },
})

const numberTeams = defineCommand({
  role: 'editor',
  schema: z.object({
    type: z.literal('number-teams'),
    /** Every team, from number 1 on; or by average rating. */
    order: z.union([z.literal('rating'), z.array(teamId).max(MAX_TEAMS).readonly()]),
  }),
  decide(tournament, command) {
    if (tournament.rounds.length > 0) return refuse({ code: 'team-numbers-are-final' })
    const byRating = command.order === 'rating'
    const ids = command.order === 'rating' ? teamsByRating(tournament).map(({ id }) => id) : command.order
    const order = [...new Set(ids)].flatMap((id) => teamOf(tournament, id) ?? [])
    if (order.length !== tournament.teams.length) return refuse({ code: 'stale' })
    const names = order.map(({ name }) => name)
    return accept(withTeamNumbers(tournament, order), { kind: 'teams-numbered', byRating, names })
  },
})

export const teamEntryCommands = [addTeams, editTeam, removeTeam, numberTeams]
