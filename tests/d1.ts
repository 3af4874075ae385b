import { readdirSync, readFileSync } from 'node:fs'
import type { Miniflare } from 'miniflare'
import { unstable_splitSqlQuery } from 'wrangler'

/** Keeps miniflare on loopback, and from calling out. */
export const OFFLINE = { host: '127.0.0.1', port: 0, cf: false, telemetry: { enabled: false } }

export const MIGRATIONS = readdirSync('migrations').filter((name) => name.endsWith('.sql'))

const TEXT_COLUMNS = 'id status slug created_at updated_at name overview visibility search_text'.split(' ')

const MAX_STATEMENT_BYTES = 100_000

/** One of miniflare's databases, with the import and export of Cloudflare's API. */
export class D1 {
  constructor(readonly binding: () => ReturnType<Miniflare['getD1Database']>) {}

  /** Whole or not at all. Gives the last statement's rows. */
  async run(sql: string) {
    const statements = unstable_splitSqlQuery(sql)
    if (statements.some((one) => Buffer.byteLength(one) > MAX_STATEMENT_BYTES)) throw new Error('statement too long')
    const db = await this.binding()
    return (await db.batch(statements.map((one) => db.prepare(one)))).at(-1).results
  }

  async insert(table: string, row: object) {
    const sql = `insert into ${table} (${Object.keys(row)}) values (${Object.keys(row).map(() => '?')})`
    await (await this.binding())
      .prepare(sql)
      .bind(...Object.values(row))
      .run()
  }

  /** What `wrangler d1 export --local` writes. */
  async export(): Promise<string> {
    const [lines] = await (await this.binding()).prepare('PRAGMA miniflare_d1_export(?,?,?);').bind(0, 0).raw()
    return lines.join('\n')
  }

  async tables(): Promise<string[]> {
    const own = "type = 'table' and name not glob 'sqlite_*' and name not glob '_cf_*'"
    return (await this.run(`select name from sqlite_master where ${own} order by name`)).map(({ name }) => name)
  }

  /** Every table's rows in their order, but for the times at which it was migrated. */
  async content() {
    const tables = await this.tables()
    const db = await this.binding()
    const select = (table) => db.prepare(`select ${table === 'd1_migrations' ? 'name' : '*'} from ${table} not indexed`)
    const answers = tables.length > 0 ? await db.batch(tables.map(select)) : []
    return Object.fromEntries(tables.map((table, index) => [table, answers[index].results]))
  }

  async migrate(names = MIGRATIONS) {
    await this.run(`create table if not exists d1_migrations (id integer primary key autoincrement, name text unique,
      applied_at timestamp default current_timestamp not null)`)
    for (const name of names) {
      await this.run(
        `${readFileSync(`migrations/${name}`, 'utf8')}\ninsert into d1_migrations (name) values ('${name}')`,
      )
    }
  }
}

/** A row of the directory. */
export const tournamentIn = (home: string) => ({
  ...Object.fromEntries(TEXT_COLUMNS.map((column) => [column, home])),
  revision: 1,
  log_length: 0,
  home,
})

export const club = (id: string, about = '') => ({ id, slug: id, name: id, about, created_at: '2026-12-01' })
