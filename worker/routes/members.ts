import { createRoute } from '@hono/zod-openapi'
import { z } from 'zod'
import { ok } from '../../core/outcome'
import { offerSchema } from '../../schema/contracts/clubs'
import { authoriseInClub } from '../access'
import { accept, offerOf } from '../clubs/invitations'
import { dismissEverywhere } from '../clubs/listeners'
import { staffRoutes } from '../clubs/staff-routes'
import { refuse } from '../http/refuse'
import { json, refusals, router } from '../http/router'
import { tournamentObject } from '../object/stub'
import { database } from '../store/database'

const ofTournament = staffRoutes({
  kind: 'tournament',
  authorise: (c, id, manages) => tournamentObject(c.env, id).allows(c.var.actor, manages ? 'manage-access' : 'read'),
})

const ofClub = staffRoutes({
  kind: 'club',
  async authorise(c, id, manages) {
    const club = await authoriseInClub(database(c.env.DB), id, c.var.actor, manages ? 'owner' : 'arbiter')
    return club.ok ? ok(club.value.role) : club
  },
})

const request = { params: z.object({ token: z.string().max(100) }) }
const responses = { 200: json(offerSchema, 'What the invitation leads to'), ...refusals }

const read = createRoute({
  method: 'get',
  path: '/invitations/{token}',
  summary: 'Read an invitation',
  request,
  responses,
})

const take = createRoute({
  method: 'post',
  path: '/invitations/{token}/accept',
  summary: 'Accept an invitation',
  request,
  responses,
})

export default router()
  .openapi(read, async (c) => {
    const offer = await offerOf(database(c.env.DB), c.req.valid('param').token)
    return offer.ok ? c.json(offer.value, 200) : refuse(c, offer.error)
  })
  .openapi(take, async (c) => {
    const offer = await accept(database(c.env.DB), c.req.valid('param').token, c.var.actor)
    if (!offer.ok) return refuse(c, offer.error)
    await dismissEverywhere(c.env, c.var.actor.id)
    return c.json(offer.value, 200)
  })
  .route('/', ofTournament)
  .route('/', ofClub)
