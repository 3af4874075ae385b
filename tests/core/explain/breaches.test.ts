import { expect, test } from 'vitest'
import { breachesIn } from '../../../core/systems/dutch/explain/obstacles'
import { Study } from '../../../core/systems/dutch/explain/study'
import { event, pair, play } from '../support'
import { basisOf } from './support'

test('a round analysed afterwards names the absolute rules that its own boards break', () => {
  const tournament = pair(play(event({ players: 5 })))
  const [first, second] = tournament.rounds
  const breaches = (round) => breachesIn(new Study(basisOf({ ...tournament, rounds: [first, round] }, round).fields[0]))
  expect(breaches({ ...second, pairedWith: null, origin: 'import' })).toEqual([])
  expect(breaches({ ...first, number: 2, pairedWith: null, origin: 'import' })).toEqual([
    { rule: 'C1', players: ['p1', 'p3'], round: 1 },
    { rule: 'C1', players: ['p4', 'p2'], round: 1 },
    { rule: 'C2', player: 'p5', round: 1, hadBye: true },
  ])
})
