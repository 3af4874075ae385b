import { whyNotBornThen } from '../../core/tournament/birth-date'
import * as routes from '../../schema/routes/club-players'
import { database } from '../base/database'
import { needsInClub } from '../clubs/guard'
import { mergePlayers, playersOf, removePlayer, replacePlayer } from '../clubs/players'
import { refuse } from '../http/refuse'
import { router } from '../http/router'

const middleware = needsInClub('editor')
export default router()
  .openapi({ ...routes.list, middleware }, async (c) =>
    c.json({ players: await playersOf(database(c.env.DB), c.req.valid('param').id) }, 200),
  )
  .openapi({ ...routes.merge, middleware }, async (c) => {
    const { players } = c.req.valid('json')
    const impossible = whyNotBornThen(players, new Date().toISOString())
    if (impossible) return refuse(c, impossible)
    const merged = await mergePlayers(database(c.env.DB), c.req.valid('param').id, players)
    return merged.ok ? c.json(merged.value, 200) : refuse(c, merged.error)
  })
  .openapi({ ...routes.replace, middleware }, async (c) => {
    const { id, item } = c.req.valid('param')
    const person = c.req.valid('json')
    const impossible = whyNotBornThen([person], new Date().toISOString())
    if (impossible) return refuse(c, impossible)
    const found = await replacePlayer(database(c.env.DB), id, item, person)
    return found ? c.body(null, 204) : refuse(c, { code: 'not-found' })
  })
  .openapi({ ...routes.remove, middleware }, async (c) => {
    const { id, item } = c.req.valid('param')
    await removePlayer(database(c.env.DB), id, item)
    return c.body(null, 204)
  })
