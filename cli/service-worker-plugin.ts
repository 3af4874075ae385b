import { createHash } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { build, type Plugin } from 'vite'
import { type AppBuild, SERVICE_WORKER_PATH } from '../schema/installed-app.ts'

const ENTRY = join(import.meta.dirname, '../web/service-worker/main.ts')

/** The page is kept with the headers that this file gives it, so a change to them must make a new version too. */
const HEADERS = join(import.meta.dirname, '../worker/http/organiser-app.ts')

const digestOf = (content: string | Buffer): string => createHash('sha256').update(content).digest('base64')

const isFetchedByName = (url: string): boolean =>
  /\.\w+$/.test(url) && !url.startsWith('/.') && !['/index.html', SERVICE_WORKER_PATH].includes(url)

function buildIn(folder: string): AppBuild {
  const page = readFileSync(join(folder, 'index.html'), 'utf8')
  const script = /<script [^>]*src="([^"]+)"/.exec(page)?.[1]
  if (!script) throw new Error('The app’s page has no script')
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((path) => `/${path.replaceAll('\\', '/')}`)
    .filter(isFetchedByName)
    .sort()
    .map((url) => ({ url, integrity: `sha256-${digestOf(readFileSync(join(folder, url)))}` }))
  return { version: digestOf(JSON.stringify([page, files, readFileSync(HEADERS, 'utf8')])), script, files }
}

/** Adds to a built app the service worker that keeps all its files. */
export async function addServiceWorker(folder: string): Promise<void> {
  await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    define: { BUILD: JSON.stringify(buildIn(folder)), 'process.env.NODE_ENV': '"production"' },
    build: {
      outDir: folder,
      emptyOutDir: false,
      rolldownOptions: {
        checks: { bundlerTimings: false },
        input: ENTRY,
        output: { format: 'iife', entryFileNames: SERVICE_WORKER_PATH.slice(1) },
      },
    },
  })
}

export const serviceWorkerPlugin = (): Plugin => ({
  name: 'roundcall:service-worker',
  apply: 'build',
  applyToEnvironment: ({ name }) => name === 'client',
  writeBundle: { order: 'post', sequential: true, handler: ({ dir }) => addServiceWorker(dir as string) },
})
