import { addDays } from 'date-fns'
import { and, eq, gt, lte, type SQL, sql } from 'drizzle-orm'
import { fail, type Outcome, ok } from '../../core/outcome'
import { hasRole } from '../../core/tournament/decision'
import type { Invitation, NewInvitation, Offer } from '../../schema/contracts/clubs'
import { SCOPE_KINDS } from '../../schema/contracts/clubs'
import type { Failure } from '../../schema/problems'
import { users } from '../../schema/tables/accounts'
import { clubs, invitations, members } from '../../schema/tables/clubs'
import { festivals } from '../../schema/tables/festivals'
import { tournaments } from '../../schema/tables/tournaments'
import { roleOf } from '../base/access'
import type { Actor } from '../base/actor'
import { randomCode } from '../base/codes'
import type { Database } from '../base/database'
import { fingerprintOf } from '../base/fingerprint'
import { endLapsedHandOutsOf } from './hand-outs'

export const INVITATION_DAYS = 7
const MAX_OPEN_INVITATIONS = 50
const TOKEN_LENGTH = 28

const isOpen = (): SQL => gt(invitations.expiresAt, new Date().toISOString())

export const openInvitations = (db: Database, scopeId: string): Promise<Invitation[]> =>
  db
    .select({ id: invitations.id, role: invitations.role, email: invitations.email, expiresAt: invitations.expiresAt })
    .from(invitations)
    .where(and(eq(invitations.scopeId, scopeId), isOpen()))
    .orderBy(invitations.expiresAt)

export async function invite(
  db: Database,
  scopeId: string,
  actor: Actor,
  { role, email }: NewInvitation,
): Promise<Outcome<{ invitation: Invitation; token: string }, Failure>> {
  if ((await openInvitations(db, scopeId)).length >= MAX_OPEN_INVITATIONS) {
    return fail({ code: 'too-many-invitations', limit: MAX_OPEN_INVITATIONS })
  }
  const now = new Date()
  const token = randomCode(TOKEN_LENGTH)
  const expiresAt = addDays(now, INVITATION_DAYS).toISOString()
  const invitation = { id: fingerprintOf(token), role, email: email ?? null, expiresAt }
  await db.batch([
    db.delete(invitations).where(and(eq(invitations.scopeId, scopeId), lte(invitations.expiresAt, now.toISOString()))),
    db.insert(invitations).values({ ...invitation, scopeId, invitedBy: actor.id }),
    ...endLapsedHandOutsOf(db, actor.id),
  ])
  return ok({ invitation, token })
}

export async function withdraw(db: Database, scopeId: string, id: string): Promise<void> {
  await db.delete(invitations).where(and(eq(invitations.scopeId, scopeId), eq(invitations.id, id)))
}

export async function offerOf(db: Database, token: string): Promise<Outcome<Offer, Failure>> {
  const found = await db
    .select({
      id: invitations.scopeId,
      role: invitations.role,
      invitedBy: users.name,
      club: clubs.name,
      festival: festivals.name,
      tournament: sql<string | null>`iif(${tournaments.status} = 'binned', null, ${tournaments.name})`,
    })
    .from(invitations)
    .innerJoin(users, eq(users.id, invitations.invitedBy))
    .leftJoin(clubs, eq(clubs.id, invitations.scopeId))
    .leftJoin(festivals, eq(festivals.id, invitations.scopeId))
    .leftJoin(tournaments, eq(tournaments.id, invitations.scopeId))
    .where(and(eq(invitations.id, fingerprintOf(token)), isOpen()))
    .get()
  const kind = SCOPE_KINDS.find((each) => found?.[each])
  const name = kind && found?.[kind]
  if (!found || !kind || !name) return fail({ code: 'invitation-ended' })
  return ok({ kind, id: found.id, name, role: found.role, invitedBy: found.invitedBy })
}

/** A link works once. It is not used up by someone who already has its role or a higher one. */
export async function accept(db: Database, token: string, actor: Actor): Promise<Outcome<Offer, Failure>> {
  const offer = await offerOf(db, token)
  if (!offer.ok) return offer
  const { id, role } = offer.value
  const held = await roleOf(db, actor.id, id)
  if (held && hasRole(held, role)) return offer

  const isThis = eq(invitations.id, fingerprintOf(token))
  const member = {
    scopeId: invitations.scopeId,
    userId: sql<string>`${actor.id}`.as('user_id'),
    role: invitations.role,
  }
  const [joined] = await db.batch([
    db
      .insert(members)
      .select(db.select(member).from(invitations).where(and(isThis, isOpen())))
      .onConflictDoUpdate({ target: [members.scopeId, members.userId], set: { role } })
      .returning(),
    db.delete(invitations).where(isThis),
  ])
  return joined.length > 0 ? offer : fail({ code: 'invitation-ended' })
}
