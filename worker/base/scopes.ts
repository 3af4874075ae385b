import { and, eq, exists, inArray, notExists, or, type SQL, type SQLWrapper, sql } from 'drizzle-orm'
import { alias } from 'drizzle-orm/sqlite-core'
import { hasRole, ROLES, type Role } from '../../core/tournament/decision'
import { members } from '../../schema/tables/clubs'
import { festivalSections } from '../../schema/tables/festivals'
import { tournaments } from '../../schema/tables/tournaments'
import type { Database } from './database'

/**
 * Where a role holds, as parts of queries. A scope is a tournament, a club or a festival. The tables have other names
 * here, so that the query around them may use them too.
 */

export type Id = string | SQLWrapper

const listed = alias(tournaments, 'listed')
const section = alias(festivalSections, 'section')
const sibling = alias(festivalSections, 'sibling')
const held = alias(members, 'held')

export const festivalOf = (db: Database, tournamentId: Id): SQLWrapper =>
  db.select({ id: section.festivalId }).from(section).where(eq(section.tournamentId, tournamentId))

export const sectionsOf = (db: Database, festivalId: Id): SQLWrapper =>
  db.select({ id: sibling.tournamentId }).from(sibling).where(eq(sibling.festivalId, festivalId))

/** For `in`: the scope itself, and for a tournament also its club and its festival. */
export function scopesAround(db: Database, id: Id): SQL {
  const club = db.select({ id: listed.clubId }).from(listed).where(eq(listed.id, id))
  return sql`(${id}, ${club}, ${festivalOf(db, id)})`
}

/** A condition on `tournaments`: that it is one of these scopes, or lies in one. */
export const isWithin = (db: Database, scopes: SQLWrapper): SQL | undefined =>
  or(
    inArray(tournaments.id, scopes),
    inArray(tournaments.clubId, scopes),
    inArray(
      tournaments.id,
      db.select({ id: section.tournamentId }).from(section).where(inArray(section.festivalId, scopes)),
    ),
  )

/** For `in`: a club's tournaments, and the festivals that any of them is a section of. */
export function scopesInClub(db: Database, clubId: string): SQLWrapper {
  const isInClub = eq(listed.clubId, clubId)
  const festivalIds = db
    .select({ id: section.festivalId })
    .from(listed)
    .innerJoin(section, eq(section.tournamentId, listed.id))
    .where(isInClub)
  return db.select({ id: listed.id }).from(listed).where(isInClub).union(festivalIds)
}

export const scopesHeldBy = (db: Database, userId: Id): SQLWrapper =>
  db.select({ id: held.scopeId }).from(held).where(eq(held.userId, userId))

function roleIn(db: Database, userId: Id, scopeId: Id, least: Role): SQLWrapper {
  const isEnough = inArray(
    held.role,
    ROLES.filter((role) => hasRole(role, least)),
  )
  return db
    .select({ role: held.role })
    .from(held)
    .where(and(eq(held.userId, userId), isEnough, inArray(held.scopeId, scopesAround(db, scopeId))))
}

/** A condition: that the account has this role or a higher one. In a festival that means in every section. */
export function holdsRole(db: Database, userId: Id, scopeId: Id, least: Role): SQL {
  const lacking = db
    .select({ id: sibling.tournamentId })
    .from(sibling)
    .where(and(eq(sibling.festivalId, scopeId), notExists(roleIn(db, userId, sibling.tournamentId, least))))
  return sql`(${exists(roleIn(db, userId, scopeId, least))} or ${exists(sectionsOf(db, scopeId))} and ${notExists(lacking)})`
}
