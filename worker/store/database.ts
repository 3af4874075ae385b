import type { BatchItem } from 'drizzle-orm/batch'
import { type DrizzleD1Database, drizzle } from 'drizzle-orm/d1'

export type Database = DrizzleD1Database
export type Statement = BatchItem<'sqlite'>

export const database = (binding: D1Database): Database => drizzle(binding, { casing: 'snake_case' })

/** Where one tournament's rows are kept. */
export interface Shelf {
  readonly db: Database
  readonly id: string
}
