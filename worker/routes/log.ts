import * as routes from '../../schema/routes/log'
import { storeOf } from '../base/database'
import { refuse } from '../http/refuse'
import { router } from '../http/router'
import { readLog } from '../store/log'
import { tournamentObject } from '../tournament/stub'

export default router().openapi(routes.read, async (c) => {
  const { id } = c.req.valid('param')
  const allowed = await tournamentObject(c.env, id).allows(c.var.actor, 'read-history')
  if (!allowed.ok) return refuse(c, allowed.error)
  return c.json(await readLog(storeOf(c.env, id), c.req.valid('query')), 200)
})
