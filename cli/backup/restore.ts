// `npm run restore`: takes every database back, to a backup or with Time Travel, and then restarts the objects.
import { mkdtempDisposableSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { ask, canAsk, runCommand } from '../cloudflare/command.ts'
import { type Database, localDatabases } from '../cloudflare/database.ts'
import { migrate } from '../cloudflare/migrations.ts'
import { type Project, readProject, SITE_OPTIONS, type SiteOptions, siteArguments } from '../cloudflare/project.ts'
import { readSite, type Site } from '../cloudflare/site.ts'
import { provision } from '../deploy/provision.ts'
import { build, publish } from '../deploy/publish.ts'
import { placementOf, refuseUnknownRegion } from '../deploy/region.ts'
import { namesOf, placeOf } from './folder.ts'
import { holdsData, replace } from './replace.ts'
import { backupAt, parseMoment, type Source, timeTravelTo } from './source.ts'

const USAGE = `npm run restore -- BACKUP [--local] [--region REGION] [--overwrite] [--empty-others]
npm run restore -- --at TIME [--overwrite] [--empty-others]
See docs/hosting.md.`

const OPTIONS = {
  ...SITE_OPTIONS,
  at: { type: 'string' },
  local: { type: 'boolean' },
  region: { type: 'string' },
  overwrite: { type: 'boolean' },
  'empty-others': { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const

interface Restore {
  readonly project: Project
  readonly source: Source
  readonly scratch: string
  readonly options: SiteOptions & {
    readonly region?: string
    readonly local?: boolean
    readonly overwrite?: boolean
    readonly 'empty-others'?: boolean
  }
}

/** The restored directory would not know their tournaments, which nobody could then open or delete. */
function refuseOthers({ project, source, options }: Restore): void {
  const others = project.bindings.map(({ binding }) => binding).filter((binding) => !source.restorers.has(binding))
  if (others.length === 0 || options['empty-others']) return
  throw new Error(
    `wrangler.toml names other databases than ${source.description} has: it adds ${others.join(', ')}. ` +
      'If they were added later, pass --empty-others to empty them.',
  )
}

async function confirm({ project, source, options }: Restore, databases: readonly Database[]): Promise<void> {
  const filled: Database[] = []
  for (const database of databases) if (await holdsData(database)) filled.push(database)
  if (filled.length === 0) return
  console.log(`\nThis replaces everything in ${namesOf(filled)} ${placeOf(project, options.local)}`)
  console.log(`by ${source.description}.`)
  console.log('Every customer loses what came later, and access that was revoked since then comes back.')
  if (options.overwrite) return
  if (!canAsk()) throw new Error('Nothing was changed. Pass --overwrite to confirm.')
  if ((await ask(`Type "${project.worker}" to go on: `)) !== project.worker) throw new Error('Nothing was changed.')
}

/** The central database comes last, so that what the running site writes to its directory meanwhile is replaced too. */
async function restoreAll({ project, source, scratch }: Restore, databases: readonly Database[]): Promise<void> {
  for (const database of databases.toReversed()) {
    const restorer = source.restorers.get(database.binding)
    console.log(`${restorer ? 'Restoring' : 'Emptying'} ${database.binding}`)
    await (restorer ? restorer(database) : replace(database, undefined, scratch))
    await migrate(database, project.migrationsFolder)
  }
}

async function restoreLocal(restore: Restore): Promise<void> {
  refuseOthers(restore)
  const databases = localDatabases(restore.project)
  await confirm(restore, databases)
  await restoreAll(restore, databases)
  console.log('Restored. Start `npm run dev` again, since running objects remember the later state.')
}

const forShell = (word: string): string => (/^[\w=:./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`)

/** Without the options that chose the site, the command would aim at another one. */
function undoCommand({ project, options }: Restore): string {
  const site = siteArguments({ ...options, env: options.env ?? project.config.targetEnvironment })
  return ['npm run restore -- --at', new Date().toISOString(), ...site.map(forShell)].join(' ')
}

async function restoreRemote(restore: Restore, found: Site): Promise<void> {
  refuseOthers(restore)
  const placement = placementOf(found, restore.options.region)
  await build(restore.project, [])
  console.log('A restore ends by deploying the code of this clone.')
  await confirm(restore, found.databases)
  const site = await provision(found, placement)
  if (found.databases.length > 0) console.log(`To undo this: ${undoCommand(restore)}`)
  try {
    await restoreAll(restore, site.databases)
    console.log('Deploying, which restarts the objects')
    await publish(site, placement)
  } catch (error) {
    throw new Error(
      'The site may be partly restored. Mend the cause and run the same command again to finish it.\n' +
        'Keep the undo command of the first run: that of a later run leads to the partly restored site.',
      { cause: error },
    )
  }
  console.log('Restored. Access that was revoked since is back: see "After going back" in docs/hosting.md.')
}

await runCommand('The restore stopped.', async (args) => {
  const { values: options, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true })
  if (options.help) return console.log(USAGE)
  refuseUnknownRegion(options.region)
  const project = readProject(options)
  using folder = mkdtempDisposableSync(join(tmpdir(), 'roundcall-restore-'))
  const common = { project, options, scratch: folder.path }
  const [path, another] = positionals
  if (path && !another && options.at === undefined) {
    const restore = { ...common, source: await backupAt(path, project, folder.path) }
    if (options.local) await restoreLocal(restore)
    else await restoreRemote(restore, await readSite(project, restore.source.isInBackup))
  } else if (!path && !options.local && options.at !== undefined) {
    const moment = parseMoment(options.at)
    const site = await readSite(project)
    await restoreRemote({ ...common, source: await timeTravelTo(moment, site) }, site)
  } else throw new Error(USAGE)
})
