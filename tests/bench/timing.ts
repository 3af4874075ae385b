export const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length

export const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1]!

/** Mean milliseconds of processor time, garbage collection included. For work too long to run undisturbed. */
export function processorTime(run: () => unknown, runs = 1): number {
  const start = process.cpuUsage()
  for (let count = 0; count < runs; count++) run()
  const { user, system } = process.cpuUsage(start)
  return (user + system) / 1000 / runs
}

/**
 * Milliseconds for the fastest of several runs. The clock also counts waiting for a busy machine,
 * and processor time also counts the runtime's other threads, so each run takes the lesser.
 */
export function fastest(run: () => unknown, runs = 7): number {
  let best = Infinity
  for (let count = 0; count < runs; count++) {
    const start = performance.now()
    best = Math.min(best, processorTime(run), performance.now() - start)
  }
  return best
}

export const ms = (time: number): string => `${time.toFixed(time < 10 ? 2 : 0)} ms`

/** Prints a figure beside its target, and returns whether it holds. */
export function target(label: string, value: number, bound: 'at least' | 'at most', limit: number): boolean {
  const holds = bound === 'at least' ? value >= limit : value <= limit
  console.log(`  ${label}: ${value.toFixed(value < 100 ? 1 : 0)} (${bound} ${limit})${holds ? '' : ' MISSED'}`)
  return holds
}
