import type { Context } from 'hono'
import { mailText } from '#locales/mail'
import type { Outcome } from '../../../core/outcome'
import type { Role } from '../../../core/tournament/decision'
import type { Delivery } from '../../../schema/contracts/account'
import type { Offer, ScopeKind } from '../../../schema/contracts/clubs'
import type { Failure } from '../../../schema/problems'
import { staffRoutesOf } from '../../../schema/routes/staff'
import { addressOf } from '../../accounts/address'
import { invitationAllowances, linkTo, sendMail } from '../../accounts/send-mail'
import { askerOf } from '../../accounts/session'
import { database } from '../../base/database'
import { holdingsOf } from '../../clubs/holdings'
import { INVITATION_DAYS, invite, offerOf, openInvitations, withdraw } from '../../clubs/invitations'
import { membersOf, removeMember, setRole } from '../../clubs/members'
import { refuse } from '../../http/refuse'
import { router, type Signed } from '../../http/router'
import { dismissEverywhere } from '../../tournament/dismiss'

export interface ScopeRules {
  readonly kind: ScopeKind
  /** Gives the actor's role. With `manages`, anyone but an owner is refused. */
  authorise(c: Context<Signed>, id: string, manages: boolean): Promise<Outcome<Role, Failure>>
}

/**
 * Only an account with a confirmed address may send invitations by mail, so that throwaway accounts cannot send spam.
 */
async function mailInvitation(c: Context<Signed>, to: string, offer: Offer, link: string): Promise<Delivery> {
  const asker = askerOf(c)
  const { isConfirmed, mail } = await addressOf(asker)
  if (mail === 'sent' && !isConfirmed) return 'unconfirmed'
  const { subject, text } = mailText[asker.language].invitation
  const letter = { subject: subject(offer), text: text({ ...offer, link, days: INVITATION_DAYS }) }
  return sendMail(c.env, c.req.url, { ...letter, to, allowances: invitationAllowances(asker.userId, asker.network) })
}

export function staffRoutes({ kind, authorise }: ScopeRules): ReturnType<typeof router> {
  const routes = staffRoutesOf(kind)
  return router()
    .openapi(routes.list, async (c) => {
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
    .openapi(routes.holdings, async (c) => {
      const { id, item } = c.req.valid('param')
      const allowed = await authorise(c, id, item !== c.var.actor.id)
      if (!allowed.ok) return refuse(c, allowed.error)
      return c.json({ tournaments: await holdingsOf(database(c.env.DB), id, item) }, 200)
    })
    .openapi(routes.change, async (c) => {
      const { id, item } = c.req.valid('param')
      const allowed = await authorise(c, id, true)
      const changed = allowed.ok ? await setRole(database(c.env.DB), id, item, c.req.valid('json').role) : allowed
      if (!changed.ok) return refuse(c, changed.error)
      await dismissEverywhere(c.env, item)
      return c.body(null, 204)
    })
    .openapi(routes.remove, async (c) => {
      const { id, item } = c.req.valid('param')
      const keep = c.req.valid('query').keep?.split(',')
      // Anyone may leave, but only an owner removes another or lets a role stay.
      const allowed = await authorise(c, id, item !== c.var.actor.id || !!keep)
      const removed = allowed.ok ? await removeMember(database(c.env.DB), id, item, keep) : allowed
      if (!removed.ok) return refuse(c, removed.error)
      await dismissEverywhere(c.env, item)
      return c.body(null, 204)
    })
    .openapi(routes.issue, async (c) => {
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
    .openapi(routes.revoke, async (c) => {
      const { id, item } = c.req.valid('param')
      const allowed = await authorise(c, id, true)
      if (!allowed.ok) return refuse(c, allowed.error)
      await withdraw(database(c.env.DB), id, item)
      return c.body(null, 204)
    })
}
