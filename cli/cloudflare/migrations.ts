import { readdirSync } from 'node:fs'
import { type Database, OWN_SCHEMA, refuseIfHalfRestored, tablesIn } from './database.ts'

export interface Applied {
  readonly name: string
  /** In UTC, as SQLite writes it. */
  readonly applied_at: string
}

export const APPLIED = 'select name, applied_at from d1_migrations order by id'

const migrationsIn = (folder: string): string[] =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.sql'))
    .sort()

export async function appliedTo(database: Database): Promise<Applied[]> {
  return tablesIn(await database.query(OWN_SCHEMA)).includes('d1_migrations') ? database.query(APPLIED) : []
}

export const pendingAfter = (applied: readonly Applied[], folder: string): string[] =>
  migrationsIn(folder).filter((known) => !applied.some(({ name }) => name === known))

export function refuseIfNewer(what: string, applied: readonly Applied[], folder: string): void {
  const known = migrationsIn(folder)
  const unknown = applied.find(({ name }) => !known.includes(name))
  if (!unknown) return
  throw new Error(`${what} is from a newer version of Roundcall: it has ${unknown.name}. Use that version.`)
}

/** Returns only when the database has every migration of this version, and no other. */
export async function migrate(database: Database, folder: string): Promise<void> {
  await refuseIfHalfRestored(database)
  refuseIfNewer(`The database ${database.binding}`, await appliedTo(database), folder)
  const pending = async (): Promise<string> => pendingAfter(await appliedTo(database), folder).join(', ')
  const before = await pending()
  if (!before) return
  console.log(`Migrating ${database.binding}: ${before}`)
  await database.applyMigrations()
  const left = await pending()
  if (left) throw new Error(`${database.binding} still lacks ${left}.`)
}
