import { and, type Column, desc, eq, inArray, type SQL } from 'drizzle-orm'
import { LEAST_ROLE_FOR_CODES } from '../../core/clubs/holdings'
import type { Status } from '../../core/facts/status'
import { fail, type Outcome, ok } from '../../core/outcome'
import { hasRole, ROLES, type Role } from '../../core/tournament/decision'
import type { TournamentSummary } from '../../schema/contracts/tournament'
import type { Failure } from '../../schema/problems'
import { clubs, members } from '../../schema/tables/clubs'
import { festivalSections } from '../../schema/tables/festivals'
import { tournaments } from '../../schema/tables/tournaments'
import type { Actor } from './actor'
import type { Database } from './database'
import { holdsRole, isWithin, scopesAround, scopesHeldBy } from './scopes'

/** Who may do what. The least role for each command is part of its definition in `core`. */

const LEAST_ROLE = {
  read: 'arbiter',
  'give-commands': 'arbiter',
  'read-history': 'editor',
  restore: 'editor',
  'dismiss-job': 'editor',
  'manage-phones': LEAST_ROLE_FOR_CODES,
  'check-phone-entries': 'arbiter',
  announce: 'editor',
  copy: 'editor',
  'move-players': 'editor',
  archive: 'editor',
  'manage-access': 'owner',
  delete: 'owner',
} as const satisfies Record<string, Role>

export type Action = keyof typeof LEAST_ROLE

/** The actions that are still allowed on an archived tournament. A change that needs any other is refused. */
export const OPEN_IN_ARCHIVE: readonly Action[] = ['read']

export const highest = (roles: readonly (Role | undefined)[]): Role | undefined =>
  ROLES.findLast((role) => roles.includes(role))

/** The highest role that was given in this scope or in one around it. */
export async function roleOf(db: Database, userId: string, scopeId: string): Promise<Role | undefined> {
  const rows = await db
    .select({ role: members.role })
    .from(members)
    .where(and(eq(members.userId, userId), inArray(members.scopeId, scopesAround(db, scopeId))))
  return highest(rows.map(({ role }) => role))
}

/** An SQL condition: that the account in one column has this right in the scope in the other. */
export const mayStill = (db: Database, userId: Column, scopeId: Column, action: Action): SQL =>
  holdsRole(db, userId, scopeId, LEAST_ROLE[action])

/** Someone without any role is told "not found", so that they cannot learn that the thing exists. */
export function atLeast(needed: Role, role: Role | undefined): Outcome<Role, Failure> {
  if (!role) return fail({ code: 'not-found' })
  return hasRole(role, needed) ? ok(role) : fail({ code: 'forbidden' })
}

/** A tournament in the bin is hidden from all but an owner who deletes it or takes it out. */
export function allowedWith(role: Role | undefined, status: Status, action: Action): Outcome<Role, Failure> {
  const isHidden = status === 'binned' && !(role === 'owner' && action === 'delete')
  return atLeast(LEAST_ROLE[action], isHidden ? undefined : role)
}

/** Gives the club's name with the role. */
export async function authoriseInClub(
  db: Database,
  clubId: string,
  actor: Actor,
  needed: Role,
): Promise<Outcome<{ name: string; role: Role }, Failure>> {
  const club = await db
    .select({ name: clubs.name, role: members.role })
    .from(clubs)
    .innerJoin(members, and(eq(members.scopeId, clubs.id), eq(members.userId, actor.id)))
    .where(eq(clubs.id, clubId))
    .get()
  if (!club) return fail({ code: 'not-found' })
  const allowed = atLeast(needed, club.role)
  return allowed.ok ? ok(club) : allowed
}

export async function tournamentsOf(db: Database, actor: Actor): Promise<TournamentSummary[]> {
  const { id, slug, name, visibility, status, updatedAt, overview, clubId } = tournaments
  const { festivalId } = festivalSections
  const isMine = eq(members.userId, actor.id)
  const [held, rows] = await db.batch([
    db.select().from(members).where(isMine),
    db
      .select({ id, slug, name, visibility, status, updatedAt, overview, club: clubId, festivalId })
      .from(tournaments)
      .leftJoin(festivalSections, eq(festivalSections.tournamentId, id))
      .where(isWithin(db, scopesHeldBy(db, actor.id)))
      .orderBy(desc(updatedAt)),
  ])
  const roles = new Map<string | null, Role>(held.map(({ scopeId, role }) => [scopeId, role]))
  return rows.flatMap(({ overview, festivalId: festival, ...row }) => {
    const role = highest([roles.get(row.id), roles.get(row.club), roles.get(festival)])
    return role && (row.status !== 'binned' || role === 'owner') ? [{ ...row, ...overview, role }] : []
  })
}
