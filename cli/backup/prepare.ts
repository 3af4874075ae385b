// All that can be wrong with a backup is found here, on this computer, before any database is touched.
import { chmodSync, copyFileSync, existsSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { CENTRAL } from '../cloudflare/bindings.ts'
import { homesListedIn, type SchemaEntry, tablesIn } from '../cloudflare/database.ts'
import { APPLIED, type Applied, pendingAfter, refuseIfNewer } from '../cloudflare/migrations.ts'
import type { Project } from '../cloudflare/project.ts'
import { type Backup, type Copy, readBackup, refuseIfCutShort } from './folder.ts'
import { readExport } from './read-export.ts'
import { rowsOf, schemaOf } from './sql.ts'

type Target = Pick<Project, 'bindings' | 'migrationsFolder'>

const openCopy = (file: string): DatabaseSync => new DatabaseSync(file, { enableForeignKeyConstraints: false })

const appliedIn = (copy: DatabaseSync): Applied[] =>
  tablesIn(schemaOf(copy)).includes('d1_migrations') ? rowsOf(copy, APPLIED) : []

function schemaAfter(applied: readonly Applied[], folder: string): SchemaEntry[] {
  using empty = openCopy(':memory:')
  for (const { name } of applied) empty.exec(readFileSync(join(folder, name), 'utf8'))
  return schemaOf(empty)
}

/** The file of a plain `wrangler d1 export`, taken as a backup of the central database. */
async function fromExport(path: string, { migrationsFolder }: Target, scratch: string): Promise<Backup> {
  if (!path.endsWith('.sql')) throw new Error(`${path} is neither a backup's folder nor an export ending in .sql.`)
  const file = join(scratch, 'export.sqlite')
  using copy = openCopy(file)
  await readExport(path, copy)
  const applied = appliedIn(copy)
  if (applied.length === 0) throw new Error(`${path} is cut short, or is not an export of Roundcall.`)
  refuseIfNewer(path, applied, migrationsFolder)
  refuseIfCutShort(path, copy, schemaAfter(applied, migrationsFolder))
  const [home] = await homesListedIn(async (sql) => rowsOf(copy, sql))
  if (home) throw new Error(`${path} is only a part of its site: it lists tournaments that are in ${home}.`)
  return { description: path, copies: [{ binding: CENTRAL, file }] }
}

/** The backup itself is never changed. */
function migrated(original: Copy, { migrationsFolder }: Target, scratch: string): Copy {
  using readOnly = new DatabaseSync(original.file, { readOnly: true })
  const applied = appliedIn(readOnly)
  refuseIfNewer('The backup', applied, migrationsFolder)
  const pending = pendingAfter(applied, migrationsFolder)
  if (pending.length === 0) return original
  console.log(`Migrating a copy of the backup's ${original.binding}: ${pending.join(', ')}`)
  const file = join(scratch, `${original.binding}.sqlite`)
  copyFileSync(original.file, file)
  chmodSync(file, 0o600)
  using copy = openCopy(file)
  for (const name of pending) {
    copy.exec(`begin; ${readFileSync(join(migrationsFolder, name), 'utf8')}\n; commit`)
    copy.prepare('insert into d1_migrations (name) values (?)').run(name)
  }
  return { ...original, file }
}

/** Gives a whole backup for this project's bindings, with this version's tables. `scratch` is a folder to work in. */
export async function prepareBackup(path: string, target: Target, scratch: string): Promise<Backup> {
  if (!existsSync(path)) throw new Error(`${path} does not exist.`)
  const backup = statSync(path).isDirectory() ? await readBackup(path) : await fromExport(path, target, scratch)
  const lacking = backup.copies.find(({ binding }) => !target.bindings.some((block) => block.binding === binding))
  if (lacking) throw new Error(`The backup has ${lacking.binding} and wrangler.toml lacks it. Add a block for it.`)
  return { ...backup, copies: backup.copies.map((copy) => migrated(copy, target, scratch)) }
}
