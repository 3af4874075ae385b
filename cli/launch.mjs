// Runs one of the project's tools: installs what is missing, compiles the texts, puts the pinned Node first on the
// PATH, and switches off every outside call of the toolchain. It needs nothing but Node 20.
import { spawn, spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { fileURLToPath } from 'node:url'

const root = fileURLToPath(new URL('..', import.meta.url))
const modules = join(root, 'node_modules')
const shell = process.platform === 'win32'

const env = {
  ...process.env,
  PATH: [join(modules, '.bin'), process.env.PATH].join(delimiter),
  WRANGLER_SEND_METRICS: 'false',
  WRANGLER_SEND_ERROR_REPORTS: 'false',
  WRANGLER_HIDE_BANNER: 'true',
  WRANGLER_NO_SKILLS_UPDATE_PROMPTS: 'true',
  CLOUDFLARE_CF_FETCH_ENABLED: 'false',
  X_LOCAL_EXPLORER: 'false',
  X_LOCAL_OBSERVABILITY: 'false',
  BETTER_AUTH_TELEMETRY: '0',
  DO_NOT_TRACK: '1',
}

function manifestIn(folder) {
  const file = join(folder, 'package.json')
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined
}

function isInstalled() {
  const { dependencies, devDependencies } = manifestIn(root)
  const wanted = Object.entries({ ...dependencies, ...devDependencies })
  return wanted.every(([name, version]) => manifestIn(join(modules, name))?.version === version)
}

if (!isInstalled()) {
  const install = spawnSync('npm', ['ci', '--include=dev', '--loglevel=error'], { cwd: root, stdio: 'inherit', shell })
  if (install.status !== 0) process.exit(install.status ?? 1)
}

const texts = spawnSync('node', ['cli/locales/main.ts'], { cwd: root, env, stdio: 'inherit', shell })
if (texts.status !== 0) process.exit(texts.status ?? 1)

const [tool, ...args] = process.argv.slice(2)
const child = spawn(tool, args, { cwd: root, env, stdio: 'inherit', shell })
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => child.kill(signal))
child.on('exit', (code) => process.exit(code ?? 1))
