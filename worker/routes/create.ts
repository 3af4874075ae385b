import { createTournament } from '../../core/commands/create'
import { sampleTournament } from '../../core/commands/sample'
import * as routes from '../../schema/routes/create'
import { refuse } from '../http/refuse'
import { router, senderOf } from '../http/router'
import { newContext } from '../object/context'
import { storeNewTournament } from '../tournament/create'

export default router()
  .openapi(routes.create, async (c) => {
    const asked = c.req.valid('json')
    const tournament = createTournament(asked, newContext(c.var.actor, 'owner'))
    const log = [{ kind: 'created', name: asked.name } as const]
    const created = await storeNewTournament(c.env, senderOf(c, asked), tournament, log, asked.club)
    return created.ok ? c.json(created.value, 201) : refuse(c, created.error)
  })
  .openapi(routes.createSample, async (c) => {
    const asked = c.req.valid('json')
    const tournament = sampleTournament(asked, newContext(c.var.actor, 'owner'))
    const log = [{ kind: 'created', name: asked.name } as const]
    const created = await storeNewTournament(c.env, senderOf(c, asked), tournament, log)
    return created.ok ? c.json(created.value, 201) : refuse(c, created.error)
  })
