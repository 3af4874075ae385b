import { index, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import type { KeptDetails } from '../../core/clubs/people'
import { ROLES } from '../../core/tournament/decision'

export const clubs = sqliteTable('clubs', {
  id: text().primaryKey(),
  slug: text().notNull().unique(),
  name: text().notNull(),
  about: text().notNull(),
  createdAt: text().notNull(),
})

/** A scope is a club, a festival or a single tournament. Their ids never coincide. */
export const members = sqliteTable(
  'members',
  { scopeId: text().notNull(), userId: text().notNull(), role: text({ enum: ROLES }).notNull() },
  (table) => [primaryKey({ columns: [table.scopeId, table.userId] }), index('members_by_user').on(table.userId)],
)

export const invitations = sqliteTable(
  'invitations',
  {
    /** A digest of the link's token. The token itself is not stored. */
    id: text().primaryKey(),
    scopeId: text().notNull(),
    role: text({ enum: ROLES }).notNull(),
    email: text(),
    invitedBy: text().notNull(),
    expiresAt: text().notNull(),
  },
  (table) => [index('invitations_by_scope').on(table.scopeId), index('invitations_by_sender').on(table.invitedBy)],
)

export const clubPlayers = sqliteTable(
  'club_players',
  { clubId: text().notNull(), id: text().notNull(), details: text({ mode: 'json' }).$type<KeptDetails>().notNull() },
  (table) => [primaryKey({ columns: [table.clubId, table.id] })],
)

/** Where an account has opened a socket, so that losing access wakes only those tournaments. */
export const listeners = sqliteTable(
  'listeners',
  { userId: text().notNull(), tournamentId: text().notNull() },
  (table) => [primaryKey({ columns: [table.userId, table.tournamentId] })],
)
