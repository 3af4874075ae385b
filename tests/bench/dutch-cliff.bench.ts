import { generateTournament } from '../../cli/generator/tournament'
import { EXTREME_KINDS, eventOf, KINDS, type Kind } from './dutch-events'
import { laterRounds, pairAgain, warmUp } from './dutch-rounds'
import { fastest, median, ms, target } from './timing'

const SIZES = [100, 200, 400, 700, 1000]
/** Set ROUNDCALL_DEPTH to hunt through that many times as many events. */
const DEPTH = Number(process.env.ROUNDCALL_DEPTH ?? 1)

/** Every kind comes odd and even, and each event is played to its last round. */
function hunt(kinds: Record<string, Kind>, size: number, repeats: number) {
  const events = 2 * Object.keys(kinds).length * repeats
  const times: number[] = []
  let slowest = { time: 0, label: '' }
  for (let event = 0; event < events; event++) {
    const [name, kind] = Object.entries(kinds)[(event >> 1) % Object.keys(kinds).length]!
    const tournament = eventOf(kind, size - (event % 2), 100_000 * size + event)
    for (const round of laterRounds(tournament)) {
      const pair = (): unknown => pairAgain(tournament, round)
      let time = fastest(pair, 3)
      // A new record is timed some more, in case the machine was busy.
      if (time > slowest.time) time = Math.min(time, fastest(pair, 7))
      if (time > slowest.time) slowest = { time, label: `${ms(time)} (${name}, round ${round}), times the median` }
      times.push(time)
    }
  }
  return { events, times, slowest }
}

export function benchCliff(): boolean {
  warmUp(generateTournament({ PlayersNumber: 201, RoundsNumber: 9 }, 1), 30)
  const holds = SIZES.flatMap((size) => {
    const { events, times, slowest } = hunt(KINDS, size, 2 * DEPTH)
    const extreme = hunt(EXTREME_KINDS, size, DEPTH).slowest
    console.log(`  ${size} players, ${events} events, ${times.length} rounds: median ${ms(median(times))}`)
    return [
      target(`  slowest ${slowest.label}`, slowest.time / median(times), 'at most', 20),
      target(`  extreme ${extreme.label}`, extreme.time / median(times), 'at most', 20),
    ]
  })
  return holds.every(Boolean)
}
