import type { BatchItem } from 'drizzle-orm/batch'
import { type DrizzleD1Database, drizzle } from 'drizzle-orm/d1'
import type { Env } from './env'

export type Database = DrizzleD1Database<Record<string, unknown>>
export type Statement = BatchItem<'sqlite'>

export const database = (binding: D1Database, schema?: Record<string, unknown>): Database =>
  drizzle(binding, { casing: 'snake_case', schema })

/** Where one tournament's rows are kept: a database, and the id that they carry. */
export interface TournamentStore {
  readonly db: Database
  readonly id: string
  /** The name of that database's binding, or null if it is the central one. */
  readonly home: string | null
  /** Holds the accounts, clubs, roles and phone codes, and the directory of all tournaments. */
  readonly central: Database
}

/** The databases besides the central one, by the names of their bindings. */
export const furtherDatabases = (env: Env): Map<string, D1Database> =>
  new Map(Object.entries(env).filter(([name]) => /^DB_\d+$/.test(name)))

export function storeIn(env: Env, home: string | null, id: string): TournamentStore {
  const binding = home === null ? env.DB : furtherDatabases(env).get(home)
  if (!binding) throw new Error(`The tournament is in the database ${home}, which wrangler.toml does not name`)
  return { db: database(binding), id, home, central: database(env.DB) }
}

/** The bytes that a database holds. The query also fails if it has no tables yet. */
export const sizeOf = async (binding: D1Database): Promise<number> =>
  (await binding.prepare('select 1 from tournaments limit 1').run()).meta.size_after
