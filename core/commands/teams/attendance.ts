import { z } from 'zod'
import { PLAYER_STATUSES } from '../../model'
import { roundNumber, teamId } from '../../model/fields'
import { MAX_ROUNDS } from '../../model/limits'
import { takesAbsencesOf } from '../../systems/traits'
import { accept, defineCommand, refuse } from '../../tournament/decision'
import { teamOf, withTeam } from '../../tournament/teams'

export const setTeamStatus = defineCommand({
  role: 'editor',
  schema: z.object({ type: z.literal('set-team-status'), team: teamId, status: z.enum(PLAYER_STATUSES) }),
  decide(tournament, { team: id, status }) {
    const team = teamOf(tournament, id)
    if (!team) return refuse({ code: 'no-such-team' })
    if (team.status === status) return accept(tournament, [])
    return accept(withTeam(tournament, { ...team, status }), { kind: 'status-set', name: team.name, status })
  },
})

/** For coming rounds. In a paired round an absent team forfeits, or is taken out by a hand edit. */
export const setTeamAbsence = defineCommand({
  role: 'editor',
  schema: z.object({
    type: z.literal('set-team-absence'),
    team: teamId,
    rounds: z.array(roundNumber).min(1).max(MAX_ROUNDS),
    /** Null takes the absence back. */
    kind: z.enum(['zero', 'half', 'full']).nullable(),
  }),
  decide(tournament, { kind, ...command }) {
    const team = teamOf(tournament, command.team)
    if (!team) return refuse({ code: 'no-such-team' })
    const rounds = [...new Set(command.rounds)]
    const { roundCount } = tournament.settings
    const [first, last] = [Math.min(...rounds), Math.max(...rounds)]
    if (!takesAbsencesOf(tournament.settings, 'teams')) return refuse({ code: 'absent-team-forfeits' })
    if (first <= tournament.rounds.length) return refuse({ code: 'round-already-paired', round: first })
    if (last > roundCount) return refuse({ code: 'beyond-last-round', round: last, roundCount })
    const kept = team.absences.filter(({ round }) => !rounds.includes(round))
    const absences = [...kept, ...(kind ? rounds.map((round) => ({ round, kind })) : [])]
    return accept(
      withTeam(tournament, { ...team, absences: absences.sort((one, other) => one.round - other.round) }),
      rounds.map((round) => ({ kind: 'absence-set', name: team.name, absence: kind, round })),
    )
  },
})
