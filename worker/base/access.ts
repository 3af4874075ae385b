import { and, type Column, desc, eq, exists, inArray, or, type SQL } from 'drizzle-orm'
import { LEAST_ROLE_FOR_CODES } from '../../core/clubs/holdings'
import type { Status } from '../../core/facts/status'
import { fail, type Outcome, ok } from '../../core/outcome'
import { hasRole, ROLES, type Role } from '../../core/tournament/decision'
import type { TournamentSummary } from '../../schema/contracts/tournament'
import type { Failure } from '../../schema/problems'
import { clubs, members } from '../../schema/tables/clubs'
import { tournaments } from '../../schema/tables/tournaments'
import type { Actor } from './actor'
import type { Database } from './database'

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
  archive: 'editor',
  'manage-access': 'owner',
  delete: 'owner',
} as const satisfies Record<string, Role>

export type Action = keyof typeof LEAST_ROLE

/** The actions that are still allowed on an archived tournament. A change that needs any other is refused. */
export const OPEN_IN_ARCHIVE: readonly Action[] = ['read']

export const highest = (roles: readonly (Role | undefined)[]): Role | undefined =>
  ROLES.findLast((role) => roles.includes(role))

/** The highest role in any of these clubs and tournaments. It is read each time, so a revocation holds at once. */
export async function roleOf(db: Database, userId: string, ...scopeIds: (string | null)[]): Promise<Role | undefined> {
  const scopes = scopeIds.filter((id) => id !== null)
  const rows = await db
    .select({ role: members.role })
    .from(members)
    .where(and(eq(members.userId, userId), inArray(members.scopeId, scopes)))
  return highest(rows.map(({ role }) => role))
}

/** An SQL condition: that the account in one column has this right in the club or tournament in the other. */
export function mayStill(db: Database, userId: Column, scopeId: Column, action: Action): SQL {
  const club = db.select({ id: tournaments.clubId }).from(tournaments).where(eq(tournaments.id, scopeId))
  const inScope = or(eq(members.scopeId, scopeId), eq(members.scopeId, club))
  const roles = ROLES.filter((role) => hasRole(role, LEAST_ROLE[action]))
  const isEnough = and(eq(members.userId, userId), inArray(members.role, roles), inScope)
  return exists(db.select({ role: members.role }).from(members).where(isEnough))
}

/** Someone without any role is told "not found", so that they cannot learn that a club or tournament exists. */
function atLeast(needed: Role, role: Role | undefined): Outcome<Role, Failure> {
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
  const isMine = eq(members.userId, actor.id)
  const scopes = db.select({ id: members.scopeId }).from(members).where(isMine)
  const [held, rows] = await db.batch([
    db.select().from(members).where(isMine),
    db
      .select({ id, slug, name, visibility, status, updatedAt, overview, club: clubId })
      .from(tournaments)
      .where(or(inArray(id, scopes), inArray(clubId, scopes)))
      .orderBy(desc(updatedAt)),
  ])
  const roles = new Map<string | null, Role>(held.map(({ scopeId, role }) => [scopeId, role]))
  return rows.flatMap(({ overview, ...row }) => {
    const role = highest([roles.get(row.id), roles.get(row.club)])
    return role && (row.status !== 'binned' || role === 'owner') ? [{ ...row, ...overview, role }] : []
  })
}
