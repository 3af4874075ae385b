import * as routes from '../../schema/routes/commands'
import { refuse } from '../http/refuse'
import { onceOf, router } from '../http/router'
import { tournamentObject } from '../tournament/stub'

export default router()
  .openapi(routes.execute, async (c) => {
    const command = c.req.valid('json')
    const sender = { actor: c.var.session, once: onceOf(c, command) }
    const answer = await tournamentObject(c.env, c.req.valid('param').id).execute(sender, command)
    if (!answer.ok) return refuse(c, answer.error)
    return 'job' in answer.value ? c.json(answer.value, 202) : c.json(answer.value, 200)
  })
  .openapi(routes.sync, async (c) => {
    const synced = await tournamentObject(c.env, c.req.valid('param').id).sync(c.var.session, c.req.valid('json'))
    return synced.ok ? c.json(synced.value, 200) : refuse(c, synced.error)
  })
