import { readFileSync } from 'node:fs'
import { readTrf } from '../../core/formats/trf/read'
import { lots } from '../../core/tournament/lots'
import { ranking } from '../../core/views/ranking'
import { played } from '../core/standings/support'
import { median, ms, processorTime, target } from './timing'

const ROUNDS = 9
const MAX_RATIO = 8

/** Nine rounds paired at random, for when the folder of generated opens is not at hand. */
function randomOpen(size: number) {
  const draw = lots(size)
  const round = () => {
    const waiting = Array.from({ length: size }, (_, index) => `Player${index}`)
    const next = () => waiting.splice(draw(waiting.length), 1)[0]
    return Array.from({ length: size / 2 }, () => `${next()} ${['1-0', '½-½', '0-1'][draw(3)]} ${next()}`)
  }
  return played(Array.from({ length: ROUNDS }, round))
}

function open(size: number) {
  const cases = process.env.ROUNDCALL_CASES
  return cases
    ? readTrf(readFileSync(`${cases}/dutch/large/open-${size}.trf`, 'utf8')).value.tournament
    : randomOpen(size)
}

export function benchStandings() {
  const opens = [200, 1000].map(open)
  // A fresh copy each time, since the standings of one tournament value are computed only once.
  const timeOf = (tournament) => processorTime(() => ranking({ ...tournament }), 10_000 / tournament.players.length)
  const turns = Array.from({ length: 11 }, () => opens.map(timeOf))
  const [small, large] = opens.map((_, index) => median(turns.map((turn) => turn[index])))
  const source = process.env.ROUNDCALL_CASES ? 'open-200.trf and open-1000.trf' : 'randomly paired opens'
  console.log(`  ${opens[0].settings.tieBreaks.join(', ')} of ${source}: ${ms(small)} and ${ms(large)}`)
  return target('1,000 players against 200', large / small, 'at most', MAX_RATIO)
}
