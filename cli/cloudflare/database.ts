import type { Account } from './account.ts'
import type { Binding } from './bindings.ts'
import type { Project } from './project.ts'
import { wrangler, wranglerJson } from './wrangler.ts'

/** A D1 database on Cloudflare, or that of `npm run dev`. */
export interface Database extends Binding {
  /** The most SQL to import at once. */
  readonly importBytes: number
  query<Row>(sql: string): Promise<Row[]>
  exportTo(file: string): Promise<unknown>
  /** Whole or not at all. */
  importFrom(file: string): Promise<unknown>
  /** Asks nothing. Wrangler can end well without having applied everything, so use `migrate`, which looks. */
  applyMigrations(): Promise<unknown>
}

export interface RemoteDatabase extends Database {
  readonly id: string
  readonly createdAt: Date
  readonly region?: string
}

type Answers<Row> = [{ results: Row[]; meta: { served_by_region?: string } }]

const throughWrangler = (project: Project, binding: string, where: '--local' | '--remote') => ({
  exportTo: (file: string) => wrangler(project, ['d1', 'export', binding, where, '-y', `--output=${file}`]),
  importFrom: (file: string) => wrangler(project, ['d1', 'execute', binding, where, '-y', `--file=${file}`]),
  applyMigrations: () => wrangler(project, ['d1', 'migrations', 'apply', binding, where, '--force']),
})

export const localDatabases = (project: Project): Database[] =>
  project.bindings.map((block) => ({
    ...block,
    ...throughWrangler(project, block.binding, '--local'),
    // Here wrangler holds the whole file in memory, several times over.
    importBytes: 20_000_000,
    async query<Row>(sql: string) {
      const args = ['d1', 'execute', block.binding, '--local', `--command=${sql}`]
      return (await wranglerJson<Answers<Row>>(project, args))[0].results
    },
  }))

export async function findDatabase(
  project: Project,
  account: Account,
  block: Binding,
): Promise<RemoteDatabase | undefined> {
  const path = `/d1/database/${encodeURIComponent(block.id ?? block.name)}`
  const found = await account.find<{ uuid: string; created_at: string }>(path)
  if (!found) return undefined
  const run = async <Row>(sql: string): Promise<Answers<Row>[0]> =>
    (await account.post<Answers<Row>>(`/d1/database/${found.uuid}/query`, { sql }))[0]
  return {
    ...block,
    ...throughWrangler(project, block.binding, '--remote'),
    id: found.uuid,
    createdAt: new Date(found.created_at),
    region: (await run('select 1')).meta.served_by_region?.toLowerCase(),
    // D1 takes a file of 5 GB, but is reported to run out of memory or lose the connection on large ones.
    importBytes: 200_000_000,
    query: async <Row>(sql: string) => (await run<Row>(sql)).results,
  }
}

/** D1 and SQLite have tables of their own, which nobody else may touch. */
export const OWN_SCHEMA = `select type, name, sql from sqlite_master
  where sql is not null and name not glob 'sqlite_*' and name not glob '_cf_*'`

export interface SchemaEntry {
  readonly type: 'table' | 'index' | 'view' | 'trigger'
  readonly name: string
  readonly sql: string
}

export const tablesIn = (schema: readonly SchemaEntry[]): string[] =>
  schema.filter(({ type }) => type === 'table').map(({ name }) => name)

/** The further databases in which the directory of the central one has tournaments. It reads the whole directory. */
export async function homesListedIn(query: Database['query']): Promise<string[]> {
  const columns = await query<{ name: string }>('pragma table_info(tournaments)')
  if (!columns.some(({ name }) => name === 'home')) return []
  const rows = await query<{ home: string }>('select distinct home from tournaments where home is not null')
  return rows.map(({ home }) => home)
}

/** Between the parts of a large restore every table has this before its name, so the app never sees half the rows. */
export const HIDDEN = 'restoring_'

export async function refuseIfHalfRestored(database: Database): Promise<void> {
  if (!tablesIn(await database.query(OWN_SCHEMA)).some((name) => name.startsWith(HIDDEN))) return
  throw new Error(`A restore of ${database.binding} has not finished. Run \`npm run restore\` again.`)
}
