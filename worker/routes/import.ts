import { createRoute } from '@hono/zod-openapi'
import { z } from 'zod'
import { importFile } from '../../core/formats/import'
import { describeFileRefusal, describeFileWarning } from '../../core/formats/text'
import { MAX_PLAYERS, MAX_ROUNDS } from '../../core/model/limits'
import { timeZone } from '../../core/tournament/settings/schema'
import { createdSchema } from '../../schema/contracts/tournament'
import { storeNewTournament } from '../create'
import { fingerprintOf } from '../fingerprint'
import { isWithinRate, limited } from '../http/rates'
import { languageOf, refuse } from '../http/refuse'
import { idempotencyHeaders, json, refusals, router, senderOf } from '../http/router'
import { newContext } from '../object/commands'

const LARGE_FILE_BYTES = 500_000

const query = z.object({
  roundCount: z.coerce.number().int().min(1).max(MAX_ROUNDS).optional().meta({ description: "Overrides a TRF's." }),
  withdraw: z.stringbool().optional().meta({
    description: 'Withdraws everyone whom the warnings `may-have-left` and `forfeited-to-the-end` would name.',
  }),
  leavers: z
    .string()
    .max(5 * MAX_PLAYERS)
    .regex(/^\d{1,4}(,\d{1,4})*$/, 'Give numbers with commas between them, as in 3,7')
    .optional()
    .meta({
      description: "Withdraws a TRF's players with these starting ranks, or its teams with these numbers: `3,7`.",
    }),
  timeZone: timeZone.optional(),
})

const imported = createdSchema.extend({ warnings: z.array(z.object({ code: z.string(), message: z.string() })) })

const upload = createRoute({
  method: 'post',
  path: '/tournaments/import',
  summary: 'Create a tournament from a TRF or a backup',
  middleware: limited('import'),
  request: {
    query,
    headers: idempotencyHeaders,
    body: { content: { '*/*': { schema: { type: 'string', format: 'binary' } } } },
  },
  responses: { 201: json(imported, 'A private tournament that is ready to pair'), ...refusals },
})

export default router().openapi(upload, async (c) => {
  const asked = c.req.valid('query')
  const bytes = new Uint8Array(await c.req.arrayBuffer())
  if (bytes.length > LARGE_FILE_BYTES && !(await isWithinRate(c.env, c.var.actor, 'large-import'))) {
    return refuse(c, { code: 'too-many-attempts' })
  }
  const language = languageOf(c)
  const { now, seed } = newContext(c.var.actor, 'owner')
  const leavers = asked.leavers?.split(',').map(Number)
  const read = await importFile(bytes, { ...asked, leavers, now, seed, language })
  if (!read.ok) return c.json({ ...read.error, message: describeFileRefusal(read.error, language) }, 422)

  const { tournament, format } = read.value
  const created = await storeNewTournament(c.env, senderOf(c, [fingerprintOf(bytes), asked]), tournament, [
    { kind: 'file-imported', format, playerCount: tournament.players.length, rounds: tournament.rounds.length },
  ])
  if (!created.ok) return refuse(c, created.error)
  const warnings = read.value.warnings.map((warning) => ({
    ...warning,
    message: describeFileWarning(warning, language),
  }))
  return c.json({ ...created.value, warnings }, 201)
})
