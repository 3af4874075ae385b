import * as routes from '../../schema/routes/live'
import { refuse } from '../http/refuse'
import { router } from '../http/router'
import { tournamentObject } from '../tournament/stub'

export default router()
  .openapi(routes.changes, async (c) => {
    const missed = await tournamentObject(c.env, c.req.valid('param').id).catchUp(
      c.var.actor,
      c.req.valid('query').since,
    )
    return missed.ok ? c.json(missed.value, 200) : refuse(c, missed.error)
  })
  .openapi(routes.socket, async (c) => {
    const address = `https://tournament/staff?${new URLSearchParams({ actor: JSON.stringify(c.var.actor) })}`
    const object = tournamentObject(c.env, c.req.valid('param').id)
    const response = await object.fetch(address, { headers: { Upgrade: 'websocket' } })
    return response.webSocket ? response : refuse(c, { code: 'not-found' })
  })
