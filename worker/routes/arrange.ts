import { copyOfSettings } from '../../core/clubs/copy'
import * as routes from '../../schema/routes/arrange'
import { refuse } from '../http/refuse'
import { router, senderOf } from '../http/router'
import { newContext } from '../object/context'
import { storeNewTournament } from '../tournament/create'
import { tournamentObject } from '../tournament/stub'

export default router()
  .openapi(routes.setStatus, async (c) => {
    const answer = await tournamentObject(c.env, c.req.valid('param').id).arrange(c.var.actor, c.req.valid('json'))
    return answer.ok ? c.body(null, 204) : refuse(c, answer.error)
  })
  .openapi(routes.move, async (c) => {
    const answer = await tournamentObject(c.env, c.req.valid('param').id).arrange(c.var.actor, c.req.valid('json'))
    return answer.ok ? c.body(null, 204) : refuse(c, answer.error)
  })
  .openapi(routes.copy, async (c) => {
    const asked = c.req.valid('json')
    const source = await tournamentObject(c.env, c.req.valid('param').id).read(c.var.actor, 'copy')
    if (!source.ok) return refuse(c, source.error)
    const tournament = copyOfSettings(source.value, asked, newContext(c.var.actor, 'owner'))
    const log = [
      { kind: 'created', name: asked.name },
      { kind: 'settings-copied', from: source.value.settings.name },
    ] as const
    const created = await storeNewTournament(c.env, senderOf(c, asked), tournament, log, asked.club)
    return created.ok ? c.json(created.value, 201) : refuse(c, created.error)
  })
