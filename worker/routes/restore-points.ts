import { createRoute } from '@hono/zod-openapi'
import { z } from 'zod'
import { restorePointSchema, restoreSchema, takeRestorePointSchema } from '../../schema/contracts/history'
import { committedSchema, tournamentSchema } from '../../schema/contracts/tournament'
import { refuse } from '../http/refuse'
import { idempotencyHeaders, json, jsonBody, refusals, router, senderOf, tournamentParams } from '../http/router'
import { tournamentObject } from '../object/stub'
import { database } from '../store/database'
import { listRestorePoints, readRestorePoint } from '../store/restore-points'

const pointParams = tournamentParams.extend({ number: z.coerce.number().int() })

const list = createRoute({
  method: 'get',
  path: '/tournaments/{id}/restore-points',
  summary: 'List the restore points',
  request: { params: tournamentParams },
  responses: { 200: json(z.object({ restorePoints: z.array(restorePointSchema) }), 'Newest first'), ...refusals },
})

const take = createRoute({
  method: 'post',
  path: '/tournaments/{id}/restore-points',
  summary: 'Take a restore point',
  request: { params: tournamentParams, headers: idempotencyHeaders, body: jsonBody(takeRestorePointSchema) },
  responses: { 201: json(committedSchema, 'Taken'), ...refusals },
})

const read = createRoute({
  method: 'get',
  path: '/tournaments/{id}/restore-points/{number}',
  summary: 'Read the tournament as a restore point holds it',
  request: { params: pointParams },
  responses: { 200: json(restorePointSchema.extend({ tournament: tournamentSchema }), 'The point'), ...refusals },
})

const remove = createRoute({
  method: 'delete',
  path: '/tournaments/{id}/restore-points/{number}',
  summary: 'Delete a restore point',
  request: { params: pointParams },
  responses: { 204: { description: 'Deleted' }, ...refusals },
})

const restore = createRoute({
  method: 'post',
  path: '/tournaments/{id}/restore-points/{number}/restore',
  summary: 'Go back to a restore point',
  request: { params: pointParams, headers: idempotencyHeaders, body: jsonBody(restoreSchema) },
  responses: { 200: json(committedSchema, 'Restored; the tournament as it was is a new restore point'), ...refusals },
})

export default router()
  .openapi(list, async (c) => {
    const { id } = c.req.valid('param')
    const allowed = await tournamentObject(c.env, id).allows(c.var.actor, 'read-history')
    if (!allowed.ok) return refuse(c, allowed.error)
    return c.json({ restorePoints: await listRestorePoints({ db: database(c.env.DB), id }) }, 200)
  })
  .openapi(take, async (c) => {
    const { name } = c.req.valid('json')
    const taken = await tournamentObject(c.env, c.req.valid('param').id).takeRestorePoint(senderOf(c, name), name)
    return taken.ok ? c.json(taken.value, 201) : refuse(c, taken.error)
  })
  .openapi(read, async (c) => {
    const { id, number } = c.req.valid('param')
    const allowed = await tournamentObject(c.env, id).allows(c.var.actor, 'read-history')
    if (!allowed.ok) return refuse(c, allowed.error)
    const point = await readRestorePoint({ db: database(c.env.DB), id }, number)
    return point ? c.json(point, 200) : refuse(c, { code: 'not-found' })
  })
  .openapi(remove, async (c) => {
    const { id, number } = c.req.valid('param')
    const deleted = await tournamentObject(c.env, id).deleteRestorePoint(c.var.actor, number)
    return deleted.ok ? c.body(null, 204) : refuse(c, deleted.error)
  })
  .openapi(restore, async (c) => {
    const { id, number } = c.req.valid('param')
    const { confirm = [] } = c.req.valid('json')
    const restored = await tournamentObject(c.env, id).restore(senderOf(c, confirm), number, confirm)
    return restored.ok ? c.json(restored.value, 200) : refuse(c, restored.error)
  })
