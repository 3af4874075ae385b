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

/**
 * The listed tournaments that are not finished, by the day of the round in play. The front page finds in it which are
 * live and which are coming. Its migration adds `WITHOUT ROWID`.
 */
export const agenda = sqliteTable(
  'agenda',
  {
    tournamentId: text().primaryKey(),
    /** 0 before any round is published, 1 in round 1, and 2 in any later one. */
    stage: integer().notNull(),
    /** When that day begins in the playing hall, in milliseconds since 1970. */
    dayStart: integer().notNull(),
  },
  (table) => [index('agenda_in_order').on(table.stage, table.dayStart)],
)
