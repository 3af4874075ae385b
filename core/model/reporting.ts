import { z } from 'zod'
import { playerId, result, roundNumber } from './fields'
import { instant, list } from './parts'

const game = { round: roundNumber, white: playerId, black: playerId }

export const reportNoteSchema = z.discriminatedUnion('kind', [
  z.looseObject({ kind: z.literal('correction'), ...game, from: result.nullable(), to: result.nullable() }),
  z.looseObject({ kind: z.literal('not-played'), ...game }),
  z.looseObject({
    kind: z.literal('prohibition'),
    round: z.int(),
    change: z.enum(['added', 'changed', 'removed']),
    players: list(playerId),
  }),
  z.looseObject({ kind: z.literal('import'), round: z.int(), text: z.string() }),
])

const receipt = z.looseObject({
  number: z.int().min(1),
  at: instant,
  by: z.string(),
  rounds: list(roundNumber),
  games: list(z.looseObject({ ...game, result })),
  format: z.enum(['trf26', 'trf16']),
  /** `YYYY-MM` for a separate file of games played after their round was sent; otherwise null. */
  lateMonth: z
    .string()
    .regex(/^\d{4}-\d\d$/)
    .nullable(),
  /** Exactly as it was downloaded. */
  file: z.string(),
})

export const reportingSchema = z.looseObject({
  /** False for a copy or an import, until the arbiter declares this the one that reports. */
  reports: z.boolean(),
  receipts: list(receipt),
})
