import { expect, test } from 'vitest'
import { pairDutch } from '../../../core/systems/dutch/engine/pair'
import { pairCombinations } from '../../../core/systems/dutch/preview/enumerate'
import { positionOf } from '../../../core/systems/dutch/preview/position'
import { slicesToPair } from '../../../core/systems/dutch/preview/recall'
import { resultLettersOf } from '../../../core/systems/dutch/preview/results'
import { Outcomes } from '../../../core/systems/dutch/preview/sharing/outcomes'
import { lots } from '../../../core/tournament/lots'
import { finish } from '../../../core/work'
import { clubbyField, exchangeField, randomField } from '../dutch/random-fields'
import { stillPlaying, wholeInput } from './support'

const DEPTH = Number(process.env.ROUNDCALL_DEPTH ?? 1)
const OPEN_PLAYERS = 4
const OUTCOMES = 8

/** Few have met, so that counting settles most brackets, and many have floated, so that those criteria decide. */
function roomyField(seed, size) {
  const draw = lots(seed + 3)
  const field = randomField(seed, size)
  const opponents = field.opponents.map((met, own) => met.filter((other) => (own * other) % 7 === 1))
  const floats = field.floats.map(() => 'ddu-'[draw(4)] + 'ddu-'[draw(4)])
  return {
    ...field,
    opponents,
    floats,
    apart: field.apart.map((group) => ({ ...group, players: group.players.slice(-4) })),
  }
}

function fromNothing(input) {
  const answer = finish(pairDutch(input))
  return answer && [...answer.pairs.flat(), ...answer.byes].join()
}

test.each([
  ['roomy', roomyField, 250, 40],
  ['thin', randomField, 150, 24],
  ['exchanging', exchangeField, 20, 24],
  ['clubby', clubbyField, 30, 70],
])('in %s fields, every outcome is what pairing from nothing gives', { timeout: 600_000 }, (_, make, seeds, most) => {
  for (let seed = 1; seed <= seeds * DEPTH; seed++) {
    const draw = lots(seed + 4)
    const shared = make(seed, 2 + draw(most))
    const open = new Set(Array.from({ length: OPEN_PLAYERS }, () => draw(shared.ids.length)))
    const outcomes = new Outcomes(shared, open)
    for (let outcome = 0; outcome < OUTCOMES; outcome++) {
      const scores = new Map([...open].map((index) => [index, shared.scores[index] + 50 * (draw(3) - 1)]))
      const seats = finish(outcomes.pair(scores))
      const found = seats && Array.from(seats, (index) => shared.ids[index]).join()
      expect(found, `Seed ${seed}, outcome ${outcome}`).toBe(fromNothing(wholeInput({ shared, scores })))
    }
  }
})

/** Only to set the engine up for a bracket takes 200 steps a player. */
test.each([200, 201])('an outcome among %i players takes under 60 steps a player', (players) => {
  const tournament = stillPlaying([1, 20, 40, 60, 80, 100], { players })
  const slices = slicesToPair([], resultLettersOf(tournament.rounds))
  const pauses = slices.flatMap((slice) => pairCombinations(positionOf(tournament), slice)).flatMap((part) => [...part])
  expect(pauses.reduce((sum, steps) => sum + steps, 0) / 729 / players).toBeLessThan(60)
})
