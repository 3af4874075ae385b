import { createRoute } from '@hono/zod-openapi'
import { z } from 'zod'
import { catchUpSchema } from '../../schema/contracts/live'
import { refuse } from '../http/refuse'
import { json, refusals, router, tournamentParams } from '../http/router'
import { tournamentObject } from '../object/stub'

const changes = createRoute({
  method: 'get',
  path: '/tournaments/{id}/changes',
  summary: 'Read what has changed since a revision',
  request: { params: tournamentParams, query: z.object({ since: z.coerce.number().int().optional() }) },
  responses: { 200: json(catchUpSchema, 'The changes, or everything if that revision is too old'), ...refusals },
})

const socket = createRoute({
  method: 'get',
  path: '/tournaments/{id}/socket',
  summary: 'Hear of each change over a WebSocket',
  request: { params: tournamentParams, headers: z.object({ upgrade: z.string().regex(/^websocket$/i) }) },
  responses: { 101: { description: 'The socket is open' }, ...refusals },
})

export default router()
  .openapi(changes, async (c) => {
    const missed = await tournamentObject(c.env, c.req.valid('param').id).catchUp(
      c.var.actor,
      c.req.valid('query').since,
    )
    return missed.ok ? c.json(missed.value, 200) : refuse(c, missed.error)
  })
  .openapi(socket, async (c) => {
    const address = `https://tournament/staff?${new URLSearchParams({ actor: JSON.stringify(c.var.actor) })}`
    const object = tournamentObject(c.env, c.req.valid('param').id)
    const response = await object.fetch(address, { headers: { Upgrade: 'websocket' } })
    return response.webSocket ? response : refuse(c, { code: 'not-found' })
  })
