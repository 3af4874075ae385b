import { closeSync, openSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { type Database, HIDDEN, OWN_SCHEMA, type SchemaEntry, tablesIn } from '../cloudflare/database.ts'
import { identifier, schemaOf } from './sql.ts'
import { statementsFor } from './statements.ts'

export async function holdsData(database: Database): Promise<boolean> {
  const tables = tablesIn(await database.query(OWN_SCHEMA)).filter((name) => name !== 'd1_migrations')
  const tests = tables.map((name) => `exists (select 1 from ${identifier(name)})`)
  return tables.length > 0 && (await database.query(`select 1 where ${tests.join(' or ')}`)).length > 0
}

const dropAll = (schema: readonly SchemaEntry[]): string[] =>
  schema
    .filter(({ type }) => type === 'table' || type === 'view')
    .map(({ type, name }) => `drop ${type} ${identifier(name)}`)

const rename = (from: string, to: string): string => `alter table ${identifier(from)} rename to ${identifier(to)}`

/** Writes the file as the statements come, so that memory holds one at a time. */
function writePart(file: string, statements: Iterable<string>): void {
  const descriptor = openSync(file, 'w')
  try {
    // D1 knows an import by its digest, and this one must run even if an equal one has run before.
    writeFileSync(descriptor, `-- ${crypto.randomUUID()}\n`)
    for (const statement of statements) writeFileSync(descriptor, `${statement};\n`)
  } finally {
    closeSync(descriptor)
  }
}

/**
 * Replaces all that the database holds by an SQLite file's content, or by nothing. One import does it whole or not at
 * all. A copy that needs several has its tables hidden between them.
 */
export async function replace(database: Database, file: string | undefined, scratch: string): Promise<void> {
  using copy = new DatabaseSync(file ?? ':memory:', { readOnly: file !== undefined })
  const tables = tablesIn(schemaOf(copy))
  const { first, rows, last } = statementsFor(copy)
  const remaining = rows[Symbol.iterator]()
  let next = remaining.next()

  function* part(opening: readonly string[]): Generator<string> {
    yield* opening
    for (let bytes = 0; !next.done && bytes < database.importBytes; next = remaining.next()) {
      bytes += Buffer.byteLength(next.value)
      yield next.value
    }
    yield* next.done ? last : tables.map((name) => rename(name, HIDDEN + name))
  }

  const sqlFile = join(scratch, 'import.sql')
  let opening = [...dropAll(await database.query(OWN_SCHEMA)), ...first]
  do {
    writePart(sqlFile, part(opening))
    await database.importFrom(sqlFile)
    opening = tables.map((name) => rename(HIDDEN + name, name))
  } while (!next.done)
}
