import { createRoute } from '@hono/zod-openapi'
import { z } from 'zod'
import { ENCODINGS } from '../../core/formats/decode'
import { PAIRING_SYSTEMS } from '../../core/model'
import { MAX_PLAYERS, MAX_ROUNDS } from '../../core/model/limits'
import { timeZone } from '../../core/model/settings'
import { createdSchema } from '../contracts/tournament'
import { anyFile, idempotencyHeaders, json, refusals } from './parts'

const byePoints = z.coerce.number().min(0).max(99.9).multipleOf(0.1).optional()

const query = z.object({
  system: z.enum(PAIRING_SYSTEMS).optional().meta({
    description: 'Instead of the system that the file names or shows. One that its games cannot fit is refused.',
  }),
  byeMatchPoints: byePoints.meta({
    description: "The match points of a team Swiss's pairing-allocated bye, such as `1`.",
  }),
  byeGamePoints: byePoints.meta({ description: 'Its game points, such as `2.5`.' }),
  roundCount: z.coerce.number().int().min(1).max(MAX_ROUNDS).optional().meta({ description: "Overrides the file's." }),
  withdraw: z.stringbool().optional().meta({
    description: 'Withdraws everyone whom the warnings `may-have-left` and `forfeited-to-the-end` would name.',
  }),
  leavers: z
    .string()
    .max(5 * MAX_PLAYERS)
    .regex(/^\d{1,4}(,\d{1,4})*$/, 'Give numbers with commas between them, as in 3,7')
    .optional()
    .meta({
      description: "Withdraws the file's players with these starting ranks, or its teams with these numbers: `3,7`.",
    }),
  encoding: z.enum(ENCODINGS).optional().meta({ description: 'Instead of the one that `encoding-guessed` names.' }),
  timeZone: timeZone.optional(),
})

const imported = createdSchema.extend({ warnings: z.array(z.object({ code: z.string(), message: z.string() })) })

export const upload = createRoute({
  method: 'post',
  path: '/tournaments/import',
  summary: 'Create a tournament from a TRF, a Swiss-Manager or SWAR file, or a backup',
  request: {
    query,
    headers: idempotencyHeaders,
    body: anyFile,
  },
  responses: { 201: json(imported, 'A private tournament that is ready to pair'), ...refusals },
})
