import { ok } from '../../core/outcome'
import * as routes from '../../schema/routes/members'
import { authoriseInClub } from '../base/access'
import { authoriseByDirectory } from '../base/admission'
import { database } from '../base/database'
import { accept, offerOf } from '../clubs/invitations'
import { festivalFor } from '../festivals/read'
import { refuse } from '../http/refuse'
import { router } from '../http/router'
import { dismissEverywhere } from '../tournament/dismiss'
import { staffRoutes } from './shared/staff'

const ofTournament = staffRoutes({
  kind: 'tournament',
  async authorise(c, id, manages) {
    const allowed = await authoriseByDirectory(c.env, id, c.var.actor, manages ? 'manage-access' : 'read')
    return allowed.ok ? ok(allowed.value.role) : allowed
  },
})

const ofClub = staffRoutes({
  kind: 'club',
  async authorise(c, id, manages) {
    const club = await authoriseInClub(database(c.env.DB), id, c.var.actor, manages ? 'owner' : 'arbiter')
    return club.ok ? ok(club.value.role) : club
  },
})

const ofFestival = staffRoutes({
  kind: 'festival',
  async authorise(c, id, manages) {
    const festival = await festivalFor(database(c.env.DB), c.var.actor, id, manages ? 'owner' : 'arbiter')
    return festival.ok ? ok(festival.value.role ?? 'arbiter') : festival
  },
})

export default router()
  .openapi(routes.read, async (c) => {
    const offer = await offerOf(database(c.env.DB), c.req.valid('param').token)
    return offer.ok ? c.json(offer.value, 200) : refuse(c, offer.error)
  })
  .openapi(routes.take, async (c) => {
    const offer = await accept(database(c.env.DB), c.req.valid('param').token, c.var.actor)
    if (!offer.ok) return refuse(c, offer.error)
    await dismissEverywhere(c.env, c.var.actor.id)
    return c.json(offer.value, 200)
  })
  .route('/', ofTournament)
  .route('/', ofFestival)
  .route('/', ofClub)
