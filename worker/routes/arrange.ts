import { createRoute } from '@hono/zod-openapi'
import { z } from 'zod'
import { copyOfSettings } from '../../core/clubs/copy'
import { STATUSES } from '../../core/clubs/status'
import { clubChoice, copySchema, createdSchema } from '../../schema/contracts/tournament'
import { storeNewTournament } from '../create'
import { refuse } from '../http/refuse'
import { idempotencyHeaders, json, jsonBody, refusals, router, senderOf, tournamentParams } from '../http/router'
import { newContext } from '../object/commands'
import { tournamentObject } from '../object/stub'

const done = { 204: { description: 'Done' }, ...refusals }

const setStatus = createRoute({
  method: 'put',
  path: '/tournaments/{id}/status',
  summary: 'Archive or reopen a tournament, or take it out of the bin',
  request: {
    params: tournamentParams,
    body: jsonBody(z.strictObject({ status: z.enum(STATUSES).exclude(['binned']) })),
  },
  responses: done,
})

const move = createRoute({
  method: 'put',
  path: '/tournaments/{id}/club',
  summary: 'Move a tournament to a club, or with null make it your own',
  request: { params: tournamentParams, body: jsonBody(z.strictObject({ club: clubChoice })) },
  responses: done,
})

const copy = createRoute({
  method: 'post',
  path: '/tournaments/{id}/copy',
  summary: "Create a tournament with this one's settings",
  request: { params: tournamentParams, headers: idempotencyHeaders, body: jsonBody(copySchema) },
  responses: { 201: json(createdSchema, 'A private tournament without players'), ...refusals },
})

export default router()
  .openapi(setStatus, async (c) => {
    const answer = await tournamentObject(c.env, c.req.valid('param').id).arrange(c.var.actor, c.req.valid('json'))
    return answer.ok ? c.body(null, 204) : refuse(c, answer.error)
  })
  .openapi(move, async (c) => {
    const answer = await tournamentObject(c.env, c.req.valid('param').id).arrange(c.var.actor, c.req.valid('json'))
    return answer.ok ? c.body(null, 204) : refuse(c, answer.error)
  })
  .openapi(copy, async (c) => {
    const asked = c.req.valid('json')
    const source = await tournamentObject(c.env, c.req.valid('param').id).read(c.var.actor, 'copy')
    if (!source.ok) return refuse(c, source.error)
    const tournament = copyOfSettings(source.value, asked, newContext(c.var.actor, 'owner'))
    const log = [
      { kind: 'created', name: asked.name },
      { kind: 'settings-copied', from: source.value.settings.name },
    ] as const
    const created = await storeNewTournament(c.env, senderOf(c, asked), tournament, log, asked.club)
    return created.ok ? c.json(created.value, 201) : refuse(c, created.error)
  })
