import { integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import type { Outcome } from '../../core/outcome'
import { JOB_KINDS } from '../contracts/job'
import type { CommandAnswer } from '../contracts/tournament'
import { JOB_STATUSES } from '../job-status'
import type { Failure } from '../problems'

/** The first answer to each request that carried an Idempotency-Key. */
export const answers = sqliteTable(
  'answers',
  {
    tournamentId: text().notNull(),
    actorId: text().notNull(),
    key: text().notNull(),
    fingerprint: text().notNull(),
    answer: text({ mode: 'json' }).$type<Outcome<CommandAnswer, Failure>>().notNull(),
    at: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.tournamentId, table.actorId, table.key] })],
)

export const jobs = sqliteTable(
  'jobs',
  {
    tournamentId: text().notNull(),
    id: text().notNull(),
    kind: text({ enum: JOB_KINDS }).notNull(),
    round: integer().notNull(),
    status: text({ enum: JOB_STATUSES }).notNull(),
    actorId: text().notNull(),
    actorName: text().notNull(),
    /** What its kind needs to derive the input from the tournament. */
    request: text({ mode: 'json' }).notNull(),
    /** A digest of the input when the job began. An answer counts only while the input is still the same. */
    fingerprint: text().notNull(),
    startedAt: text().notNull(),
    /**
     * When the job is sent again unless a consumer has been heard from, in milliseconds since 1970. While it is open,
     * only the tournament's object has this, its status, its attempts and its steps up to date.
     */
    dueAt: integer().notNull(),
    /** How often it has been tried since it last got further. */
    attempts: integer().notNull(),
    steps: integer().notNull(),
    error: text({ mode: 'json' }).$type<Failure>(),
  },
  (table) => [primaryKey({ columns: [table.tournamentId, table.id] })],
)
