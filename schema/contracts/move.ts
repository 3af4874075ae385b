import { z } from 'zod'
import { failsAs, playerId, teamId } from '../../core/model/fields'
import { MAX_MOVED } from '../../core/model/limits'
import { leftBehindSchema } from '../../core/model/moves'
import { participantId } from '../../core/model/parts'

const tournamentId = z.string().max(100)

export const moveSchema = z
  .strictObject({
    from: tournamentId,
    to: tournamentId,
    player: playerId.optional().meta({ description: 'The id in `from`.' }),
    players: z.array(playerId).max(MAX_MOVED).optional().meta({ description: 'Either all of them move, or none.' }),
    teams: z.array(teamId).max(MAX_MOVED).optional().meta({ description: 'Each with its players.' }),
    confirm: z.array(z.string().max(60)).max(40).optional(),
  })
  .refine(({ player, players, teams }) => player ?? players?.[0] ?? teams?.[0], {
    ...failsAs('nobody'),
    path: ['player'],
  })
  .refine(({ from, to }) => from !== to, { ...failsAs('same-section'), path: ['to'] })

export const movedSchema = z.object({
  moved: z.array(z.object({ id: participantId, name: z.string(), arrivedAs: participantId })),
  leftBehind: z.array(leftBehindSchema).meta({ description: 'What `to` has no place for.' }),
})
export type Moved = z.infer<typeof movedSchema>
