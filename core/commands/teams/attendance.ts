import { z } from 'zod'
import { PLAYER_STATUSES } from '../../model'
import { teamId } from '../../model/fields'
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
