import * as routes from '../../schema/routes/clubs'
import { database } from '../base/database'
import { needsInClub } from '../clubs/guard'
import { clubsOf, createClub, deleteClub, describeClub } from '../clubs/store'
import { refuse } from '../http/refuse'
import { router } from '../http/router'

export default router()
  .openapi(routes.list, async (c) => c.json({ clubs: await clubsOf(database(c.env.DB), c.var.actor) }, 200))
  .openapi(routes.create, async (c) =>
    c.json(await createClub(database(c.env.DB), c.var.actor, c.req.valid('json')), 201),
  )
  .openapi({ ...routes.describe, middleware: needsInClub('editor') }, async (c) => {
    await describeClub(database(c.env.DB), c.req.valid('param').id, c.req.valid('json'))
    return c.body(null, 204)
  })
  .openapi({ ...routes.remove, middleware: needsInClub('owner') }, async (c) => {
    const deleted = await deleteClub(database(c.env.DB), c.req.valid('param').id)
    return deleted.ok ? c.body(null, 204) : refuse(c, deleted.error)
  })
