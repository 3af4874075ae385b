// Holds the rules of .dependency-cruiser.cjs, and that no folders import each other.
import { cruise, format, type ICruiseResult } from 'dependency-cruiser'
import readOptions from 'dependency-cruiser/config-utl/extract-depcruise-options'
import { folderCycles } from './folder-cycles.ts'

const FOLDERS = ['core', 'schema', 'worker', 'web', 'cli']

const isOwn = (file: string): boolean => FOLDERS.some((folder) => file.startsWith(`${folder}/`))

const result = (await cruise(FOLDERS, await readOptions('./.dependency-cruiser.cjs'))).output as ICruiseResult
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
