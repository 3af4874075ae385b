import * as routes from '../../schema/routes/log'
import { refuse } from '../http/refuse'
import { router } from '../http/router'
import { tournamentObject } from '../object/stub'
import { database } from '../store/database'
import { readLog } from '../store/log'

export default router().openapi(routes.read, async (c) => {
  const { id } = c.req.valid('param')
  const allowed = await tournamentObject(c.env, id).allows(c.var.actor, 'read-history')
  if (!allowed.ok) return refuse(c, allowed.error)
  return c.json(await readLog({ db: database(c.env.DB), id }, c.req.valid('query')), 200)
})
