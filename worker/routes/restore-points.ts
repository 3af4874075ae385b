import * as routes from '../../schema/routes/restore-points'
import { authoriseByDirectory } from '../base/admission'
import { refuse } from '../http/refuse'
import { router, senderOf } from '../http/router'
import { listRestorePoints, readRestorePoint } from '../store/restore-points'
import { tournamentObject } from '../tournament/stub'

export default router()
  .openapi(routes.list, async (c) => {
    const { id } = c.req.valid('param')
    const allowed = await authoriseByDirectory(c.env, id, c.var.actor, 'read-history')
    if (!allowed.ok) return refuse(c, allowed.error)
    return c.json({ restorePoints: await listRestorePoints(allowed.value.store) }, 200)
  })
  .openapi(routes.take, async (c) => {
    const { name } = c.req.valid('json')
    const taken = await tournamentObject(c.env, c.req.valid('param').id).takeRestorePoint(senderOf(c, name), name)
    return taken.ok ? c.json(taken.value, 201) : refuse(c, taken.error)
  })
  .openapi(routes.read, async (c) => {
    const { id, number } = c.req.valid('param')
    const allowed = await authoriseByDirectory(c.env, id, c.var.actor, 'read-history')
    if (!allowed.ok) return refuse(c, allowed.error)
    const point = await readRestorePoint(allowed.value.store, number)
    return point ? c.json(point, 200) : refuse(c, { code: 'not-found' })
  })
  .openapi(routes.remove, async (c) => {
    const { id, number } = c.req.valid('param')
    const deleted = await tournamentObject(c.env, id).deleteRestorePoint(c.var.actor, number)
    return deleted.ok ? c.body(null, 204) : refuse(c, deleted.error)
  })
  .openapi(routes.restore, async (c) => {
    const { id, number } = c.req.valid('param')
    const { confirm = [] } = c.req.valid('json')
    const restored = await tournamentObject(c.env, id).restore(senderOf(c, confirm), number, confirm)
    return restored.ok ? c.json(restored.value, 200) : refuse(c, restored.error)
  })
