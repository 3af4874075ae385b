import { type Account, openAccount } from './account.ts'
import { type Binding, CENTRAL, isUsedByWorker } from './bindings.ts'
import { findDatabase, homesListedIn, OWN_SCHEMA, type RemoteDatabase, tablesIn } from './database.ts'
import type { Project } from './project.ts'

/** A binding of the deployed Worker. A database has an `id`, and a variable a `text`. */
interface LiveBinding {
  readonly type: string
  readonly name: string
  readonly id?: string
  readonly text?: string
}

/** What the account has of a project. */
export interface Site {
  readonly project: Project
  readonly account: Account
  /** Empty before the first deploy. */
  readonly live: readonly LiveBinding[]
  /** Those of the project that exist, the central one first. */
  readonly databases: readonly RemoteDatabase[]
  readonly missing: readonly Binding[]
}

export const scriptPath = (project: Project): string => `/workers/scripts/${project.worker}`

const liveBindings = async (worker: string, account: Account): Promise<LiveBinding[]> =>
  (await account.find<{ bindings: LiveBinding[] }>(`/workers/scripts/${worker}/settings`))?.bindings ?? []

export const isLive = (site: Site, binding: string): boolean =>
  site.live.some(({ type, name }) => type === 'd1' && name === binding)

const blockFor = (binding: string, name = '…'): string =>
  `\n\n[[d1_databases]]\nbinding = "${binding}"\ndatabase_name = "${name}"\nmigrations_dir = "migrations"`

/** Each database of the live site must stay under its binding, since the directory finds tournaments by that name. */
async function refuseToLoseDatabases({ project, account, live, databases }: Site): Promise<void> {
  for (const { name: binding, id } of live.filter(({ type, name }) => type === 'd1' && isUsedByWorker(name))) {
    if (databases.some((database) => database.binding === binding && database.id === id)) continue
    const inUse = await account.find<{ name: string }>(`/d1/database/${id}`)
    const isNamed = project.bindings.some((other) => other.binding === binding)
    if (isNamed && !inUse) continue
    const fault = isNamed
      ? `wrangler.toml points ${binding} at another database than the live site does`
      : `The live site has ${binding} and wrangler.toml lacks it`
    throw new Error(`${fault}, so its tournaments would vanish. It needs this block:${blockFor(binding, inUse?.name)}`)
  }
}

/** `--name` chooses another Worker but the same databases, and two Workers' objects would overwrite each other. */
async function refuseIfAnotherWorkerUses(
  newcomers: readonly RemoteDatabase[],
  { project, account }: Site,
): Promise<void> {
  if (newcomers.length === 0) return
  for (const { id: worker } of (await account.find<{ id: string }[]>('/workers/scripts')) ?? []) {
    const bindings = await liveBindings(worker, account)
    const used = newcomers.find((database) => bindings.some(({ id }) => id === database.id))
    if (!used) continue
    throw new Error(
      `The database "${used.name}" belongs to the Worker "${worker}". ` +
        `Give "${project.worker}" a database_name of its own for ${used.binding}.`,
    )
  }
}

/** Whether the backup that is being restored has this tournament under this binding. */
export type IsInBackup = (binding: string, id: string) => boolean

async function someIdsIn(database: RemoteDatabase, table: string): Promise<string[]> {
  if (!tablesIn(await database.query(OWN_SCHEMA)).includes(table)) return []
  return (await database.query<{ id: string }>(`select id from ${table} limit 20`)).map(({ id }) => id)
}

async function isInDirectory({ databases }: Site, binding: string, ids: readonly string[]): Promise<boolean> {
  const central = databases.find((database) => database.binding === CENTRAL)
  const list = ids.map((id) => `'${id.replaceAll("'", "''")}'`).join()
  const rows = await central?.query<{ home?: string }>(`select * from tournaments where id in (${list})`)
  return rows?.some(({ home }) => home === binding) ?? false
}

/** A further database may hold the site's own tournaments already: its binding was lost, or a restore was cut short. */
async function refuseAnotherSitesData(database: RemoteDatabase, site: Site, isInBackup?: IsInBackup): Promise<void> {
  const { binding, name } = database
  if (binding === CENTRAL) return
  const refusal = (data: string): Error =>
    new Error(`${binding} names "${name}", which holds ${data}. Choose a new name.`)
  if ((await someIdsIn(database, 'users')).length > 0) throw refusal("a site's accounts")
  const ids = isLive(site, CENTRAL) ? await someIdsIn(database, 'tournaments') : []
  if (ids.length === 0 || ids.some((id) => isInBackup?.(binding, id))) return
  if (!(await isInDirectory(site, binding, ids))) throw refusal("another site's tournaments")
}

/** Changes nothing. Throws if wrangler.toml and the account disagree about the databases. */
export async function readSite(project: Project, isInBackup?: IsInBackup): Promise<Site> {
  const account = await openAccount(project)
  const databases: RemoteDatabase[] = []
  const missing: Binding[] = []
  for (const block of project.bindings) {
    const database = await findDatabase(project, account, block)
    if (database) databases.push(database)
    else if (block.id) throw new Error(`The account has no database with the database_id of ${block.binding}.`)
    else missing.push(block)
  }
  const site = { project, account, live: await liveBindings(project.worker, account), databases, missing }
  await refuseToLoseDatabases(site)
  const newcomers = databases.filter((database) => !site.live.some(({ id }) => id === database.id))
  await refuseIfAnotherWorkerUses(newcomers, site)
  for (const database of newcomers) await refuseAnotherSitesData(database, site, isInBackup)
  return site
}

/** Only a restore may put an empty database in the place of one that the site had. */
export async function refuseIfDeleted(site: Site): Promise<void> {
  const gone = site.missing.find(({ binding }) => isLive(site, binding))
  if (gone) throw new Error(`The live site's ${gone.binding} has been deleted. Bring it back with \`npm run restore\`.`)
  const central = site.databases.find(({ binding }) => binding === CENTRAL)
  if (!central || isLive(site, CENTRAL)) return
  // The Worker was deleted or renamed, so only the directory knows which databases the site had.
  const lost = (await homesListedIn(central.query)).find((home) => !site.databases.some((one) => one.binding === home))
  if (lost)
    throw new Error(`The site has tournaments in ${lost}, which would vanish. Name that database in wrangler.toml.`)
}
