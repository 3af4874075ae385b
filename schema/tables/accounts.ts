import { relations } from 'drizzle-orm'
import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core'

/** The tables of better-auth, with the fields that it expects. */

const instant = { mode: 'timestamp_ms' } as const
const stamps = { createdAt: integer(instant).notNull(), updatedAt: integer(instant).notNull() }

export const users = sqliteTable('users', {
  id: text().primaryKey(),
  name: text().notNull(),
  email: text().notNull().unique(),
  emailVerified: integer({ mode: 'boolean' }).notNull(),
  image: text(),
  ...stamps,
})

export const sessions = sqliteTable(
  'sessions',
  {
    id: text().primaryKey(),
    userId: text().notNull(),
    token: text().notNull().unique(),
    expiresAt: integer(instant).notNull(),
    ipAddress: text(),
    userAgent: text(),
    ...stamps,
  },
  (table) => [index('sessions_by_user').on(table.userId)],
)

export const accounts = sqliteTable(
  'accounts',
  {
    id: text().primaryKey(),
    userId: text().notNull(),
    accountId: text().notNull(),
    providerId: text().notNull(),
    password: text(),
    accessToken: text(),
    refreshToken: text(),
    idToken: text(),
    accessTokenExpiresAt: integer(instant),
    refreshTokenExpiresAt: integer(instant),
    scope: text(),
    ...stamps,
  },
  (table) => [index('accounts_by_user').on(table.userId)],
)

export const verifications = sqliteTable(
  'verifications',
  {
    id: text().primaryKey(),
    identifier: text().notNull(),
    value: text().notNull(),
    expiresAt: integer(instant).notNull(),
    ...stamps,
  },
  (table) => [index('verifications_by_identifier').on(table.identifier)],
)

/** Our own table. Better-auth confirms an address with signed tokens, which cannot be withdrawn before they expire. */
export const addressLinks = sqliteTable(
  'address_links',
  {
    /** A digest of the link's token. The token itself is not stored. */
    id: text().primaryKey(),
    userId: text().notNull(),
    email: text().notNull(),
    expiresAt: text().notNull(),
  },
  (table) => [index('address_links_by_user').on(table.userId)],
)

/** With these, better-auth reads a session and its account in one query. */
export const userRelations = relations(users, ({ many }) => ({ sessions: many(sessions), accounts: many(accounts) }))

export const sessionRelations = relations(sessions, ({ one }) => ({
  user: one(users, { fields: [sessions.userId], references: [users.id] }),
}))

export const accountRelations = relations(accounts, ({ one }) => ({
  user: one(users, { fields: [accounts.userId], references: [users.id] }),
}))
