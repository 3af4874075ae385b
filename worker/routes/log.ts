import * as routes from '../../schema/routes/log'
import { authoriseByDirectory } from '../base/admission'
import { refuse } from '../http/refuse'
import { router } from '../http/router'
import { readLog } from '../store/log'

export default router().openapi(routes.read, async (c) => {
  const { id } = c.req.valid('param')
  const allowed = await authoriseByDirectory(c.env, id, c.var.actor, 'read-history')
  if (!allowed.ok) return refuse(c, allowed.error)
  return c.json(await readLog(allowed.value.store, c.req.valid('query')), 200)
})
