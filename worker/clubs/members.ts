import { and, type Column, eq, exists, inArray, isNotNull, ne, notInArray, or, type SQL, sql } from 'drizzle-orm'
import { alias } from 'drizzle-orm/sqlite-core'
import { fail, type Outcome, ok } from '../../core/outcome'
import type { Role } from '../../core/tournament/decision'
import type { Member } from '../../schema/contracts/clubs'
import type { Failure } from '../../schema/problems'
import { users } from '../../schema/tables/accounts'
import { invitations, members } from '../../schema/tables/clubs'
import { tournaments } from '../../schema/tables/tournaments'
import type { Database, Statement } from '../base/database'
import { festivalOf, scopesInClub, sectionsOf } from '../base/scopes'
import { asList } from '../store/pieces'
import { endLapsedHandOutsOf } from './hand-outs'

/** The staff of a scope, which is a club, a festival or a single tournament. */

type Changed = Promise<Outcome<void, Failure>>

const isMember = (scopeId: string, userId: string): SQL | undefined =>
  and(eq(members.scopeId, scopeId), eq(members.userId, userId))

export const addOwner = (db: Database, scopeId: string, userId: string): Statement =>
  db
    .insert(members)
    .values({ scopeId, userId, role: 'owner' })
    .onConflictDoUpdate({ target: [members.scopeId, members.userId], set: { role: 'owner' } })

export const dropMember = (db: Database, scopeId: string, userId: string): Statement =>
  db.delete(members).where(isMember(scopeId, userId))

export const membersOf = (db: Database, scopeId: string): Promise<Omit<Member, 'isYou'>[]> =>
  db
    .select({ id: users.id, name: users.name, email: users.email, role: members.role })
    .from(members)
    .innerJoin(users, eq(users.id, members.userId))
    .where(eq(members.scopeId, scopeId))

/** Whether the scope has an owner besides this user. A tournament in a club has the club's, and a festival its sections'. */
function hasOtherOwner(db: Database, scopeId: string | Column, userId: string): SQL | undefined {
  const other = alias(members, 'other')
  const isOtherOwner = and(eq(other.scopeId, scopeId), ne(other.userId, userId), eq(other.role, 'owner'))
  const isInClub = and(eq(tournaments.id, scopeId), isNotNull(tournaments.clubId))
  return or(
    exists(db.select({ role: other.role }).from(other).where(isOtherOwner)),
    exists(db.select({ id: tournaments.id }).from(tournaments).where(isInClub)),
    exists(sectionsOf(db, scopeId)),
  )
}

/** The owners of a festival become the owners of this user's sections, which would otherwise go with the account. */
function handOnSections(db: Database, userId: string): Statement {
  const heir = alias(members, 'heir')
  const isHeir = and(eq(heir.scopeId, festivalOf(db, members.scopeId)), eq(heir.role, 'owner'), ne(heir.userId, userId))
  return db
    .insert(members)
    .select(
      db
        .select({ scopeId: members.scopeId, userId: heir.userId, role: heir.role })
        .from(members)
        .innerJoin(heir, isHeir)
        .where(and(eq(members.userId, userId), eq(members.role, 'owner'))),
    )
    .onConflictDoUpdate({ target: [members.scopeId, members.userId], set: { role: 'owner' } })
}

/** Removes all of a user's roles, except where nobody else is an owner. */
export async function leaveWhereOthersOwn(db: Database, userId: string): Promise<void> {
  const isShared = and(eq(members.userId, userId), hasOtherOwner(db, members.scopeId, userId))
  await db.batch([handOnSections(db, userId), db.delete(members).where(isShared), ...endLapsedHandOutsOf(db, userId)])
}

/**
 * Matches the member only if another owner remains. Each statement checks this itself, so the last two owners cannot
 * both leave at the same moment.
 */
const isDispensable = (db: Database, scopeId: string, userId: string): SQL | undefined =>
  and(isMember(scopeId, userId), hasOtherOwner(db, scopeId, userId))

const whyNot = async (db: Database, scopeId: string, userId: string): Promise<Failure> => ({
  code: (await db.$count(members, isMember(scopeId, userId))) > 0 ? 'last-owner' : 'not-found',
})

export async function setRole(db: Database, scopeId: string, userId: string, role: Role): Changed {
  const where = role === 'owner' ? isMember(scopeId, userId) : isDispensable(db, scopeId, userId)
  const [changed] = await db.batch([
    db.update(members).set({ role }).where(where).returning(),
    ...endLapsedHandOutsOf(db, userId),
  ])
  return changed.length > 0 ? ok(undefined) : fail(await whyNot(db, scopeId, userId))
}

/**
 * Someone who leaves a club also loses their roles in its tournaments and their festivals, except those in `keep`.
 * Invitations addressed to them are deleted too, since an unused one would let them back in.
 */
export async function removeMember(
  db: Database,
  scopeId: string,
  userId: string,
  keep: readonly string[] = [],
): Changed {
  const canGo = exists(
    db
      .select({ role: members.role })
      .from(members)
      .where(isDispensable(db, scopeId, userId)),
  )
  const isLeft = (id: Column): SQL | undefined =>
    and(inArray(id, scopesInClub(db, scopeId)), notInArray(id, asList(keep)))
  const address = db.select({ email: users.email }).from(users).where(eq(users.id, userId))
  const isForThem = eq(sql`lower(${invitations.email})`, address)
  const leadsBack = or(eq(invitations.scopeId, scopeId), isLeft(invitations.scopeId))
  const [, , removed] = await db.batch([
    db.delete(invitations).where(and(canGo, isForThem, leadsBack)),
    db.delete(members).where(and(canGo, eq(members.userId, userId), isLeft(members.scopeId))),
    db
      .delete(members)
      .where(isDispensable(db, scopeId, userId))
      .returning(),
    ...endLapsedHandOutsOf(db, userId),
  ])
  return removed.length > 0 ? ok(undefined) : fail(await whyNot(db, scopeId, userId))
}
