import { integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import type { LogEntry } from '../../core/facts/log'

export const logEntries = sqliteTable(
  'log_entries',
  {
    tournamentId: text().notNull(),
    number: integer().notNull(),
    revision: integer().notNull(),
    at: text().notNull(),
    actorId: text().notNull(),
    actorName: text().notNull(),
    entry: text({ mode: 'json' }).$type<LogEntry>().notNull(),
    /** Set if it was done at a desk or on a phone before it arrived. */
    doneAt: text(),
  },
  (table) => [primaryKey({ columns: [table.tournamentId, table.number] })],
)

export const restorePoints = sqliteTable(
  'restore_points',
  {
    tournamentId: text().notNull(),
    /** The revision that it holds. */
    number: integer().notNull(),
    at: text().notNull(),
    actor: text().notNull(),
    name: text().notNull(),
    before: text({ mode: 'json' }).$type<LogEntry>(),
    roundsPaired: integer().notNull(),
    playerCount: integer().notNull(),
    format: integer().notNull(),
    size: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.tournamentId, table.number] })],
)

export const restorePointPieces = sqliteTable(
  'restore_point_pieces',
  {
    tournamentId: text().notNull(),
    number: integer().notNull(),
    position: integer().notNull(),
    data: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.tournamentId, table.number, table.position] })],
)
