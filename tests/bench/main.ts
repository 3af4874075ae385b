import { spawnSync } from 'node:child_process'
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

const missed: string[] = []
if (names.length === 1) {
  const [name] = names
  console.log(`\n${name}, on ${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.versions.node}`)
  for (const run of Object.values(await benchmarks.get(name)!())) if ((await run()) === false) missed.push(name)
} else {
  // Each gets a process of its own, since the memory that one leaves behind makes the next several times slower.
  const fails = (name: string) =>
    spawnSync(process.execPath, [process.argv[1], name], { stdio: 'inherit' }).status !== 0
  missed.push(...names.filter(fails))
}
if (missed.length > 0) {
  console.log(`\nA target was missed in: ${missed.join(', ')}.`)
  process.exitCode = 1
}
