import type { BatchItem } from 'drizzle-orm/batch'
import { type DrizzleD1Database, drizzle } from 'drizzle-orm/d1'
import type { Env } from './env'

export type Database = DrizzleD1Database
export type Statement = BatchItem<'sqlite'>

export const database = (binding: D1Database): Database => drizzle(binding, { casing: 'snake_case' })

/** Where one tournament's rows are kept: a database, and the id that they carry. */
export interface TournamentStore {
  readonly db: Database
  readonly id: string
}

export const storeOf = (env: Env, id: string): TournamentStore => ({ db: database(env.DB), id })
