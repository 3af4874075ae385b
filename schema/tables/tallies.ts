import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core'

/** How often something with a rate limit has happened. Each period begins with the first time. */
export const tallies = sqliteTable(
  'tallies',
  {
    /** A digest, since what is counted names network and e-mail addresses. */
    key: text().primaryKey(),
    count: integer().notNull(),
    endsAt: integer().notNull(),
  },
  (table) => [index('tallies_by_end').on(table.endsAt)],
)
