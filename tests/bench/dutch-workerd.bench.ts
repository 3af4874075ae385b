import { execSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { convertV4MiniflareOptions, Miniflare } from 'miniflare'
import { generateTournament } from '../../cli/generator/tournament'
import { writeTrf } from '../../core/formats/trf/write'
import { largeCase } from './peer'
import { ms } from './timing'

/** The exported library alone, with no Node compatibility. A local workerd's clock runs, in whole milliseconds. */
const WORKER = `
import { finish, inputFor, pairDutch, readTrf } from './library.js'

export default {
  async fetch(request) {
    const { tournament } = readTrf(await request.text()).value
    const rounds = tournament.rounds.slice(1)
    const passes = Array.from({ length: 60 }, () => {
      const start = performance.now()
      for (const { number } of rounds) finish(pairDutch(inputFor(tournament, number)))
      return (performance.now() - start) / rounds.length
    })
    return Response.json({ first: passes[0], warm: Math.min(...passes) })
  },
}`

function trfOf(players: number): string {
  const file = players <= 1000 && largeCase(`open-${players}`)
  if (file) return readFileSync(file, 'utf8')
  return writeTrf(generateTournament({ PlayersNumber: players, RoundsNumber: 9 }, 1), 'engine')
}

export async function benchWorkerd(): Promise<void> {
  execSync('node cli/launch.mjs vite build --config cli/library/vite.config.ts --outDir .cache/library --logLevel warn')
  const modules = [
    { type: 'ESModule' as const, path: 'worker.js', contents: WORKER },
    { type: 'ESModule' as const, path: 'library.js', contents: readFileSync('.cache/library/index.js', 'utf8') },
  ]
  for (const players of [200, 1000, 3000]) {
    const options = { host: '127.0.0.1', port: 0, cf: false, telemetry: { enabled: false }, modules }
    const runtime = new Miniflare(convertV4MiniflareOptions(options))
    try {
      const response = await runtime.dispatchFetch('http://localhost/', { method: 'POST', body: trfOf(players) })
      const { first, warm } = (await response.json()) as { first: number; warm: number }
      console.log(`  ${players} players: ${ms(warm)} a round when warm, ${ms(first)} in a new isolate`)
    } finally {
      await runtime.dispose()
    }
  }
}
