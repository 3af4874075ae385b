import { expect, test } from 'vitest'
import { publicBasisOf, publicTopics } from '../../../core/explain/public'
import { projection } from '../../../core/public/projection'
import { event, pair, play, runConfirmed } from '../support'
import { sentences } from './support'

const publish = (tournament, round, level = 'standings') =>
  runConfirmed(tournament, { type: 'publish-round', round, level })
const apart = (players, strength) => ({
  type: 'save-restriction',
  restriction: { name: 'Secret', who: { kind: 'players', players }, strength },
})
const trade = (round, player, other) => ({ type: 'edit-round', round, edit: { kind: 'trade-seats', player, other } })

function told(tournament, round, id) {
  const shown = projection(tournament)
  return sentences(publicTopics(publicBasisOf(tournament, round), shown, shown.rounds[round - 1], id, 'en'))
}

test('a private event, a draft and a round after withheld results have no public explanation', () => {
  const paired = pair(play(event()))
  const first = publish(paired, 1)
  const withheld = publish(publish(first, 2, 'pairings'), 1, 'pairings')
  expect([
    publicBasisOf(paired, 1),
    publicBasisOf(first, 2),
    publicBasisOf(withheld, 2),
    publicBasisOf(first, 3),
  ]).toEqual(Array(4).fill(null))
  expect(publicBasisOf(withheld, 1).kind).toBe('swiss')
  expect(publicBasisOf(publish(withheld, 1, 'results'), 2).kind).toBe('swiss')
})

test.each(['swiss', 'keizer'])(
  'rules, wishes and bye preferences that move no board leave no trace in a %s',
  (system) => {
    const plain = event({ players: 7, system, byePreferences: system === 'swiss' })
    const wishful = runConfirmed(
      plain,
      apart(['p1', 'p6'], 'rule'),
      apart(['p2', 'p3'], 'weak-wish'),
      ...(system === 'swiss'
        ? [{ type: 'edit-player', player: 'p1', changes: { byePreference: { wish: 'never', rounds: null } } }]
        : []),
    )
    const [one, other] = [plain, wishful].map((each) => publish(pair(each), 1))
    expect(one.rounds[0].pairedWith).not.toEqual(other.rounds[0].pairedWith)
    expect(publicBasisOf(other, 1)).toEqual(publicBasisOf(one, 1))
  },
)

test('where a rule of the organiser moved a board, no reason is made up and the rule is not named', () => {
  const tournament = publish(pair(runConfirmed(event(), apart(['p1', 'p5'], 'rule'))), 1)
  expect(told(tournament, 1, 'p1').opponent.slice(1)).toEqual([
    'The upper half of a group meets the lower half, which would have put Ana against Eva.',
    'The arbiter can tell you why it went otherwise.',
  ])
})

test('neither a draft that was changed by hand nor an open edit shows through', () => {
  const changed = publish(runConfirmed(pair(event()), trade(1, 'p1', 'p3'), { type: 'finish-hand-edit', round: 1 }), 1)
  const basis = publicBasisOf(changed, 1)
  expect(basis.fields[0].answer.pairs).toEqual(changed.rounds[0].boards.map(({ white, black }) => [white, black]))
  expect(told(changed, 1, 'p1')).toEqual({ opponent: [expect.stringMatching(/changed this by hand/)] })
  expect(told(changed, 1, 'p2').opponent[1]).toMatch(/Number 2 of the upper half \(Ben\) meets/)
  expect(publicBasisOf(runConfirmed(changed, trade(1, 'p2', 'p4')), 1)).toEqual(basis)
})

test('Baku is explained, but extra points that the standings do not show stay private', () => {
  expect(told(publish(pair(event({ baku: true })), 1), 1, 'p1').opponent.slice(0, 2)).toEqual([
    'Ana and Cai were both in the 1.0-point group.',
    'The groups of this round were made with virtual points.',
  ])
  const extraPoints = { kind: 'acceleration', counted: false, bands: [{ rating: 2370, points: 100 }] }
  const hidden = publish(pair(event({ extraPoints })), 1)
  expect(hidden.rounds[0].virtualPoints).toMatchObject({ p1: 100 })
  expect(publicBasisOf(hidden, 1)).toBeNull()
  expect(publicBasisOf({ ...hidden, settings: { ...hidden.settings, extraPoints: null } }, 1)).toBeNull()
})

test('an absent player is told nothing, and a second leg points to its first', () => {
  const absent = runConfirmed(event(), { type: 'set-absence', player: 'p3', rounds: [1], kind: 'half' })
  expect(told(publish(pair(absent), 1), 1, 'p3')).toEqual({})
  const matches = publish(pair(event({ roundCount: 4, matchFormat: true })), 2)
  expect(told(matches, 2, 'p1').opponent).toEqual([expect.stringMatching(/second game of a match/)])
})
