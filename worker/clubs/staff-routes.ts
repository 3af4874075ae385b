import { createRoute } from '@hono/zod-openapi'
import type { Context } from 'hono'
import { z } from 'zod'
import type { Outcome } from '../../core/outcome'
import type { Role } from '../../core/tournament/decision'
import {
  issuedInvitationSchema,
  newInvitationSchema,
  roleChangeSchema,
  staffSchema,
} from '../../schema/contracts/clubs'
import type { Failure } from '../../schema/problems'
import { mailText } from '../accounts/mail-text'
import { isWithinLimit, sendMail } from '../accounts/send-mail'
import { languageOf, refuse } from '../http/refuse'
import { json, jsonBody, refusals, router, type Signed, tournamentParams } from '../http/router'
import { database } from '../store/database'
import { INVITATION_DAYS, invite, offerOf, openInvitations, withdraw } from './invitations'
import { dismissEverywhere } from './listeners'
import { membersOf, setRole } from './members'

/** A club and a single tournament are shared in the same way. */
export interface Scope {
  readonly kind: 'club' | 'tournament'
  /** The asker's role: any, or only an owner's if `manages`. */
  authorise(c: Context<Signed>, id: string, manages: boolean): Promise<Outcome<Role, Failure>>
}

const params = tournamentParams
const itemParams = params.extend({ item: z.string().max(100) })
const done = { 204: { description: 'Done' }, ...refusals }

export function staffRoutes({ kind, authorise }: Scope): ReturnType<typeof router> {
  const list = createRoute({
    method: 'get',
    path: `/${kind}s/{id}/members`,
    summary: `List who works on a ${kind}`,
    request: { params },
    responses: { 200: json(staffSchema, 'Its members and open invitations'), ...refusals },
  })
  const change = createRoute({
    method: 'put',
    path: `/${kind}s/{id}/members/{item}`,
    summary: `Change someone's role in a ${kind}`,
    request: { params: itemParams, body: jsonBody(roleChangeSchema) },
    responses: done,
  })
  const remove = createRoute({
    method: 'delete',
    path: `/${kind}s/{id}/members/{item}`,
    summary: `Remove someone from a ${kind}, or leave it`,
    request: { params: itemParams },
    responses: done,
  })
  const issue = createRoute({
    method: 'post',
    path: `/${kind}s/{id}/invitations`,
    summary: `Make a link that invites one person to a ${kind}`,
    request: { params, body: jsonBody(newInvitationSchema) },
    responses: { 201: json(issuedInvitationSchema, 'The link, which is not shown again'), ...refusals },
  })
  const revoke = createRoute({
    method: 'delete',
    path: `/${kind}s/{id}/invitations/{item}`,
    summary: `Withdraw an invitation to a ${kind}`,
    request: { params: itemParams },
    responses: done,
  })

  async function giveRole(c: Context<Signed>, id: string, user: string, role: Role | null): Promise<Failure | null> {
    const allowed = await authorise(c, id, role !== null || user !== c.var.actor.id)
    const changed = allowed.ok ? await setRole(database(c.env.DB), id, user, role) : allowed
    if (!changed.ok) return changed.error
    await dismissEverywhere(c.env, user)
    return null
  }

  return router()
    .openapi(list, async (c) => {
      const { id } = c.req.valid('param')
      const allowed = await authorise(c, id, false)
      if (!allowed.ok) return refuse(c, allowed.error)
      const db = database(c.env.DB)
      const isOwner = allowed.value === 'owner'
      const members = (await membersOf(db, id)).map((member) => ({
        ...member,
        email: isOwner ? member.email : null,
        isYou: member.id === c.var.actor.id,
      }))
      return c.json({ members, invitations: isOwner ? await openInvitations(db, id) : [] }, 200)
    })
    .openapi(change, async (c) => {
      const { id, item } = c.req.valid('param')
      const failure = await giveRole(c, id, item, c.req.valid('json').role)
      return failure ? refuse(c, failure) : c.body(null, 204)
    })
    .openapi(remove, async (c) => {
      const { id, item } = c.req.valid('param')
      const failure = await giveRole(c, id, item, null)
      return failure ? refuse(c, failure) : c.body(null, 204)
    })
    .openapi(issue, async (c) => {
      const { id } = c.req.valid('param')
      const asked = c.req.valid('json')
      const allowed = await authorise(c, id, true)
      if (!allowed.ok) return refuse(c, allowed.error)
      if (asked.email && !(await isWithinLimit(c, 'invite'))) return refuse(c, { code: 'too-many-attempts' })
      const db = database(c.env.DB)
      const issued = await invite(db, id, c.var.actor, asked)
      if (!issued.ok) return refuse(c, issued.error)
      const { invitation, token } = issued.value
      const offer = await offerOf(db, token)
      if (!offer.ok) return refuse(c, offer.error)
      const link = new URL(`/join/${token}`, c.env.HALL_ORIGIN || c.req.url).href
      const letter = mailText[languageOf(c)].invitation({ ...offer.value, link, days: INVITATION_DAYS })
      const delivery = asked.email ? await sendMail(c.env, link, asked.email, letter) : null
      return c.json({ ...invitation, link, delivery }, 201)
    })
    .openapi(revoke, async (c) => {
      const { id, item } = c.req.valid('param')
      const allowed = await authorise(c, id, true)
      if (!allowed.ok) return refuse(c, allowed.error)
      await withdraw(database(c.env.DB), id, item)
      return c.body(null, 204)
    })
}
