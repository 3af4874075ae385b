import type { Context } from 'hono'
import * as routes from '../../schema/routes/festivals'
import { database } from '../base/database'
import { membersOf } from '../clubs/members'
import { addSections, createFestival } from '../festivals/gather'
import { noteIn } from '../festivals/history'
import { festivalFor, festivalsOf } from '../festivals/read'
import { change, dissolve, hasStaff, takeOut, whyNotRegroup } from '../festivals/sections'
import { limited } from '../http/rates'
import { refuse } from '../http/refuse'
import { router, type Signed, senderOf } from '../http/router'
import { dismissEverywhere } from '../tournament/dismiss'

/** The festival's own staff gain or lose sections by it, so their open pages must ask for their role again. */
async function regrouping<Result>(c: Context<Signed>, id: string, regroup: () => Promise<Result>): Promise<Result> {
  const staff = await membersOf(database(c.env.DB), id)
  const result = await regroup()
  await Promise.all(staff.map((member) => dismissEverywhere(c.env, member.id)))
  return result
}

export default router()
  .openapi(routes.list, async (c) => c.json({ festivals: await festivalsOf(database(c.env.DB), c.var.actor) }, 200))
  .openapi({ ...routes.create, middleware: limited('creation') }, async (c) => {
    const asked = c.req.valid('json')
    const created = await createFestival(c.env, senderOf(c, asked), asked)
    return created.ok ? c.json(created.value, 201) : refuse(c, created.error)
  })
  .openapi(routes.read, async (c) => {
    const festival = await festivalFor(database(c.env.DB), c.var.actor, c.req.valid('param').id)
    return festival.ok ? c.json(festival.value, 200) : refuse(c, festival.error)
  })
  .openapi(routes.change, async (c) => {
    const { id } = c.req.valid('param')
    const db = database(c.env.DB)
    const festival = await festivalFor(db, c.var.actor, id, 'editor')
    const changed = festival.ok ? await change(db, id, c.req.valid('json')) : festival
    return changed.ok ? c.body(null, 204) : refuse(c, changed.error)
  })
  .openapi(routes.dissolve, async (c) => {
    const { id } = c.req.valid('param')
    const db = database(c.env.DB)
    const festival = await festivalFor(db, c.var.actor, id, 'owner')
    if (!festival.ok) return refuse(c, festival.error)
    await regrouping(c, id, () => dissolve(db, id))
    await noteIn(c.env, c.var.actor, festival.value.sections, { kind: 'left-festival', festival: festival.value.name })
    return c.body(null, 204)
  })
  .openapi(routes.addSections, async (c) => {
    const { id } = c.req.valid('param')
    const asked = c.req.valid('json')
    const festival = await festivalFor(database(c.env.DB), c.var.actor, id, 'editor')
    if (!festival.ok) return refuse(c, festival.error)
    const added = await regrouping(c, id, () => addSections(c.env, senderOf(c, asked), festival.value, asked.sections))
    return added.ok ? c.json({ ids: added.value }, 201) : refuse(c, added.error)
  })
  .openapi(routes.takeOut, async (c) => {
    const { id, item } = c.req.valid('param')
    const db = database(c.env.DB)
    const festival = await festivalFor(db, c.var.actor, id)
    if (!festival.ok) return refuse(c, festival.error)
    const { name, sections, role } = festival.value
    const section = sections.find((each) => each.id === item)
    const refusal = whyNotRegroup(section?.role ?? role, await hasStaff(db, id))
    if (refusal || !section) return refuse(c, refusal ?? { code: 'not-found' })
    await regrouping(c, id, () => takeOut(db, id, item))
    await noteIn(c.env, c.var.actor, [section], { kind: 'left-festival', festival: name })
    return c.body(null, 204)
  })
