// Checks locales/ and compiles it into .cache/locales. cli/launch.mjs runs this before every tool.
import { existsSync, globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { LANGUAGES } from '../../locales/languages.ts'
import { compileLocales } from './compile.ts'
import { modulesOf } from './modules.ts'

const root = join(import.meta.dirname, '../..')
const output = join(root, '.cache/locales')

const compilation = compileLocales(join(root, 'locales'), LANGUAGES)
if (compilation.faults.length > 0) {
  for (const fault of compilation.faults) console.error(`locales/${fault}`)
  process.exit(1)
}

const modules = new Map([...modulesOf(compilation)].map(([path, text]) => [join(output, path), text]))
for (const file of globSync('*/*', { cwd: output })) if (!modules.has(join(output, file))) rmSync(join(output, file))
for (const [file, text] of modules) {
  // An untouched file makes neither the type checker nor the development server start over.
  if (existsSync(file) && readFileSync(file, 'utf8') === text) continue
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, text)
}
