import { primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core'

/** Remembered combinations of the coming round, a row for each job that paired some. */
export const previewSlices = sqliteTable(
  'preview_slices',
  {
    tournamentId: text().notNull(),
    id: text().notNull(),
    /** The engine's version, and a digest of all that the round depends on besides the results. */
    key: text().notNull(),
    results: text().notNull(),
    combinations: text({ mode: 'json' }).$type<readonly number[]>().notNull(),
    /** The seatings, gzipped, in base64. */
    data: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.tournamentId, table.id] })],
)
