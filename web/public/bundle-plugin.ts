import { createHash } from 'node:crypto'
import { globSync } from 'node:fs'
import { join } from 'node:path'
import { build, type Plugin, type Rolldown } from 'vite'
import solid from 'vite-plugin-solid'
import { LANGUAGES, type Language } from '../../locales/languages.ts'
import { WITHOUT_PARSER } from '../../locales/without-parser.ts'

const TEXTS = join(import.meta.dirname, '../../.cache/locales')
const VIEWS = import.meta.dirname

async function bundle(entry: string, language?: Language): Promise<Rolldown.RolldownOutput['output']> {
  const result = await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    plugins: [solid({ dev: false, hot: false })],
    resolve: {
      conditions: ['browser', 'production'],
      alias: language && [WITHOUT_PARSER, { find: '#locales', replacement: join(TEXTS, `only-${language}`) }],
    },
    build: {
      write: false,
      modulePreload: false,
      cssCodeSplit: false,
      target: ['chrome103', 'safari16', 'firefox100'],
      rolldownOptions: { checks: { bundlerTimings: false }, input: entry },
    },
  })
  return (result as Rolldown.RolldownOutput).output
}

/**
 * `import bundle from './entry.ts?bundle'` gives the Worker a small browser program and its styles as text.
 * With `?bundles` there is one for each language, which holds only that language's texts.
 * The Worker serves them itself, so a page and its script always come from the same build.
 */
export function bundlePlugin(): Plugin {
  return {
    name: 'roundcall:bundle',
    enforce: 'pre',
    async load(id) {
      const [entry = '', query] = id.split('?')
      if (query !== 'bundle' && query !== 'bundles') return null
      // The Worker's cached pages go by `builtAt`, so in development a change to any view or text must renew it.
      for (const file of globSync('{.,../site,../systems/*/public}/**/*.{ts,tsx,css}', { cwd: VIEWS }))
        this.addWatchFile(join(VIEWS, file))
      for (const file of globSync('bundled/*', { cwd: TEXTS })) this.addWatchFile(join(TEXTS, file))
      const asText = async (language?: Language): Promise<object> => {
        const output = await bundle(entry, language)
        const [chunk] = output
        for (const file of chunk.moduleIds) if (!file.startsWith('\0')) this.addWatchFile(file)
        const script = chunk.code
        const style = output.flatMap((file) => (file.type === 'asset' ? String(file.source) : [])).join('')
        const hash = createHash('sha256').update(script).update(style).digest('hex').slice(0, 10)
        return { script, style, hash, builtAt: Date.now().toString(36) }
      }
      if (query === 'bundle') return `export default ${JSON.stringify(await asText())}`
      const each = await Promise.all(LANGUAGES.map(async (language) => [language, await asText(language)]))
      return `export default ${JSON.stringify(Object.fromEntries(each))}`
    },
  }
}
