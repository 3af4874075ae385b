// `npm run deploy`: every step first looks at what the account has, so the same command installs and upgrades.
import { execFileSync, type StdioOptions } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { experimental_readRawConfig } from 'wrangler'

const SECRET = 'BETTER_AUTH_SECRET'
const WRANGLER = 'node_modules/wrangler/bin/wrangler.js'

const wrangler = (args: string[], stdio: StdioOptions = 'inherit', input?: string): string =>
  execFileSync(process.execPath, [WRANGLER, ...args], { stdio, input, encoding: 'utf8' })

function namesFrom(args: string[]): string[] {
  const listed = JSON.parse(wrangler(args, ['inherit', 'pipe', 'inherit'])) as { name: string }[]
  return listed.map(({ name }) => name)
}

function createDatabase(name: string): void {
  if (namesFrom(['d1', 'list', '--json']).includes(name)) return
  wrangler(['d1', 'create', name, '--no-update-config'])
}

/** Wrangler lists queues only as a table. If asking failed for another reason, creating fails too and says why. */
function createQueue(name: string): void {
  try {
    wrangler(['queues', 'info', name], 'ignore')
  } catch {
    wrangler(['queues', 'create', name])
  }
}

/** A new secret would sign everybody out, so one that exists is kept. */
function createSecret(): void {
  if (namesFrom(['secret', 'list']).includes(SECRET)) return
  wrangler(['secret', 'put', SECRET], ['pipe', 'inherit', 'inherit'], randomBytes(32).toString('hex'))
}

function deploy(): void {
  const { d1_databases: databases = [], queues } = experimental_readRawConfig({ config: 'wrangler.toml' }).rawConfig
  // A project that does not build changes nothing in the account.
  wrangler(['deploy', '--dry-run'])
  for (const { queue } of queues?.consumers ?? []) createQueue(queue)
  for (const { binding, database_name: name = binding } of databases) {
    createDatabase(name)
    wrangler(['d1', 'migrations', 'apply', binding, '--remote'])
  }
  wrangler(['deploy', ...process.argv.slice(2)])
  createSecret()
}

try {
  deploy()
} catch (error) {
  console.error(`\nThe deployment stopped. It is safe to run it again.\n${(error as Error).message}`)
  process.exitCode = 1
}
