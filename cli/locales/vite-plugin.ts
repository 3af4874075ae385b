import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { defaultClientConditions, type Plugin } from 'vite'
import { LANGUAGES } from '../../locales/languages.ts'
import { WITHOUT_PARSER } from '../../locales/without-parser.ts'

const LOCALES = join(import.meta.dirname, '../../locales')

function withoutScript(language: string): string {
  const textsIn = (file: string): Record<string, string> =>
    JSON.parse(readFileSync(join(LOCALES, language, file), 'utf8'))
  const link = `<a href="/t/?lang=${language}">${textsIn('account.json').findTournament}</a>`
  return `<p lang="${language}">${textsIn('language.json').needsScript} ${link}</p>`
}

/** Makes the organiser's app fetch its texts, and in development compiles them again when one changes. */
export const localesPlugin = (): Plugin => ({
  name: 'roundcall:locales',
  config: () => ({ resolve: { alias: [WITHOUT_PARSER] } }),
  configEnvironment: (name) =>
    name === 'client' ? { resolve: { conditions: ['fetched-texts', ...defaultClientConditions] } } : undefined,
  transformIndexHtml: (html) =>
    html.replace('<!-- each language -->', () => LANGUAGES.map(withoutScript).join('\n      ')),
  configureServer({ watcher }) {
    watcher.add(LOCALES).on('all', (_event, file) => {
      if (file.startsWith(LOCALES))
        spawnSync(process.execPath, [join(import.meta.dirname, 'main.ts')], { stdio: 'inherit' })
    })
  },
})
