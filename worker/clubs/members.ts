import { and, type Column, eq, exists, isNotNull, ne, or, type SQL } from 'drizzle-orm'
import { alias } from 'drizzle-orm/sqlite-core'
import { fail, type Outcome, ok } from '../../core/outcome'
import type { Role } from '../../core/tournament/decision'
import type { Member } from '../../schema/contracts/clubs'
import type { Failure } from '../../schema/problems'
import { users } from '../../schema/tables/accounts'
import { invitations, members } from '../../schema/tables/clubs'
import { tournaments } from '../../schema/tables/tournaments'
import { roleOf } from '../access'
import type { Database, Statement } from '../store/database'

/** The staff of a scope, which is a club or a single tournament. */

const isMember = (scopeId: string, userId: string): SQL | undefined =>
  and(eq(members.scopeId, scopeId), eq(members.userId, userId))

export const addOwner = (db: Database, scopeId: string, userId: string): Statement =>
  db
    .insert(members)
    .values({ scopeId, userId, role: 'owner' })
    .onConflictDoUpdate({ target: [members.scopeId, members.userId], set: { role: 'owner' } })

export const dropMember = (db: Database, scopeId: string, userId: string): Statement =>
  db.delete(members).where(isMember(scopeId, userId))

export const dropStaff = (db: Database, scopeId: string): Statement[] => [
  db.delete(members).where(eq(members.scopeId, scopeId)),
  db.delete(invitations).where(eq(invitations.scopeId, scopeId)),
]

export const membersOf = (db: Database, scopeId: string): Promise<Omit<Member, 'isYou'>[]> =>
  db
    .select({ id: users.id, name: users.name, email: users.email, role: members.role })
    .from(members)
    .innerJoin(users, eq(users.id, members.userId))
    .where(eq(members.scopeId, scopeId))

/** Whether the scope has an owner besides this user. A tournament in a club has the club's. */
function hasOtherOwner(db: Database, scopeId: string | Column, userId: string): SQL | undefined {
  const other = alias(members, 'other')
  const isOtherOwner = and(eq(other.scopeId, scopeId), ne(other.userId, userId), eq(other.role, 'owner'))
  const isInClub = and(eq(tournaments.id, scopeId), isNotNull(tournaments.clubId))
  return or(
    exists(db.select({ role: other.role }).from(other).where(isOtherOwner)),
    exists(db.select({ id: tournaments.id }).from(tournaments).where(isInClub)),
  )
}

/** Gives up every role but those of a last owner, in one statement. */
export async function leaveWhereOthersOwn(db: Database, userId: string): Promise<void> {
  await db.delete(members).where(and(eq(members.userId, userId), hasOtherOwner(db, members.scopeId, userId)))
}

/** Null removes the member. The check is part of the statement, so two owners who leave at once cannot both go. */
export async function setRole(
  db: Database,
  scopeId: string,
  userId: string,
  role: Role | null,
): Promise<Outcome<void, Failure>> {
  const where = and(isMember(scopeId, userId), role === 'owner' ? undefined : hasOtherOwner(db, scopeId, userId))
  const statement = role ? db.update(members).set({ role }).where(where) : db.delete(members).where(where)
  if ((await statement.returning()).length > 0) return ok(undefined)
  return fail({ code: (await roleOf(db, userId, scopeId)) ? 'last-owner' : 'not-found' })
}
