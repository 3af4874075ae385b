import { index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import { STATUSES } from '../../core/facts/status'
import { VISIBILITIES } from '../../core/model'
import type { StoredListing } from '../../core/public/list-lines'
import type { StoredAccessChange } from '../contracts/access-change'
import type { Overview } from '../contracts/tournament'

/**
 * What lies outside the tournament's value, and what lists need to know without loading it. In the central database this
 * is the directory: it also has a copy of the row of each tournament in a further database.
 */
export const tournaments = sqliteTable(
  'tournaments',
  {
    id: text().primaryKey(),
    clubId: text(),
    status: text({ enum: STATUSES }).notNull(),
    slug: text().notNull().unique(),
    revision: integer().notNull(),
    logLength: integer().notNull(),
    /** The pairing under way, or the latest one while its failure is shown. */
    pairingJobId: text(),
    createdAt: text().notNull(),
    updatedAt: text().notNull(),
    name: text().notNull(),
    overview: text({ mode: 'json' }).$type<Overview>().notNull(),
    visibility: text({ enum: VISIBILITIES }).notNull(),
    publicRevision: text(),
    /** Null until the first change, for a tournament that 0.1.0 stored. */
    publicOutline: text(),
    listing: text({ mode: 'json' }).$type<StoredListing>(),
    searchText: text().notNull(),
    /** The binding of the database that holds the tournament, or null for the central one. */
    home: text(),
    /** Only the latest is kept, since the next is not made until the directory has this one. */
    accessChange: text({ mode: 'json' }).$type<StoredAccessChange>(),
  },
  (table) => [index('tournaments_by_club').on(table.clubId)],
)

/** `position` counts from 0, and `data` is the item as JSON. */
const item = { tournamentId: text().notNull(), position: integer().notNull(), data: text().notNull() }

export const players = sqliteTable('players', item, (table) => [
  primaryKey({ columns: [table.tournamentId, table.position] }),
])

export const teams = sqliteTable('teams', item, (table) => [
  primaryKey({ columns: [table.tournamentId, table.position] }),
])

/** A round without its boards and without what it was paired with. */
export const rounds = sqliteTable('rounds', item, (table) => [
  primaryKey({ columns: [table.tournamentId, table.position] }),
])

export const boards = sqliteTable('boards', { ...item, round: integer().notNull() }, (table) => [
  primaryKey({ columns: [table.tournamentId, table.round, table.position] }),
])

/** Any other field of the tournament, and each round's `pairedWith`, as JSON cut into pieces that fit a row. */
export const parts = sqliteTable('parts', { ...item, name: text().notNull() }, (table) => [
  primaryKey({ columns: [table.tournamentId, table.name, table.position] }),
])
