import { isNotNull } from 'drizzle-orm'
import { index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core'

/** The index of the public list, in the central database. It holds nothing that a result changes. */

export const listings = sqliteTable(
  'listings',
  {
    number: integer().primaryKey(),
    tournamentId: text().notNull().unique(),
    clubId: text(),
    /** Sorts as the list does: by last day with the latest first and the undated last, then by slug. */
    place: text().notNull(),
    searchText: text().notNull(),
  },
  (table) => [
    index('listings_in_order').on(table.place),
    index('listings_by_club').on(table.clubId, table.place).where(isNotNull(table.clubId)),
  ],
)

/** Each word of a listing's `searchText`. Its migration adds `WITHOUT ROWID`, which saves a written row for each. */
export const listingWords = sqliteTable(
  'listing_words',
  { tournamentId: text().notNull(), word: text().notNull() },
  (table) => [
    primaryKey({ columns: [table.tournamentId, table.word] }),
    index('listing_words_in_order').on(table.word),
  ],
)
