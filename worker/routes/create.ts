import { createRoute } from '@hono/zod-openapi'
import { createTournament } from '../../core/tournament/create'
import { sampleTournament } from '../../core/tournament/sample'
import { createdSchema, creationSchema, sampleSchema } from '../../schema/contracts/tournament'
import { storeNewTournament } from '../create'
import { refuse } from '../http/refuse'
import { idempotencyHeaders, json, jsonBody, refusals, router, senderOf } from '../http/router'
import { newContext } from '../object/commands'

const responses = { 201: json(createdSchema, 'A private tournament'), ...refusals }

const create = createRoute({
  method: 'post',
  path: '/tournaments',
  summary: 'Create a tournament',
  request: { headers: idempotencyHeaders, body: jsonBody(creationSchema) },
  responses,
})

const createSample = createRoute({
  method: 'post',
  path: '/tournaments/sample',
  summary: 'Create a tournament of invented players',
  request: { headers: idempotencyHeaders, body: jsonBody(sampleSchema) },
  responses,
})

export default router()
  .openapi(create, async (c) => {
    const asked = c.req.valid('json')
    const tournament = createTournament(asked, newContext(c.var.actor, 'owner'))
    const log = [{ kind: 'created', name: asked.name } as const]
    const created = await storeNewTournament(c.env, senderOf(c, asked), tournament, log, asked.club)
    return created.ok ? c.json(created.value, 201) : refuse(c, created.error)
  })
  .openapi(createSample, async (c) => {
    const asked = c.req.valid('json')
    const tournament = sampleTournament(asked, newContext(c.var.actor, 'owner'))
    const log = [{ kind: 'created', name: asked.name } as const]
    const created = await storeNewTournament(c.env, senderOf(c, asked), tournament, log)
    return created.ok ? c.json(created.value, 201) : refuse(c, created.error)
  })
