import type { Failure } from '../../schema/problems'
import * as routes from '../../schema/routes/live'
import { refuse } from '../http/refuse'
import { router } from '../http/router'
import { tournamentObject } from '../tournament/stub'

export default router()
  .openapi(routes.changes, async (c) => {
    const missed = await tournamentObject(c.env, c.req.valid('param').id).catchUp(c.var.session, c.req.valid('query'))
    return missed.ok ? c.json(missed.value, 200) : refuse(c, missed.error)
  })
  .openapi(routes.socket, async (c) => {
    const headers = { Upgrade: 'websocket', Authorization: c.var.session.token }
    const response = await tournamentObject(c.env, c.req.valid('param').id).fetch('https://tournament/', { headers })
    return response.webSocket ? response : refuse(c, await response.json<Failure>())
  })
