import { isUtf8 } from 'node:buffer'
import type { DatabaseSync } from 'node:sqlite'
import { OWN_SCHEMA, type SchemaEntry } from '../cloudflare/database.ts'

export const identifier = (name: string): string => `"${name.replaceAll('"', '""')}"`

/** Wrangler looks for these in a file before it knows what is quoted, and SQLite stops reading at a zero byte. */
const UNSAFE_IN_QUOTES = /[\p{Cc};]|TRANSACTION/u

/** Any bytes as text, on one line, in at most twice their size and 20 bytes more. */
export function textLiteral(bytes: Buffer): string {
  const text = bytes.toString()
  if (!isUtf8(bytes) || UNSAFE_IN_QUOTES.test(text)) return `cast(x'${bytes.toString('hex')}' as text)`
  return `'${text.replaceAll("'", "''")}'`
}

export const rowsOf = <Row>(copy: DatabaseSync, sql: string): Row[] => copy.prepare(sql).all() as Row[]

export const schemaOf = (copy: DatabaseSync): SchemaEntry[] => rowsOf(copy, OWN_SCHEMA)

export interface Column {
  /** Quoted for SQL. */
  readonly name: string
  readonly isKey: boolean
}

export const columnsOf = (copy: DatabaseSync, table: string): Column[] =>
  rowsOf<{ name: string; pk: number }>(copy, `pragma table_info(${identifier(table)})`).map(({ name, pk }) => ({
    name: identifier(name),
    isKey: pk > 0,
  }))
