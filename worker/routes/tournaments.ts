import { createRoute } from '@hono/zod-openapi'
import { z } from 'zod'
import { snapshotSchema, summarySchema } from '../../schema/contracts/tournament'
import { tournamentsOf } from '../access'
import { refuse } from '../http/refuse'
import { json, refusals, router, tournamentParams } from '../http/router'
import { tournamentObject } from '../object/stub'
import { database } from '../store/database'

const list = createRoute({
  method: 'get',
  path: '/tournaments',
  summary: 'List your tournaments',
  responses: { 200: json(z.object({ tournaments: z.array(summarySchema) }), 'Last changed first'), ...refusals },
})

const read = createRoute({
  method: 'get',
  path: '/tournaments/{id}',
  summary: 'Read a tournament',
  request: { params: tournamentParams },
  responses: { 200: json(snapshotSchema, 'The tournament, with its revision'), ...refusals },
})

const bin = createRoute({
  method: 'delete',
  path: '/tournaments/{id}',
  summary: 'Move a tournament to the bin',
  request: { params: tournamentParams },
  responses: { 204: { description: 'In the bin' }, ...refusals },
})

const remove = createRoute({
  method: 'delete',
  path: '/tournaments/{id}/bin',
  summary: 'Delete a tournament that is in the bin for good, with its history',
  request: { params: tournamentParams },
  responses: { 204: { description: 'Deleted' }, ...refusals },
})

export default router()
  .openapi(list, async (c) => c.json({ tournaments: await tournamentsOf(database(c.env.DB), c.var.actor) }, 200))
  .openapi(read, async (c) => {
    const snapshot = await tournamentObject(c.env, c.req.valid('param').id).read(c.var.actor)
    return snapshot.ok ? c.json(snapshot.value, 200) : refuse(c, snapshot.error)
  })
  .openapi(bin, async (c) => {
    const binned = await tournamentObject(c.env, c.req.valid('param').id).arrange(c.var.actor, { status: 'binned' })
    return binned.ok ? c.body(null, 204) : refuse(c, binned.error)
  })
  .openapi(remove, async (c) => {
    const removed = await tournamentObject(c.env, c.req.valid('param').id).remove(c.var.actor)
    return removed.ok ? c.body(null, 204) : refuse(c, removed.error)
  })
