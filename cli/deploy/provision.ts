import { findDatabase, type RemoteDatabase } from '../cloudflare/database.ts'
import type { Site } from '../cloudflare/site.ts'
import { wrangler } from '../cloudflare/wrangler.ts'
import type { Placement } from './region.ts'

async function createQueues({ project, account }: Site): Promise<void> {
  for (const { queue } of project.config.queues.consumers ?? []) {
    if ((await account.find<object[]>(`/queues?name=${queue}`))?.length) continue
    console.log(`Creating the queue ${queue}`)
    await wrangler(project, ['queues', 'create', queue])
  }
}

async function createDatabases(site: Site, region: string | undefined): Promise<RemoteDatabase[]> {
  const { project, account } = site
  const created: RemoteDatabase[] = []
  for (const block of site.missing) {
    console.log(`Creating the database ${block.name}`)
    const location = region ? [`--location=${region}`] : []
    await wrangler(project, ['d1', 'create', block.name, '--no-update-config', ...location])
    const database = await findDatabase(project, account, block)
    if (!database) throw new Error(`The database ${block.name} was not created.`)
    if (region && database.region && database.region !== region) {
      console.warn(`Warning: Cloudflare placed ${block.binding} in ${database.region}, not in ${region}.`)
    }
    created.push(database)
  }
  return created
}

/** Creates the queues and databases that the account lacks. The new databases have no tables yet. */
export async function provision(site: Site, placement: Placement): Promise<Site> {
  await createQueues(site)
  const all = [...site.databases, ...(await createDatabases(site, placement.databases))]
  const databases = site.project.bindings.flatMap(({ binding }) => all.filter((one) => one.binding === binding))
  return { ...site, databases, missing: [] }
}
