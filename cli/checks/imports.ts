// Holds the rules of .dependency-cruiser.cjs, and that no folders import each other.
import { appendFileSync, cpSync, globSync, readFileSync, rmSync } from 'node:fs'
import { join, posix, sep } from 'node:path'
import { cruise, format, type ICruiseResult } from 'dependency-cruiser'
import readOptions from 'dependency-cruiser/config-utl/extract-depcruise-options'
import { folderCycles } from './folder-cycles.ts'
import { globbedBy } from './globs.ts'

const FOLDERS = ['locales', 'core', 'schema', 'worker', 'web', 'cli']
const TEXTS = '.cache/locales'
const COPY = '.cache/imports'

const isOwn = (file: string): boolean => FOLDERS.some((folder) => file.startsWith(`${folder}/`))

/** dependency-cruiser does not see a glob, so it is given a copy of the sources in which each is spelt out as imports. */
function copyWithoutGlobs(copy: string): void {
  rmSync(copy, { recursive: true, force: true })
  for (const path of [...FOLDERS, 'package.json']) cpSync(path, join(copy, path), { recursive: true })
  cpSync(TEXTS, join(copy, TEXTS), { recursive: true })
  for (const file of globSync(`{${FOLDERS}}/**/*.{ts,tsx}`)) {
    const globbed = globbedBy(readFileSync(file, 'utf8'), posix.dirname(file.replaceAll(sep, '/')))
    appendFileSync(join(copy, file), globbed.map((path) => `\nimport '${path}'`).join(''))
  }
}

const options = await readOptions('./.dependency-cruiser.cjs')
copyWithoutGlobs(COPY)
process.chdir(COPY)
const result = (await cruise(FOLDERS, { ...options, baseDir: process.cwd() })).output as ICruiseResult
const report = await format(result, { outputType: 'err' })
console.log(report.output)

const imports = result.modules.flatMap(({ source, dependencies }) =>
  dependencies.map(({ resolved }) => ({ from: source, to: resolved })),
)
const cycles = folderCycles(imports.filter(({ from, to }) => isOwn(from) && isOwn(to)))
for (const cycle of cycles) {
  console.error(
    ['These imports make a ring of folders:', ...cycle.map(({ from, to }) => `  ${from} → ${to}`)].join('\n'),
  )
}
if (report.exitCode !== 0 || cycles.length > 0) process.exitCode = 1
