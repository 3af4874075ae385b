import { z } from 'zod'
import { RESTRICTION_STRENGTHS } from './choices'
import { failsAs, line, playerId, roundNumber } from './fields'
import { MAX_PLAYERS } from './limits'
import { list, optionalInBackups } from './parts'

export const restrictionId = z.templateLiteral(['r', z.int()])

const keptApart = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('players'),
    players: z
      .array(playerId)
      .min(2)
      .max(MAX_PLAYERS)
      .readonly()
      .refine((ids) => new Set(ids).size === ids.length, failsAs('repeated')),
  }),
  z.strictObject({
    kind: z.enum(['club', 'federation']),
    /** Empty for every club or federation. */
    only: list(line(100).min(1), 300),
  }),
])

const roundRange = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('all') }),
  z.strictObject({ kind: z.enum(['first', 'last']), count: roundNumber }),
  z
    .strictObject({ kind: z.literal('range'), from: roundNumber, to: roundNumber })
    .refine(({ from, to }) => from <= to, failsAs('ends-before-start')),
])

export const restrictionSchema = z.strictObject({
  id: restrictionId,
  name: optionalInBackups(line(60)),
  who: keptApart,
  rounds: optionalInBackups(roundRange),
  strength: optionalInBackups(z.enum(RESTRICTION_STRENGTHS)),
})
