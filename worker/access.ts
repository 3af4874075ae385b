import { desc, eq } from 'drizzle-orm'
import { fail, type Outcome, ok } from '../core/outcome'
import { hasRole, type Role } from '../core/tournament/decision'
import type { TournamentSummary } from '../schema/contracts/tournament'
import type { Failure } from '../schema/problems'
import { tournaments } from '../schema/tables/tournaments'
import type { Database } from './store/database'
import type { Head } from './store/head'

/** Who may do what. The least role for each command is part of its definition in `core`. */

export interface Actor {
  readonly id: string
  readonly name: string
}

const LEAST_ROLE = {
  read: 'arbiter',
  'give-commands': 'arbiter',
  'read-history': 'editor',
  restore: 'editor',
  'dismiss-job': 'editor',
  'manage-phones': 'editor',
  'check-phone-entries': 'arbiter',
  delete: 'owner',
} as const satisfies Record<string, Role>

export type Action = keyof typeof LEAST_ROLE

const roleOf = (head: Pick<Head, 'ownerId'>, actor: Actor): Role | null => (head.ownerId === actor.id ? 'owner' : null)

/** To someone without a role, a tournament does not exist. */
export function authorise(head: Head, actor: Actor, action: Action): Outcome<Role, Failure> {
  const role = roleOf(head, actor)
  if (!role) return fail({ code: 'not-found' })
  return hasRole(role, LEAST_ROLE[action]) ? ok(role) : fail({ code: 'forbidden' })
}

export async function tournamentsOf(db: Database, actor: Actor): Promise<TournamentSummary[]> {
  const { id, slug, name, visibility, updatedAt, overview } = tournaments
  const rows = await db
    .select({ id, slug, name, visibility, updatedAt, overview })
    .from(tournaments)
    .where(eq(tournaments.ownerId, actor.id))
    .orderBy(desc(updatedAt))
  return rows.map(({ overview, ...row }) => ({ ...row, ...overview, role: 'owner' }))
}
