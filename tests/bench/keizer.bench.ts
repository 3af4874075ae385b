import { keizerSystem } from '../../core/pairing/keizer/system'
import { lots } from '../../core/tournament/lots'
import { fieldsFor } from '../../core/tournament/pairing/field'
import { finish } from '../../core/work'
import { event, play } from '../core/support'

const PLAYERS = 40
const ROUNDS = 39
const SEASONS = 3
const MAX_RATIO = 20

const median = (values: number[]) => values.toSorted((one, other) => one - other)[values.length >> 1]

/** The fastest of several runs, so that a pause of the machine is not taken for a slow round. */
function milliseconds(run: () => unknown) {
  const times = Array.from({ length: 7 }, () => {
    const start = performance.now()
    run()
    return performance.now() - start
  })
  return Math.min(...times)
}

/** Everyone comes every night and rematches wait until nothing else is possible, so the last rounds are the tightest. */
function season(seed: number) {
  const draw = lots(seed)
  let tournament = event({ system: 'keizer', players: PLAYERS, roundCount: ROUNDS })
  const whole: number[] = []
  const search: number[] = []
  for (let round = 1; round <= ROUNDS; round++) {
    const [field] = fieldsFor(tournament, round)
    const input = keizerSystem.input(tournament, field)
    whole.push(milliseconds(() => finish(keizerSystem.pair(keizerSystem.input(tournament, field)))))
    search.push(milliseconds(() => finish(keizerSystem.pair(input))))
    tournament = play(tournament, 1, () => ['1-0', '1/2-1/2', '0-1'][draw(3)])
  }
  return { whole, search }
}

/** Prints each season's slowest round against its median one, and says whether all are within the limit. */
export function benchKeizer() {
  season(0)
  console.log(`Keizer, ${PLAYERS} players, ${ROUNDS} rounds: the slowest round may take ${MAX_RATIO} times the median`)
  const ratios = Array.from({ length: SEASONS }, (_, index) => season(index + 1)).flatMap((times, index) =>
    Object.entries({ 'ladder and pairing': times.whole, 'pairing alone': times.search }).map(([part, rounds]) => {
      const [middle, slowest] = [median(rounds), Math.max(...rounds)]
      const figures = `median ${middle.toFixed(2)} ms, slowest ${slowest.toFixed(2)} ms`
      console.log(`  season ${index + 1}, ${part}: ${figures}, ratio ${(slowest / middle).toFixed(1)}`)
      return slowest / middle
    }),
  )
  return Math.max(...ratios) <= MAX_RATIO
}
