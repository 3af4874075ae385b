import { DatabaseSync } from 'node:sqlite'
import { CENTRAL } from '../cloudflare/bindings.ts'
import type { Database } from '../cloudflare/database.ts'
import { appliedTo, refuseIfNewer } from '../cloudflare/migrations.ts'
import type { Project } from '../cloudflare/project.ts'
import { type IsInBackup, refuseIfDeleted, type Site } from '../cloudflare/site.ts'
import { wranglerJson } from '../cloudflare/wrangler.ts'
import { prepareBackup } from './prepare.ts'
import { replace } from './replace.ts'

/** What a site goes back to. Making one checks it, and changes nothing. */
export interface Source {
  readonly description: string
  /** By binding. A database that was added later has none. */
  readonly restorers: ReadonlyMap<string, (database: Database) => Promise<void>>
  readonly isInBackup?: IsInBackup
}

export async function backupAt(path: string, project: Project, scratch: string): Promise<Source> {
  const { description, copies } = await prepareBackup(path, project, scratch)
  const restorer = (file: string) => (database: Database) => replace(database, file, scratch)
  const isInBackup: IsInBackup = (binding, id) => {
    const file = copies.find((copy) => copy.binding === binding)?.file
    if (!file) return false
    using copy = new DatabaseSync(file, { readOnly: true })
    return copy.prepare('select 1 from tournaments where id = ?').get(id) !== undefined
  }
  return { description, restorers: new Map(copies.map(({ binding, file }) => [binding, restorer(file)])), isInBackup }
}

/** Without its zone, a time would mean another moment on another computer. */
export function parseMoment(text: string): Date {
  const moment = new Date(text)
  const isWhole = /^\d{4}-\d\d-\d\dT\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)$/.test(text)
  if (isWhole && moment < new Date()) return moment
  throw new Error(`--at takes a past time with its zone, such as 2026-12-01T18:00:00Z, not "${text}".`)
}

/** Finds every database's bookmark first, so that none goes back unless all can. */
export async function timeTravelTo(moment: Date, site: Site): Promise<Source> {
  await refuseIfDeleted(site)
  const { project } = site
  const time = moment.toISOString()
  const existing = site.databases.filter(({ createdAt }) => createdAt <= moment)
  if (existing[0]?.binding !== CENTRAL) throw new Error(`The site did not exist at ${time}.`)
  const restorers = new Map<string, () => Promise<void>>()
  for (const database of existing) {
    const { binding } = database
    const appliedThen = (await appliedTo(database)).filter(({ applied_at }) => new Date(`${applied_at}Z`) <= moment)
    refuseIfNewer(`${binding} at ${time}`, appliedThen, project.migrationsFolder)
    const travel = <Answer>(step: string, option: string): Promise<Answer> =>
      wranglerJson(project, ['d1', 'time-travel', step, binding, option])
    const { bookmark } = await travel<{ bookmark: string }>('info', `--timestamp=${time}`)
    restorers.set(binding, async () => {
      const { previous_bookmark } = await travel<{ previous_bookmark: string }>('restore', `--bookmark=${bookmark}`)
      console.log(`${binding} was at the bookmark ${previous_bookmark}`)
    })
  }
  return { description: `the state at ${time}`, restorers }
}
