import { createRoute } from '@hono/zod-openapi'
import { commandSchema } from '../../core/tournament/commands'
import { committedSchema, queuedSchema } from '../../schema/contracts/tournament'
import { refuse } from '../http/refuse'
import { idempotencyHeaders, json, jsonBody, refusals, router, senderOf, tournamentParams } from '../http/router'
import { tournamentObject } from '../object/stub'

const execute = createRoute({
  method: 'post',
  path: '/tournaments/{id}/commands',
  summary: 'Change a tournament',
  request: { params: tournamentParams, headers: idempotencyHeaders, body: jsonBody(commandSchema) },
  responses: {
    200: json(committedSchema, 'Stored'),
    202: json(queuedSchema, 'The round is being paired in the Queue'),
    ...refusals,
  },
})

export default router().openapi(execute, async (c) => {
  const command = c.req.valid('json')
  const answer = await tournamentObject(c.env, c.req.valid('param').id).execute(senderOf(c, command), command)
  if (!answer.ok) return refuse(c, answer.error)
  return 'job' in answer.value ? c.json(answer.value, 202) : c.json(answer.value, 200)
})
