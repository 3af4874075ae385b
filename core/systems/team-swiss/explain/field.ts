import { z } from 'zod'
import type { TeamId } from '../../../model'
import { colour, teamId } from '../../../model/fields'
import { type StoredField, storedFieldCheck } from '../../explaining/stored-field'
import type { TeamSwissInput } from '../engine/input'

export type TeamSwissField = StoredField<TeamSwissInput, TeamId>

const inputSchema: z.ZodType<TeamSwissInput> = z
  .object({
    round: z.int(),
    roundCount: z.int(),
    initialColour: colour,
    colourPreferences: z.enum(['type-a', 'type-b', 'none']),
    teams: z.array(
      z.object({
        id: teamId,
        place: z.int(),
        score: z.number(),
        secondaryScore: z.number(),
        colours: z.array(colour),
        barred: z.array(z.int().min(0)),
        floater: z.boolean(),
        mayTakeBye: z.boolean(),
      }),
    ),
  })
  .refine(({ teams }) => teams.every(({ barred }) => barred.every((index) => index < teams.length)))

export const isTeamSwissField = storedFieldCheck(inputSchema, ({ teams }) => teams.map(({ id }) => id))
