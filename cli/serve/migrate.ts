import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Miniflare } from 'miniflare'

type Database = Awaited<ReturnType<Miniflare['getD1Database']>>

/** The table in which wrangler keeps the same list. */
const CREATE_LIST = `create table if not exists d1_migrations (
  id integer primary key autoincrement, name text unique, applied_at timestamp default current_timestamp not null)`

/** Applies each new migration whole or not at all. */
export async function migrate(db: Database, folder: string): Promise<void> {
  await db.prepare(CREATE_LIST).run()
  const applied = (await db.prepare('select name from d1_migrations').raw<[string]>()).flat()
  const known = (await readdir(folder)).filter((name) => name.endsWith('.sql')).sort()
  if (applied.some((name) => !known.includes(name))) {
    throw new Error('This data folder was written by a newer version of Roundcall. Start that version instead.')
  }
  for (const name of known.filter((name) => !applied.includes(name))) {
    const statements = (await readFile(join(folder, name), 'utf8')).split('--> statement-breakpoint')
    const noted = db.prepare('insert into d1_migrations (name) values (?)').bind(name)
    await db.batch([...statements.map((statement) => db.prepare(statement)), noted])
  }
}
