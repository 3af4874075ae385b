import { cpus } from 'node:os'

/**
 * Runs the named benchmarks, or all. `NAME.bench.ts` exports one function, which prints its figures
 * and returns false if a target is missed.
 */
type Benchmark = () => boolean | void | Promise<boolean | void>

const files = import.meta.glob<Record<string, Benchmark>>('./*.bench.ts')
const benchmarks = new Map(Object.entries(files).map(([path, load]) => [path.slice(2, -'.bench.ts'.length), load]))
const names = process.argv.length > 2 ? process.argv.slice(2) : [...benchmarks.keys()]

if (!names.every((name) => benchmarks.has(name))) {
  console.error(`The benchmarks are: ${[...benchmarks.keys()].join(', ')}.`)
  process.exit(2)
}

console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.versions.node}`)
const missed: string[] = []
for (const name of names) {
  console.log(`\n${name}`)
  for (const run of Object.values(await benchmarks.get(name)!())) if ((await run()) === false) missed.push(name)
}
if (missed.length > 0) {
  console.log(`\nA target was missed in: ${missed.join(', ')}.`)
  process.exitCode = 1
}
