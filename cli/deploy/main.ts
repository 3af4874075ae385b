// `npm run deploy`: every step first looks at what the account has, so the same command installs and upgrades.
import { ask, canAsk, runCommand } from '../cloudflare/command.ts'
import { refuseIfHalfRestored } from '../cloudflare/database.ts'
import { appliedTo, migrate, pendingAfter, refuseIfNewer } from '../cloudflare/migrations.ts'
import { readProject } from '../cloudflare/project.ts'
import { readSite, refuseIfDeleted, type Site } from '../cloudflare/site.ts'
import { parseDeployArguments } from './arguments.ts'
import { provision } from './provision.ts'
import { build, publish } from './publish.ts'
import { placementOf } from './region.ts'

const USAGE = 'npm run deploy -- [--region REGION] [--dry-run] [options of `wrangler deploy`]\nSee docs/hosting.md.'

/**
 * One question for all databases, since a no halfway would leave the live code on a mix of old and new tables.
 * False if no tables that exist will change.
 */
async function agreeOnMigrations({ project, databases }: Site): Promise<boolean> {
  const changes: string[] = []
  for (const database of databases) {
    await refuseIfHalfRestored(database)
    const applied = await appliedTo(database)
    refuseIfNewer(`The database ${database.binding}`, applied, project.migrationsFolder)
    const pending = pendingAfter(applied, project.migrationsFolder)
    if (applied.length > 0 && pending.length > 0) changes.push(`  ${database.binding}: ${pending.join(', ')}`)
  }
  if (changes.length === 0 || !canAsk()) return changes.length > 0
  console.log(`\nThis version changes the tables, and a database may not answer meanwhile:\n${changes.join('\n')}`)
  if (/^(y|yes|)$/i.test(await ask('Migrate and deploy? [Y/n] '))) return true
  throw new Error('The new code needs these migrations, so nothing was changed.')
}

await runCommand('The deployment stopped. It is safe to run it again.', async (args) => {
  const { region, forWrangler, help, 'dry-run': isDryRun, ...options } = parseDeployArguments(args)
  if (help) return console.log(USAGE)
  const project = readProject(options)
  // A project that does not build changes nothing in the account.
  await build(project, forWrangler)
  if (isDryRun) return
  const found = await readSite(project)
  await refuseIfDeleted(found)
  const placement = placementOf(found, region)
  const isUpgrade = await agreeOnMigrations(found)
  const site = await provision(found, placement)
  try {
    // The central database comes last, so that a failure in another leaves signing in as it was.
    for (const database of site.databases.toReversed()) await migrate(database, project.migrationsFolder)
    await publish(site, placement, forWrangler)
  } catch (error) {
    if (!isUpgrade) throw error
    throw new Error('Migrating has begun, so the site may not work until a deploy has finished.', { cause: error })
  }
})
