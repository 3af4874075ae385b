import { dice } from '../../cli/generator/dice'
import type { Recipe } from '../../cli/generator/recipe'
import { generateTournament } from '../../cli/generator/tournament'
import { laterRounds, pairAgain, warmUp } from './dutch-rounds'
import { fastest, median, ms, target } from './timing'

const SIZES = [100, 200, 400, 700, 1000]
/** Set ROUNDCALL_DEPTH to hunt through that many times as many events. */
const EVENTS_PER_SIZE = 48 * Number(process.env.ROUNDCALL_DEPTH ?? 1)

const KINDS: Record<string, (size: number) => Recipe> = {
  plain: () => ({ ForfeitRate: 0, RetiredRate: 0, HalfPointByeRate: 0 }),
  byes: () => ({ ForfeitRate: 10, HalfPointByeRate: 3, ZeroPointByeRate: 5, FullPointByeRate: 30, LateEntryRate: 10 }),
  Baku: () => ({ Baku: 1 }),
  'no draws': () => ({ DrawPercentage: 0, HalfPointByeRate: 0 }),
  'few draws': (size) => ({ DrawPercentage: 1, HalfPointByeRate: size }),
  'many clubs': (size) => ({ ClubsNumber: size / 10 }),
  'three clubs': () => ({ ClubsNumber: 3 }),
  everything: (size) => ({
    Baku: 1,
    ClubsNumber: 6,
    ForbiddenGroups: size / 10,
    HalfPointByeRate: 4,
    PointsForWin: 2,
    PointsForDraw: 1,
  }),
}

/** Every kind comes odd and even, and each event is played to its last round. */
function* timedRounds(size: number): Generator<{ time: number; label: string; again: () => unknown }> {
  const kinds = Object.entries(KINDS)
  for (let event = 0; event < EVENTS_PER_SIZE; event++) {
    const [kind, recipeFor] = kinds[(event >> 1) % kinds.length]!
    const seed = 100_000 * size + event
    const recipe = { ...recipeFor(size), PlayersNumber: size - (event % 2), RoundsNumber: dice(seed).between(5, 13) }
    const tournament = generateTournament(recipe, seed)
    for (const round of laterRounds(tournament)) {
      const label = `${kind}, seed ${seed}, round ${round} of ${recipe.RoundsNumber}`
      yield { label, time: fastest(() => pairAgain(tournament, round), 3), again: () => pairAgain(tournament, round) }
    }
  }
}

export function benchCliff(): boolean {
  warmUp(generateTournament({ PlayersNumber: 201, RoundsNumber: 9 }, 1), 30)
  const holds = SIZES.map((size) => {
    const times: number[] = []
    let slowest = { time: 0, label: '' }
    for (const { time, label, again } of timedRounds(size)) {
      // A new record is timed some more, in case the machine was busy.
      const confirmed = time > slowest.time ? Math.min(time, fastest(again, 10)) : time
      if (confirmed > slowest.time) slowest = { time: confirmed, label }
      times.push(confirmed)
    }
    console.log(`  ${size} players, ${EVENTS_PER_SIZE} events, ${times.length} rounds: median ${ms(median(times))}`)
    return target(
      `  slowest ${ms(slowest.time)} (${slowest.label}), times the median`,
      slowest.time / median(times),
      'at most',
      20,
    )
  })
  return holds.every(Boolean)
}
