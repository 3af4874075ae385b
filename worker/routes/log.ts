import { createRoute } from '@hono/zod-openapi'
import { logPageSchema, logQuerySchema } from '../../schema/contracts/history'
import { refuse } from '../http/refuse'
import { json, refusals, router, tournamentParams } from '../http/router'
import { tournamentObject } from '../object/stub'
import { database } from '../store/database'
import { readLog } from '../store/log'

const read = createRoute({
  method: 'get',
  path: '/tournaments/{id}/log',
  summary: 'Read the audit log',
  request: { params: tournamentParams, query: logQuerySchema },
  responses: { 200: json(logPageSchema, 'One page'), ...refusals },
})

export default router().openapi(read, async (c) => {
  const { id } = c.req.valid('param')
  const allowed = await tournamentObject(c.env, id).allows(c.var.actor, 'read-history')
  if (!allowed.ok) return refuse(c, allowed.error)
  return c.json(await readLog({ db: database(c.env.DB), id }, c.req.valid('query')), 200)
})
