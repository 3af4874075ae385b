import { hasRole } from '../../core/tournament/decision'
import * as routes from '../../schema/routes/moves'
import { database } from '../base/database'
import { festivalFor } from '../festivals/read'
import { refuse } from '../http/refuse'
import { router, senderOf } from '../http/router'
import { tournamentObject } from '../tournament/stub'

export default router().openapi(routes.move, async (c) => {
  const asked = c.req.valid('json')
  const festival = await festivalFor(database(c.env.DB), c.var.actor, c.req.valid('param').id)
  if (!festival.ok) return refuse(c, festival.error)
  const [from, to] = [asked.from, asked.to].map((id) => festival.value.sections.find((section) => section.id === id))
  if (!from || !to) return refuse(c, { code: 'not-found' })
  if (![from, to].every(({ role }) => hasRole(role, 'editor'))) return refuse(c, { code: 'forbidden' })
  const { player, players = [], teams = [], confirm = [] } = asked
  const ids = [...new Set([...(player ? [player] : []), ...players, ...teams])]
  const moved = await tournamentObject(c.env, from.id).moveAway(senderOf(c, asked), { ids, from, to, confirm })
  return moved.ok ? c.json(moved.value, 200) : refuse(c, moved.error)
})
