// `npm run backup`: copies every database of the site into one folder.
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { CENTRAL } from '../cloudflare/bindings.ts'
import { runCommand } from '../cloudflare/command.ts'
import { type Database, localDatabases, refuseIfHalfRestored } from '../cloudflare/database.ts'
import { appliedTo } from '../cloudflare/migrations.ts'
import { type Project, readProject, SITE_OPTIONS } from '../cloudflare/project.ts'
import { readSite, refuseIfDeleted } from '../cloudflare/site.ts'
import { placeOf, writeBackup } from './folder.ts'

const USAGE = 'npm run backup -- [FOLDER] [--local]\nSee docs/hosting.md.'

const OPTIONS = { ...SITE_OPTIONS, local: { type: 'boolean' }, help: { type: 'boolean', short: 'h' } } as const

async function remoteDatabases(project: Project): Promise<readonly Database[]> {
  const site = await readSite(project)
  await refuseIfDeleted(site)
  return site.databases
}

await runCommand('No backup was made.', async (args) => {
  const { values: options, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true })
  if (options.help) return console.log(USAGE)
  const time = new Date().toISOString().replace(/:|\.\d+/g, '')
  const [folder = join('backups', time), another] = positionals
  if (another) throw new Error(USAGE)
  const project = readProject(options)
  const databases: Database[] = []
  // A database that waits for its first deploy holds nothing.
  for (const database of options.local ? localDatabases(project) : await remoteDatabases(project)) {
    await refuseIfHalfRestored(database)
    if ((await appliedTo(database)).length > 0) databases.push(database)
  }
  if (databases[0]?.binding !== CENTRAL)
    throw new Error(`${CENTRAL} has no tables yet, so there is nothing to back up.`)
  await writeBackup(databases, folder, placeOf(project, options.local))
  console.log(`The backup is in ${folder}. It holds password hashes and sessions, so keep it private.`)
})
