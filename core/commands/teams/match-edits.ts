import { z } from 'zod'
import type { Refusal } from '../../facts/refusals'
import type { Match, PlayerId, Round, Settings, Team, TeamBye, TeamId, Tournament } from '../../model'
import { boardNumber, teamId } from '../../model/fields'
import { fail, type Outcome, ok } from '../../outcome'
import { hasFixedSchedule } from '../../systems/traits'
import { boardsFor, lineUpOf, usualLineUp, withMatchBoards } from '../../tournament/line-ups'
import { matchOfTeam } from '../../tournament/matches'
import { withoutOpenEdit } from '../../tournament/open-edit'
import { teamOf, teamsInOrder } from '../../tournament/teams'
import { playersById } from '../../tournament/update'

const BYES_BY_HAND = ['pairing-allocated', 'full', 'half', 'zero'] as const

export const matchEditSchema = z.discriminatedUnion('kind', [
  /** Two teams change places. Within one match this reverses the colours. */
  z.strictObject({ kind: z.literal('trade'), teams: z.tuple([teamId, teamId]) }),
  /** Both teams join those not playing. */
  z.strictObject({ kind: z.literal('dissolve'), match: boardNumber }),
  z.strictObject({ kind: z.literal('new-match'), white: teamId, black: teamId }),
  z.strictObject({ kind: z.literal('bye'), team: teamId, bye: z.enum(BYES_BY_HAND) }),
])

export type MatchEdit = z.output<typeof matchEditSchema>

/** What a team without a match can be given. In a fixed schedule there are no byes to give. */
export const teamByesToGive = (settings: Settings): readonly (typeof BYES_BY_HAND)[number][] =>
  hasFixedSchedule(settings) ? [] : BYES_BY_HAND

/** The teams that can be the second in an edit. A trade needs one that has a match; a new match, two that have none. */
export function secondTeamsFor(
  tournament: Tournament,
  round: Round,
  kind: 'trade' | 'new-match',
  team: TeamId,
): Team[] {
  const isPlaying = (id: TeamId): boolean => matchOfTeam(round, id) !== undefined
  const fits = (id: TeamId): boolean => (kind === 'trade' ? isPlaying(team) || isPlaying(id) : !isPlaying(id))
  return teamsInOrder(tournament).filter(({ id }) => id !== team && fits(id))
}

/** A team takes its line-up along to its new match, also if the open edit left it without a match in between. */
function lineUpIn(tournament: Tournament, round: Round, id: TeamId): (PlayerId | null)[] {
  const seating = matchOfTeam(round, id) ? round : withoutOpenEdit(round)
  const match = matchOfTeam(seating, id)
  if (match) return lineUpOf(tournament, seating, match, match.white === id ? 'white' : 'black')
  const team = teamOf(tournament, id)
  return team ? usualLineUp(team, round.number, playersById(tournament), tournament.settings.team.boards) : []
}

function seat(
  tournament: Tournament,
  before: Round,
  round: Round,
  { number, white, black }: Omit<Match, 'score' | 'forfeitedBy'>,
): Round {
  const lineUps = { white: lineUpIn(tournament, before, white), black: lineUpIn(tournament, before, black) }
  const match: Match = { number, white, black, forfeitedBy: null, score: null }
  return {
    ...withMatchBoards(round, number, boardsFor(tournament.settings, round.firstBoard, number, lineUps)),
    matches: [...round.matches.filter((other) => other.number !== number), match].sort((a, b) => a.number - b.number),
    teamByes: round.teamByes.filter(({ team }) => team !== white && team !== black),
  }
}

const withBye = (round: Round, bye: TeamBye): Round => ({
  ...round,
  teamByes: [...round.teamByes.filter(({ team }) => team !== bye.team), bye],
})

/** A requested bye belongs to its team, so the team that gives way inherits only an allocated bye or a rest. */
function trade(tournament: Tournament, round: Round, [one, other]: readonly [TeamId, TeamId]): Outcome<Round, Refusal> {
  const matches = [...new Set([one, other].flatMap((id) => matchOfTeam(round, id) ?? []))]
  if (one === other || matches.length === 0) return fail({ code: 'edit-changes-nothing' })
  const traded = (id: TeamId): TeamId => ({ [one]: other, [other]: one })[id] ?? id
  const seated = matches.reduce(
    (edited, { number, white, black }) =>
      seat(tournament, round, edited, { number, white: traded(white), black: traded(black) }),
    round,
  )
  const incoming = [one, other].find((id) => !matchOfTeam(round, id))
  if (!incoming) return ok(seated)
  const kind = round.teamByes.find(({ team }) => team === incoming)?.kind
  return ok(
    withBye(seated, { team: traded(incoming), kind: kind === 'pairing-allocated' || kind === 'rest' ? kind : 'zero' }),
  )
}

function dissolve(round: Round, number: number): Outcome<Round, Refusal> {
  const match = round.matches.find((each) => each.number === number)
  if (!match) return fail({ code: 'no-such-match', round: round.number, match: number })
  const without = { ...withMatchBoards(round, number, []), matches: round.matches.filter((each) => each !== match) }
  return ok(withBye(withBye(without, { team: match.white, kind: 'zero' }), { team: match.black, kind: 'zero' }))
}

function teamsIn(edit: MatchEdit): readonly TeamId[] {
  if (edit.kind === 'trade') return edit.teams
  if (edit.kind === 'new-match') return [edit.white, edit.black]
  return edit.kind === 'bye' ? [edit.team] : []
}

export function applyMatchEdit(tournament: Tournament, round: Round, edit: MatchEdit): Outcome<Round, Refusal> {
  const teams = teamsIn(edit)
  if (!teams.every((id) => teamOf(tournament, id))) return fail({ code: 'no-such-team' })
  if (edit.kind === 'trade') return trade(tournament, round, edit.teams)
  if (edit.kind === 'dissolve') return dissolve(round, edit.match)
  const playing = tournament.teams.find(({ id }) => teams.includes(id) && matchOfTeam(round, id))
  if (playing) return fail({ code: 'team-has-a-match', team: playing.name })
  if (edit.kind === 'bye') {
    if (!teamByesToGive(tournament.settings).includes(edit.bye)) return fail({ code: 'absent-team-forfeits' })
    return ok(withBye(round, { team: edit.team, kind: edit.bye }))
  }
  if (edit.white === edit.black) return fail({ code: 'edit-changes-nothing' })
  const taken = new Set(round.matches.map(({ number }) => number))
  let number = round.firstBoard
  while (taken.has(number)) number++
  return ok(seat(tournament, round, round, { number, white: edit.white, black: edit.black }))
}
