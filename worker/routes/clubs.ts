import { createRoute } from '@hono/zod-openapi'
import { z } from 'zod'
import { clubDetailsSchema, clubSchema } from '../../schema/contracts/clubs'
import { needsInClub } from '../clubs/guard'
import { clubsOf, createClub, deleteClub, describeClub } from '../clubs/store'
import { refuse } from '../http/refuse'
import { json, jsonBody, tournamentParams as params, refusals, router } from '../http/router'
import { database } from '../store/database'

const list = createRoute({
  method: 'get',
  path: '/clubs',
  summary: 'List your clubs',
  responses: { 200: json(z.object({ clubs: z.array(clubSchema) }), 'Oldest first'), ...refusals },
})

const create = createRoute({
  method: 'post',
  path: '/clubs',
  summary: 'Start a club',
  request: { body: jsonBody(clubDetailsSchema) },
  responses: { 201: json(clubSchema, 'A club that you own'), ...refusals },
})

const describe = createRoute({
  method: 'put',
  path: '/clubs/{id}',
  summary: "Change a club's name and description",
  middleware: needsInClub('editor'),
  request: { params, body: jsonBody(clubDetailsSchema) },
  responses: { 204: { description: 'Changed' }, ...refusals },
})

const remove = createRoute({
  method: 'delete',
  path: '/clubs/{id}',
  summary: 'Delete a club that has no tournaments, with its list of players',
  middleware: needsInClub('owner'),
  request: { params },
  responses: { 204: { description: 'Deleted' }, ...refusals },
})

export default router()
  .openapi(list, async (c) => c.json({ clubs: await clubsOf(database(c.env.DB), c.var.actor) }, 200))
  .openapi(create, async (c) => c.json(await createClub(database(c.env.DB), c.var.actor, c.req.valid('json')), 201))
  .openapi(describe, async (c) => {
    await describeClub(database(c.env.DB), c.req.valid('param').id, c.req.valid('json'))
    return c.body(null, 204)
  })
  .openapi(remove, async (c) => {
    const deleted = await deleteClub(database(c.env.DB), c.req.valid('param').id)
    return deleted.ok ? c.body(null, 204) : refuse(c, deleted.error)
  })
