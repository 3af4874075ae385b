import { z } from 'zod'
import { playerId } from '../../../model/fields'
import { type StoredField, storedFieldCheck } from '../../explaining/stored-field'
import type { KeizerInput } from '../engine/input'

export type KeizerField = StoredField<KeizerInput>

const inputSchema: z.ZodType<KeizerInput> = z.object({
  round: z.int(),
  rematchGap: z.int().nullable(),
  players: z.array(
    z.object({
      id: playerId,
      place: z.int(),
      total: z.tuple([z.number(), z.number()]),
      byes: z.int(),
      hadFullPointBye: z.literal(true).optional(),
      whites: z.int(),
      met: z.record(z.string(), z.int()),
    }),
  ),
  apart: z.array(z.array(playerId)),
})

export const isKeizerField = storedFieldCheck(inputSchema, ({ players }) => players.map(({ id }) => id))
