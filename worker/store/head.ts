import { and, eq, sql } from 'drizzle-orm'
import { tournaments } from '../../schema/tables/tournaments'
import type { Database, Statement, TournamentStore } from '../base/database'
import type { Stored } from './stored'

export const headColumns = {
  clubId: tournaments.clubId,
  status: tournaments.status,
  slug: tournaments.slug,
  revision: tournaments.revision,
  logLength: tournaments.logLength,
  createdAt: tournaments.createdAt,
  updatedAt: tournaments.updatedAt,
  accessChange: tournaments.accessChange,
}

/** A tournament's own row. One that lies in a further database has a copy of it in the central one. */
export type HeadRow = typeof tournaments.$inferSelect

/** The columns that repeat something of the tournament, so that lists and public pages need not load it. */
export type SummaryColumns = Pick<
  HeadRow,
  'name' | 'overview' | 'visibility' | 'publicRevision' | 'publicOutline' | 'listing' | 'searchText'
>

export const headRowOf = (
  { id, home }: TournamentStore,
  { head, pairing }: Stored,
  summary: SummaryColumns,
): HeadRow => ({
  id,
  home,
  ...head,
  pairingJobId: pairing?.id ?? null,
  ...summary,
})

export const insertHead = (db: Database, row: HeadRow): Statement => db.insert(tournaments).values(row)

export function updateHead(db: Database, row: HeadRow): Statement {
  const { id, home: _home, slug: _slug, createdAt: _createdAt, ...changing } = row
  return db.update(tournaments).set(changing).where(eq(tournaments.id, id))
}

export const readHead = (db: Database, id: string): Promise<HeadRow | undefined> =>
  db.select().from(tournaments).where(eq(tournaments.id, id)).get()

/**
 * Fails its whole batch unless the stored revision is exactly this one. SQLite can raise a custom error only in a
 * trigger, so this causes one by passing an invalid JSON path.
 */
export function requireRevision({ db, id }: Pick<TournamentStore, 'db' | 'id'>, revision: number): Statement {
  const path = sql`iif(count(*) = 1, '$', 'the stored revision has moved')`
  return db
    .select({ guard: sql`json_extract('0', ${path})` })
    .from(tournaments)
    .where(and(eq(tournaments.id, id), eq(tournaments.revision, revision)))
}
