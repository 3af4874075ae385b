import type { Context } from 'hono'
import { LEAST_ROLE_FOR_CODES } from '../../core/clubs/holdings'
import * as routes from '../../schema/routes/phones'
import { authoriseByDirectory } from '../base/admission'
import { database } from '../base/database'
import { festivalOf } from '../base/scopes'
import { noteIn } from '../festivals/history'
import { festivalFor } from '../festivals/read'
import { refuse } from '../http/refuse'
import { router, type Signed } from '../http/router'
import { phoneEntriesOf } from '../phone/entries'
import { issueForFestival, revokeForFestival } from '../phone/festival-passes'
import type { PhoneOrder } from '../phone/orders'
import { validPasses } from '../phone/passes'
import type { Answer } from '../store/answers'
import { tournamentObject } from '../tournament/stub'

const give = (c: Context<Signed>, id: string, order: PhoneOrder): Promise<Answer> =>
  tournamentObject(c.env, id).orderPhones(c.var.actor, order)

export default router()
  .openapi(routes.listPasses, async (c) => {
    const { id } = c.req.valid('param')
    const allowed = await authoriseByDirectory(c.env, id, c.var.actor, 'manage-phones')
    if (!allowed.ok) return refuse(c, allowed.error)
    return c.json(await validPasses(allowed.value.store, new Date().toISOString()), 200)
  })
  .openapi(routes.issuePass, async (c) => {
    const { id } = c.req.valid('param')
    const passId = crypto.randomUUID()
    const answer = await give(c, id, { type: 'issue', id: passId, pass: c.req.valid('json') })
    if (!answer.ok) return refuse(c, answer.error)
    const pass = (await validPasses({ central: database(c.env.DB), id }, new Date().toISOString())).find(
      (each) => each.id === passId,
    )
    return pass ? c.json(pass, 201) : refuse(c, { code: 'pass-ended' })
  })
  .openapi(routes.revokePass, async (c) => {
    const { id, item } = c.req.valid('param')
    const answer = await give(c, id, { type: 'revoke', id: item })
    return answer.ok ? c.body(null, 204) : refuse(c, answer.error)
  })
  .openapi(routes.listPassesFromFestival, async (c) => {
    const { id } = c.req.valid('param')
    const allowed = await authoriseByDirectory(c.env, id, c.var.actor, 'manage-phones')
    if (!allowed.ok) return refuse(c, allowed.error)
    const { central } = allowed.value.store
    const passes = await validPasses({ central, id: festivalOf(central, id) }, new Date().toISOString())
    return c.json(
      passes.map(({ code: _secret, ...pass }) => pass),
      200,
    )
  })
  .openapi(routes.listFestivalPasses, async (c) => {
    const [central, { id }] = [database(c.env.DB), c.req.valid('param')]
    const allowed = await festivalFor(central, c.var.actor, id, LEAST_ROLE_FOR_CODES)
    if (!allowed.ok) return refuse(c, allowed.error)
    return c.json(await validPasses({ central, id }, new Date().toISOString()), 200)
  })
  .openapi(routes.issueFestivalPass, async (c) => {
    const [central, { id }] = [database(c.env.DB), c.req.valid('param')]
    const allowed = await festivalFor(central, c.var.actor, id, LEAST_ROLE_FOR_CODES)
    if (!allowed.ok) return refuse(c, allowed.error)
    const issued = await issueForFestival(central, id, c.req.valid('json'), c.var.actor)
    if (!issued.ok) return refuse(c, issued.error)
    const { holder, role } = issued.value
    await noteIn(c.env, c.var.actor, allowed.value.sections, { kind: 'pass-issued', holder, role })
    return c.json(issued.value, 201)
  })
  .openapi(routes.revokeFestivalPass, async (c) => {
    const [central, { id, item }] = [database(c.env.DB), c.req.valid('param')]
    const allowed = await festivalFor(central, c.var.actor, id, LEAST_ROLE_FOR_CODES)
    if (!allowed.ok) return refuse(c, allowed.error)
    const pass = await revokeForFestival(central, id, item)
    if (!pass.ok) return refuse(c, pass.error)
    const { holder, revokedAt } = pass.value
    if (!revokedAt) await noteIn(c.env, c.var.actor, allowed.value.sections, { kind: 'pass-revoked', holder })
    return c.body(null, 204)
  })
  .openapi(routes.listPhoneEntries, async (c) => {
    const { id } = c.req.valid('param')
    const allowed = await authoriseByDirectory(c.env, id, c.var.actor, 'check-phone-entries')
    if (!allowed.ok) return refuse(c, allowed.error)
    return c.json(await phoneEntriesOf(allowed.value.store, { state: 'unchecked' }), 200)
  })
  .openapi(routes.confirmPhoneEntries, async (c) => {
    const answer = await give(c, c.req.valid('param').id, { type: 'confirm', ids: c.req.valid('json').entries })
    return answer.ok ? c.body(null, 204) : refuse(c, answer.error)
  })
  .openapi(routes.rejectPhoneEntry, async (c) => {
    const { id, item } = c.req.valid('param')
    const answer = await give(c, id, { type: 'reject', id: item, ...c.req.valid('json') })
    return answer.ok ? c.body(null, 204) : refuse(c, answer.error)
  })
