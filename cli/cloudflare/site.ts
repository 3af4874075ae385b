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

const liveBindings = async (project: Project, account: Account): Promise<LiveBinding[]> =>
  (await account.find<{ bindings: LiveBinding[] }>(`${scriptPath(project)}/settings`))?.bindings ?? []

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

/** Only a central database holds accounts. */
async function refuseAnotherSitesDatabase(database: RemoteDatabase): Promise<void> {
  if (database.binding === CENTRAL || !tablesIn(await database.query(OWN_SCHEMA)).includes('users')) return
  if ((await database.query('select 1 from users limit 1')).length === 0) return
  throw new Error(`${database.binding} names "${database.name}", which holds a site's accounts. Choose a new name.`)
}

/** Changes nothing. Throws if wrangler.toml and the account disagree about the databases. */
export async function readSite(project: Project): Promise<Site> {
  const account = await openAccount(project)
  const databases: RemoteDatabase[] = []
  const missing: Binding[] = []
  for (const block of project.bindings) {
    const database = await findDatabase(project, account, block)
    if (database) databases.push(database)
    else if (block.id) throw new Error(`The account has no database with the database_id of ${block.binding}.`)
    else missing.push(block)
  }
  const site = { project, account, live: await liveBindings(project, account), databases, missing }
  await refuseToLoseDatabases(site)
  for (const database of databases) await refuseAnotherSitesDatabase(database)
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
