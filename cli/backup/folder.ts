// A backup is a folder with an SQLite file for each database, and a list of them that is written last.
import { createHash } from 'node:crypto'
import { createReadStream, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { z } from 'zod'
import { type Database, OWN_SCHEMA, type SchemaEntry } from '../cloudflare/database.ts'
import type { Project } from '../cloudflare/project.ts'
import { mendLineBreaks } from './line-breaks.ts'
import { readExport } from './read-export.ts'
import { schemaOf } from './sql.ts'

const LIST = 'backup.json'
const FORMAT = 1

const listSchema = z.object({
  format: z.number(),
  takenAt: z.string(),
  place: z.string().optional(),
  databases: z.array(z.object({ binding: z.string().regex(/^\w+$/), name: z.string(), sha256: z.string() })).min(1),
})

type List = z.infer<typeof listSchema>

/** One database of a backup. */
export interface Copy {
  readonly binding: string
  readonly file: string
}

export interface Backup {
  readonly description: string
  readonly copies: readonly Copy[]
}

export const namesOf = (databases: readonly { name: string }[]): string =>
  databases.map(({ name }) => `"${name}"`).join(', ')

/** Where databases are, as it is said after their names. */
export const placeOf = ({ worker }: Project, isLocal = false): string =>
  isLocal ? 'of `npm run dev`' : `of ${worker} on Cloudflare`

const fileOf = (folder: string, binding: string): string => join(folder, `${binding}.sqlite`)

async function digestOf(file: string): Promise<string> {
  const hash = createHash('sha256')
  for await (const chunk of createReadStream(file)) hash.update(chunk)
  return hash.digest('hex')
}

/** An export ends with the indexes, so one that is cut short between two statements lacks at least the last. */
export function refuseIfCutShort(what: string, copy: DatabaseSync, whole: readonly SchemaEntry[]): void {
  const present = schemaOf(copy).map(({ name }) => name)
  const lacking = whole.find(({ name }) => !present.includes(name))
  if (lacking) throw new Error(`${what} is cut short: it lacks the ${lacking.type} ${lacking.name}.`)
}

async function copyDatabase(database: Database, file: string): Promise<void> {
  const exported = `${file}.sql`
  using copy = new DatabaseSync(file, { enableForeignKeyConstraints: false })
  try {
    await database.exportTo(exported)
    await readExport(exported, copy)
  } finally {
    rmSync(exported, { force: true })
  }
  refuseIfCutShort(`The export of ${database.binding}`, copy, await database.query(OWN_SCHEMA))
  await mendLineBreaks(copy, database)
}

/** The central database must come first. Its directory is then behind the others, if anything, which mends itself. */
export async function writeBackup(databases: readonly Database[], folder: string, place: string): Promise<void> {
  mkdirSync(folder, { recursive: true })
  if (readdirSync(folder).length > 0) throw new Error(`${folder} is not empty. Name a new folder.`)
  // It holds password hashes and sessions, and may lie in a clone.
  writeFileSync(join(folder, '.gitignore'), '*\n')
  const list: List = { format: FORMAT, takenAt: new Date().toISOString(), place, databases: [] }
  for (const database of databases) {
    const { binding, name } = database
    console.log(`Exporting ${binding}, which answers nothing meanwhile`)
    await copyDatabase(database, fileOf(folder, binding))
    list.databases.push({ binding, name, sha256: await digestOf(fileOf(folder, binding)) })
  }
  writeFileSync(join(folder, LIST), `${JSON.stringify(list, null, 2)}\n`)
}

function readList(folder: string): List {
  const file = join(folder, LIST)
  if (!existsSync(file)) throw new Error(`${folder} has no ${LIST}. It is not a backup, or one that was cut short.`)
  const text = readFileSync(file, 'utf8')
  if (Number(text.match(/"format": *(\d+)/)?.[1]) > FORMAT) {
    throw new Error('The backup is from a newer version of Roundcall. Use that version.')
  }
  try {
    return listSchema.parse(JSON.parse(text))
  } catch {
    throw new Error(`${file} is cut short or damaged.`)
  }
}

/** Throws unless every file is as it was written. */
export async function readBackup(folder: string): Promise<Backup> {
  const { takenAt, place = 'of an unknown site', databases } = readList(folder)
  const copies = databases.map((database) => ({ ...database, file: fileOf(folder, database.binding) }))
  for (const { file, sha256 } of copies) {
    if (!existsSync(file)) throw new Error(`The backup is cut short: it lacks ${file}.`)
    if ((await digestOf(file)) !== sha256) throw new Error(`${file} is cut short or damaged.`)
  }
  return { description: `the backup of ${takenAt} from ${namesOf(databases)} ${place}`, copies }
}
