import { PAIRING_SYSTEMS } from '../../core/model'
import { projection } from '../../core/public/projection'
import { ranking } from '../../core/views/ranking'
import { largeEvent, largestSize } from '../core/public/large-events'
import { median, ms, target } from './timing'

const MAX_RATIO = 1.5

async function compare(label: string, time, addresses: string[], turns: number): Promise<boolean> {
  const times = addresses.map((): number[] => [])
  for (let turn = 0; turn < turns; turn++) {
    for (const [index, address] of addresses.entries()) times[index].push(await time(address))
  }
  const [standings, ...cards] = times.map(median)
  const slowest = Math.max(...cards)
  return target(`${label}, ${ms(slowest)} against ${ms(standings)}`, slowest / standings, 'at most', MAX_RATIO)
}

/** The first player page after a result against the first standings page, in each system's largest event. */
export async function benchPlayerPage(): Promise<boolean> {
  // Imported so, it stays a file of its own that another isolate can load.
  const reads = await import('./first-read')
  const holds: boolean[] = []
  for (const system of PAIRING_SYSTEMS) {
    const size = largestSize(system)
    const event = projection(largeEvent(system, size))
    const json = JSON.stringify(event)
    const { rows } = ranking(event)
    // The leader, the middle of the field, which has the largest scoregroups, and a team's player.
    const ids = [rows[0].id, rows[rows.length >> 1].id, ...event.teams.slice(0, 1).map(({ roster }) => roster[0])]
    const addresses = ['/standings', ...ids.map((id) => `/players/${id}`)]
    console.log(`  ${system}, ${size.players} players, ${size.rounds} rounds, the slowest of ${ids.length} pages`)
    holds.push(
      await compare('  in a running isolate', (address) => reads.firstRead(json, address), addresses, 9),
      await compare('  in a new isolate', (address) => reads.firstReadOfIsolate(json, address), addresses, 3),
    )
  }
  return holds.every(Boolean)
}
