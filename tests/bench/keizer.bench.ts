import { fieldsFor } from '../../core/systems/dutch/engine/fields'
import { keizerEngine } from '../../core/systems/keizer/engine'
import { lots } from '../../core/tournament/lots'
import { finish } from '../../core/work'
import { event, play } from '../core/support'
import { fastest, median, ms, target } from './timing'

const PLAYERS = 40
const ROUNDS = 39
const SEASONS = 3
const MAX_RATIO = 20

/** Each round's best time over several sweeps of the season, so that one busy spell cannot hit all its runs. */
function timesOf(rounds: (() => unknown)[]) {
  const sweeps = Array.from({ length: 7 }, () => rounds.map((run) => fastest(run, 1)))
  return rounds.map((_, round) => Math.min(...sweeps.map((times) => times[round])))
}

/** Everyone comes and rematches wait until nothing else is possible, so the last rounds are the tightest. */
function season(seed: number) {
  const draw = lots(seed)
  let tournament = event({ system: 'keizer', players: PLAYERS, roundCount: ROUNDS })
  const whole: (() => unknown)[] = []
  const search: (() => unknown)[] = []
  for (let round = 1; round <= ROUNDS; round++) {
    const before = tournament
    const [field] = fieldsFor(before, round)
    const input = keizerEngine.input(before, field)
    whole.push(() => finish(keizerEngine.pair(keizerEngine.input(before, field))))
    search.push(() => finish(keizerEngine.pair(input)))
    tournament = play(before, 1, () => ['1-0', '1/2-1/2', '0-1'][draw(3)])
  }
  return { whole: timesOf(whole), search: timesOf(search) }
}

/** Prints each season's slowest round against its median one, and says whether all are within the limit. */
export function benchKeizer() {
  const seasons = Array.from({ length: SEASONS }, (_, index) => season(index + 1))
  console.log(`Keizer, ${PLAYERS} players and ${ROUNDS} rounds: the slowest round over the median one`)
  const verdicts = seasons.flatMap(({ whole, search }, index) =>
    Object.entries({ 'ladder and pairing': whole, 'pairing alone': search }).map(([part, rounds]) => {
      const [middle, slowest] = [median(rounds), Math.max(...rounds)]
      return target(
        `season ${index + 1}, ${part}, ${ms(slowest)} / ${ms(middle)}`,
        slowest / middle,
        'at most',
        MAX_RATIO,
      )
    }),
  )
  return verdicts.every(Boolean)
}
