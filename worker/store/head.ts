import { and, eq, sql } from 'drizzle-orm'
import { tournaments } from '../../schema/tables/tournaments'
import type { Statement, TournamentStore } from '../base/database'
import type { Stored } from './stored'

export const headColumns = {
  clubId: tournaments.clubId,
  status: tournaments.status,
  slug: tournaments.slug,
  revision: tournaments.revision,
  logLength: tournaments.logLength,
}

type Row = typeof tournaments.$inferInsert

/** The columns that repeat something of the tournament, so that lists and public pages need not load it. */
export type SummaryColumns = Pick<
  Row,
  'name' | 'overview' | 'visibility' | 'publicRevision' | 'publicOutline' | 'listing' | 'searchText'
>

const changingColumns = (
  { head, pairing }: Stored,
  summary: SummaryColumns,
  at: string,
): Omit<Row, 'id' | 'slug' | 'createdAt'> => ({
  clubId: head.clubId,
  status: head.status,
  revision: head.revision,
  logLength: head.logLength,
  pairingJobId: pairing?.id ?? null,
  updatedAt: at,
  ...summary,
})

export const insertHead = (
  { db, id }: TournamentStore,
  stored: Stored,
  summary: SummaryColumns,
  at: string,
): Statement =>
  db.insert(tournaments).values({ id, slug: stored.head.slug, createdAt: at, ...changingColumns(stored, summary, at) })

export const updateHead = (
  { db, id }: TournamentStore,
  stored: Stored,
  summary: SummaryColumns,
  at: string,
): Statement =>
  db
    .update(tournaments)
    .set(changingColumns(stored, summary, at))
    .where(eq(tournaments.id, id))

/**
 * Fails its whole batch unless the stored revision is exactly this one. SQLite can raise a custom error only in a
 * trigger, so this causes one by passing an invalid JSON path.
 */
export function requireRevision({ db, id }: TournamentStore, revision: number): Statement {
  const path = sql`iif(count(*) = 1, '$', 'the stored revision has moved')`
  return db
    .select({ guard: sql`json_extract('0', ${path})` })
    .from(tournaments)
    .where(and(eq(tournaments.id, id), eq(tournaments.revision, revision)))
}
