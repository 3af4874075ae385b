import * as routes from '../../schema/routes/tournaments'
import { tournamentsOf } from '../base/access'
import { database } from '../base/database'
import { refuse } from '../http/refuse'
import { router } from '../http/router'
import { tournamentObject } from '../tournament/stub'

export default router()
  .openapi(routes.list, async (c) => c.json({ tournaments: await tournamentsOf(database(c.env.DB), c.var.actor) }, 200))
  .openapi(routes.read, async (c) => {
    const snapshot = await tournamentObject(c.env, c.req.valid('param').id).read(c.var.actor)
    return snapshot.ok ? c.json(snapshot.value, 200) : refuse(c, snapshot.error)
  })
  .openapi(routes.bin, async (c) => {
    const binned = await tournamentObject(c.env, c.req.valid('param').id).arrange(c.var.actor, { status: 'binned' })
    return binned.ok ? c.body(null, 204) : refuse(c, binned.error)
  })
  .openapi(routes.remove, async (c) => {
    const removed = await tournamentObject(c.env, c.req.valid('param').id).remove(c.var.actor)
    return removed.ok ? c.body(null, 204) : refuse(c, removed.error)
  })
