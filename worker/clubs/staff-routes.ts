import { createRoute } from '@hono/zod-openapi'
import type { Context } from 'hono'
import { z } from 'zod'
import type { Outcome } from '../../core/outcome'
import type { Role } from '../../core/tournament/decision'
import type { Delivery } from '../../schema/contracts/account'
import type { Offer } from '../../schema/contracts/clubs'
import {
  holdingsSchema,
  issuedInvitationSchema,
  newInvitationSchema,
  removalSchema,
  roleChangeSchema,
  staffSchema,
} from '../../schema/contracts/clubs'
import type { Failure } from '../../schema/problems'
import { addressOf } from '../accounts/address'
import { mailText } from '../accounts/mail-text'
import { invitationAllowances, linkTo, sendMail } from '../accounts/send-mail'
import { askerOf } from '../accounts/session'
import { refuse } from '../http/refuse'
import { json, jsonBody, refusals, router, type Signed, tournamentParams } from '../http/router'
import { database } from '../store/database'
import { holdingsOf } from './holdings'
import { INVITATION_DAYS, invite, offerOf, openInvitations, withdraw } from './invitations'
import { dismissEverywhere } from './listeners'
import { membersOf, removeMember, setRole } from './members'

/** A club and a single tournament are shared in the same way. */
export interface Scope {
  readonly kind: 'club' | 'tournament'
  /** The asker's role: any, or only an owner's if `manages`. */
  authorise(c: Context<Signed>, id: string, manages: boolean): Promise<Outcome<Role, Failure>>
}

const params = tournamentParams
const itemParams = params.extend({ item: z.string().max(100) })
const done = { 204: { description: 'Done' }, ...refusals }

/** Only a confirmed address may have mail sent to others, so that an account made in a second cannot. */
async function mailInvitation(c: Context<Signed>, to: string, offer: Offer, link: string): Promise<Delivery> {
  const asker = askerOf(c)
  const { isConfirmed, mail } = await addressOf(asker)
  if (mail === 'sent' && !isConfirmed) return 'unconfirmed'
  const letter = mailText[asker.language].invitation({ ...offer, link, days: INVITATION_DAYS })
  return sendMail(c.env, c.req.url, { ...letter, to, allowances: invitationAllowances(asker.userId, asker.network) })
}

export function staffRoutes({ kind, authorise }: Scope): ReturnType<typeof router> {
  const list = createRoute({
    method: 'get',
    path: `/${kind}s/{id}/members`,
    summary: `List who works on a ${kind}`,
    request: { params },
    responses: { 200: json(staffSchema, 'Its members and open invitations'), ...refusals },
  })
  const holdings = createRoute({
    method: 'get',
    path: `/${kind}s/{id}/members/{item}/holdings`,
    summary: `List the other roles and the phone codes that a member of a ${kind} has there`,
    request: { params: itemParams },
    responses: { 200: json(holdingsSchema, 'What to weigh before removing them'), ...refusals },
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
    request: { params: itemParams, query: removalSchema },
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
    .openapi(holdings, async (c) => {
      const { id, item } = c.req.valid('param')
      const allowed = await authorise(c, id, item !== c.var.actor.id)
      if (!allowed.ok) return refuse(c, allowed.error)
      return c.json({ tournaments: await holdingsOf(database(c.env.DB), id, item) }, 200)
    })
    .openapi(change, async (c) => {
      const { id, item } = c.req.valid('param')
      const allowed = await authorise(c, id, true)
      const changed = allowed.ok ? await setRole(database(c.env.DB), id, item, c.req.valid('json').role) : allowed
      if (!changed.ok) return refuse(c, changed.error)
      await dismissEverywhere(c.env, item)
      return c.body(null, 204)
    })
    .openapi(remove, async (c) => {
      const { id, item } = c.req.valid('param')
      const keep = c.req.valid('query').keep?.split(',')
      // Anyone may leave, but only an owner removes another or lets a role stay.
      const allowed = await authorise(c, id, item !== c.var.actor.id || !!keep)
      const removed = allowed.ok ? await removeMember(database(c.env.DB), id, item, keep) : allowed
      if (!removed.ok) return refuse(c, removed.error)
      await dismissEverywhere(c.env, item)
      return c.body(null, 204)
    })
    .openapi(issue, async (c) => {
      const { id } = c.req.valid('param')
      const asked = c.req.valid('json')
      const allowed = await authorise(c, id, true)
      if (!allowed.ok) return refuse(c, allowed.error)
      const db = database(c.env.DB)
      const issued = await invite(db, id, c.var.actor, asked)
      if (!issued.ok) return refuse(c, issued.error)
      const { invitation, token } = issued.value
      const offer = await offerOf(db, token)
      if (!offer.ok) return refuse(c, offer.error)
      const link = linkTo(c.env, c.req.url, `/join/${token}`)
      const delivery = asked.email ? await mailInvitation(c, asked.email, offer.value, link) : null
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
