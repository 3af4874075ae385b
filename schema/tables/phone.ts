import { index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import { PHONE_ROLES } from '../../core/facts/phone'
import type { PlayerId, Result } from '../../core/model'
import { ENTRY_STATES } from '../../core/phone/pass'

export const phonePasses = sqliteTable(
  'phone_passes',
  {
    id: text().primaryKey(),
    /** Or the id of a festival, for a code that reaches all its sections. */
    tournamentId: text().notNull(),
    /** Stored as it is and not as a digest, since the arbiter can show it again. It expires within a day. */
    code: text().notNull().unique(),
    role: text({ enum: PHONE_ROLES }).notNull(),
    holder: text().notNull(),
    firstBoard: integer(),
    lastBoard: integer(),
    expiresAt: text().notNull(),
    revokedAt: text(),
    /** The id of an account. Null on a code from 0.1.0, which kept no maker. */
    madeBy: text(),
  },
  (table) => [
    index('phone_passes_by_tournament').on(table.tournamentId),
    index('phone_passes_by_maker').on(table.madeBy),
  ],
)

/** The results that phones entered, for the arbiter to confirm or reject. */
export const phoneEntries = sqliteTable(
  'phone_entries',
  {
    tournamentId: text().notNull(),
    id: text().notNull(),
    passId: text().notNull(),
    at: text().notNull(),
    round: integer().notNull(),
    board: integer().notNull(),
    white: text().$type<PlayerId>().notNull(),
    black: text().$type<PlayerId>().notNull(),
    previous: text().$type<Result>(),
    result: text().$type<Result>().notNull(),
    state: text({ enum: ENTRY_STATES }).notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.tournamentId, table.id] }),
    index('phone_entries_by_state').on(table.tournamentId, table.state),
    index('phone_entries_by_pass').on(table.tournamentId, table.passId),
  ],
)
