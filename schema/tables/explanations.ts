import { integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import type { WhyQuestion } from '../../core/systems/dutch/explain/questions'

/** The answers to opened questions, as JSON cut into pieces that fit a row. */
export const explanations = sqliteTable(
  'explanations',
  {
    tournamentId: text().notNull(),
    round: integer().notNull(),
    key: text().notNull(),
    piece: integer().notNull(),
    question: text({ mode: 'json' }).$type<WhyQuestion>().notNull(),
    /** The fingerprint of the input and boards that it is about. It counts only while the round has those. */
    basis: text().notNull(),
    version: text().notNull(),
    at: text().notNull(),
    data: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.tournamentId, table.round, table.key, table.piece] })],
)
