import { setTimeout as pause } from 'node:timers/promises'
import { PAIRING_SYSTEMS } from '../../core/model'
import { projection } from '../../core/public/projection'
import { ranking } from '../../core/views/ranking'
import { largeEvent, largestSize } from '../core/public/large-events'
import { ms, target } from './timing'

const MAX_RATIO = 1.5

/** A round robin has no Buchholz, so its list cuts Sonneborn-Berger. */
const LONG_LISTS = {
  swiss: ['BH/C1', 'SB', 'DE', 'ARO', 'TPR'],
  'round-robin': ['SB/C1', 'SB', 'DE', 'ARO', 'TPR'],
}

/** The pages take turns, so that a busy spell hits them alike, and each counts with its fastest time. */
async function compare(label: string, time, addresses: string[], turns: number): Promise<boolean> {
  const times = addresses.map((): number[] => [])
  for (let turn = 0; turn < turns; turn++) {
    for (const [index, address] of addresses.entries()) {
      // Solid lets go of a rendered page in a timer. Without a pause, every earlier revision would stay in memory.
      await pause(1)
      times[index].push(await time(address))
    }
  }
  const [standings, ...cards] = times.map((each) => Math.min(...each))
  const slowest = Math.max(...cards)
  return target(`${label}, ${ms(slowest)} against ${ms(standings)}`, slowest / standings, 'at most', MAX_RATIO)
}

function withRoundOneCorrected(tournament) {
  const [first, ...later] = tournament.rounds
  const [board, ...others] = first.boards
  const corrected = { ...board, result: board.result === '1-0' ? '0-1' : '1-0' }
  return { ...tournament, rounds: [{ ...first, boards: [corrected, ...others] }, ...later] }
}

/** `previous` is a revision whose page a running isolate has rendered just before. */
async function holdsFor(label: string, tournament, previous?): Promise<boolean> {
  // Imported so, it stays a file of its own that another isolate can load.
  const reads = await import('./first-read')
  const event = projection(tournament)
  const json = JSON.stringify(event)
  const previousJson = previous && JSON.stringify(projection(previous))
  const { rows } = ranking(event)
  // The leader, the middle of the field, which has the largest scoregroups, and a team's player.
  const ids = [rows[0].id, rows[rows.length >> 1].id, ...event.teams.slice(0, 1).map(({ roster }) => roster[0])]
  const addresses = ['/standings', ...ids.map((id) => `/players/${id}`)]
  function inRunningIsolate(address: string): number {
    if (previousJson) reads.firstRead(previousJson, address)
    return reads.firstRead(json, address)
  }
  console.log(`  ${label}, the slowest of ${ids.length} pages`)
  const holds = [await compare('  in a running isolate', inRunningIsolate, addresses, 20)]
  if (!previous) {
    holds.push(await compare('  in a new isolate', (address) => reads.firstReadOfIsolate(json, address), addresses, 3))
  }
  return holds.every(Boolean)
}

/** The first player page after a result against the first standings page, in each system's largest event. */
export async function benchPlayerPage(): Promise<boolean> {
  const holds: boolean[] = []
  for (const system of PAIRING_SYSTEMS) {
    const size = largestSize(system)
    const tournament = largeEvent(system, size)
    holds.push(await holdsFor(`${system}, ${size.players} players, ${size.rounds} rounds`, tournament))
    const tieBreaks = LONG_LISTS[system]
    if (!tieBreaks) continue
    holds.push(
      await holdsFor(`the same with ${tieBreaks.join(', ')}`, largeEvent(system, { ...size, settings: { tieBreaks } })),
      await holdsFor('the same with round 1 just corrected', withRoundOneCorrected(tournament), tournament),
    )
  }
  return holds.every(Boolean)
}
