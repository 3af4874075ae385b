import { createHash } from 'node:crypto'
import { globSync } from 'node:fs'
import { join } from 'node:path'
import { build, type Plugin, type Rolldown } from 'vite'
import solid from 'vite-plugin-solid'

const SUFFIX = '?bundle'
const VIEWS = import.meta.dirname

async function bundle(entry: string): Promise<Rolldown.RolldownOutput['output']> {
  const result = await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    plugins: [solid({ dev: false, hot: false })],
    resolve: { conditions: ['browser', 'production'] },
    build: {
      write: false,
      modulePreload: false,
      cssCodeSplit: false,
      target: ['chrome103', 'safari16', 'firefox100'],
      rolldownOptions: { input: entry },
    },
  })
  return (result as Rolldown.RolldownOutput).output
}

/**
 * `import bundle from './entry.ts?bundle'` gives the Worker a small browser program and its styles as text.
 * The Worker serves them itself, so a page and its script always come from the same build.
 */
export function bundlePlugin(): Plugin {
  return {
    name: 'roundcall:bundle',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith(SUFFIX)) return null
      const output = await bundle(id.slice(0, -SUFFIX.length))
      const [chunk] = output
      for (const file of chunk.moduleIds) if (!file.startsWith('\0')) this.addWatchFile(file)
      // The Worker's cached pages go by `builtAt`, so in development a change to any view must renew it.
      for (const file of globSync('{.,../systems/*/public}/**/*.{ts,tsx,css}', { cwd: VIEWS }))
        this.addWatchFile(join(VIEWS, file))
      const script = chunk.code
      const style = output.flatMap((file) => (file.type === 'asset' ? String(file.source) : [])).join('')
      const hash = createHash('sha256').update(script).update(style).digest('hex').slice(0, 10)
      return `export default ${JSON.stringify({ script, style, hash, builtAt: Date.now().toString(36) })}`
    },
  }
}
