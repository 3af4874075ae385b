import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core'

/** In the central database. A festival owns no rules or results: those stay with its sections. */

export const festivals = sqliteTable('festivals', {
  id: text().primaryKey(),
  slug: text().notNull().unique(),
  name: text().notNull(),
  /** The name as a search finds it. The public list adds it to that of each section. */
  searchText: text().notNull().default(''),
  /** Of the request that made it, to tell a repeat from another request with the same Idempotency-Key. */
  fingerprint: text().notNull(),
  createdAt: text().notNull(),
})

export const festivalSections = sqliteTable(
  'festival_sections',
  {
    tournamentId: text().primaryKey(),
    festivalId: text().notNull(),
    /** Only the order counts, so there may be gaps. */
    position: integer().notNull(),
    label: text().notNull(),
  },
  (table) => [index('festival_sections_in_order').on(table.festivalId, table.position)],
)
