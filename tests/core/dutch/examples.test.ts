import { describe, expect, test } from 'vitest'
import { accountOf } from '../../../core/systems/dutch/engine/account'
import { pairDutch } from '../../../core/systems/dutch/engine/pair'
import { advance, finish } from '../../../core/work'
import { POSITIONS, position, spell } from './positions'

const paired = (input, constraints) => spell(finish(pairDutch(input, constraints)))
const roundOne = (players) => position(Array(players).fill(''), 5)

test.each([
  ['A', '5.2.5 counts only those who have arrived', '2-7 8-4 5-9 10-6'],
  ['B', 'C9 gives the bye to the one who played, and a forfeited game may be paired again', '3-5 4-2 1-bye'],
  ['C', 'C8 compares the scores that float from the next bracket', '3-1 6-7 5-8 4-2'],
  ['D', 'C9 holds above the last bracket', '6-1 4-7 2-5 3-bye'],
  ['E', 'C9 does not hold with two downfloaters', '6-2 7-4 3-9 1-8 5-bye'],
  ['F', 'C18 pairs the MDP who has just floated down', '2-4 5-6 1-3'],
  ['G', 'C2 allows no second bye in a thin field', '4-2 7-5 6-3 8-bye'],
])('position %s: %s', (name, _, boards) => {
  expect(paired(POSITIONS[name])).toBe(boards)
})

test('the input survives being stored as JSON', () => {
  expect(paired(JSON.parse(JSON.stringify(POSITIONS.E)))).toBe(paired(POSITIONS.E))
})

test('two players who have met have no legal pairing, and a lone player takes the bye', () => {
  expect(paired(position(['2w1', '1b0'], 2))).toBeNull()
  expect(paired(roundOne(1))).toBe('1-bye')
})

test('a bye worth nothing is still a downfloat, and still bars another (1.4.3, C2)', () => {
  const input = position(['2w1', '1b0', 'U'], 3, '162  P 0.0')
  expect(input.floats).toEqual(['--', '--', 'd-'])
  expect(paired(input)).toBe('3-1 2-bye')
})

test('the work can be paused and taken up again', () => {
  const work = pairDutch(POSITIONS.E)
  const slices = [advance(work, 1)]
  while (!slices.at(-1).done) slices.push(advance(work, 1))
  expect(slices.length).toBeGreaterThan(3)
  expect(spell(slices.at(-1).answer)).toBe(paired(POSITIONS.E))
})

describe('keeping players apart', () => {
  const apart = (input, strength, ...players) => ({ ...input, apart: [{ strength, players }] })
  const roundTwo = position(['5w1', '6b1', '7w1', '8b1', '1b0', '2w0', '3b0', '4w0'], 5)

  test('a rule can make a round impossible, where a wish yields', () => {
    expect(paired(apart(roundOne(2), 'rule', 'p1', 'p2'))).toBeNull()
    expect(paired(apart(roundOne(2), 'strong-wish', 'p1', 'p2'))).toBe('1-2')
  })

  test('a strong wish outranks colours, and a weak one does not', () => {
    const wish = (strength) => ({
      ...roundTwo,
      apart: ['p2', 'p4'].map((other) => ({ strength, players: ['p1', other] })),
    })
    expect(paired(roundTwo)).toBe('4-1 2-3 5-8 7-6')
    expect(paired(wish('strong-wish'))).toBe('3-1 2-4 5-8 7-6')
    expect(paired(wish('weak-wish'))).toBe('4-1 2-3 5-8 7-6')
  })

  test('a weak wish outranks the order of Article 4', () => {
    expect(paired(apart(roundOne(4), 'weak-wish', 'p1', 'p3'))).toBe('1-4 3-2')
  })
})

describe('bye preferences', () => {
  const input = position(['4w1', '5b1', '6w1', '1b0', '2w0', '3b0', 'U'], 5)
  const byeWith = (byeWishes) => finish(pairDutch({ ...input, byeWishes }))?.byes

  test('rather and rather not choose among those on the lowest score', () => {
    expect(byeWith({})).toEqual(['p6'])
    expect(byeWith({ p4: 'rather' })).toEqual(['p4'])
    expect(byeWith({ p1: 'rather' })).toEqual(['p6'])
    expect(byeWith({ p6: 'rather-not', p4: 'rather-not' })).toEqual(['p5'])
  })

  test('must outranks the score, but never gives a second bye', () => {
    expect(byeWith({ p1: 'must' })).toEqual(['p1'])
    expect(byeWith({ p7: 'must' })).toEqual(['p6'])
  })

  test('never is absolute', () => {
    const never = (...numbers) => Object.fromEntries(numbers.map((number) => [`p${number}`, 'never']))
    expect(byeWith(never(2, 3, 4, 5, 6))).toEqual(['p1'])
    expect(byeWith(never(1, 2, 3, 4, 5, 6))).toBeUndefined()
  })
})

describe('constraints', () => {
  test('force and bar a pair, a downfloater and the bye', () => {
    expect(paired(roundOne(4), { forcedPairs: [['p1', 'p2']] })).toBe('1-2 3-4')
    expect(paired(roundOne(4), { barredPairs: [['p1', 'p3']] })).toBe('1-4 3-2')
    expect(paired(roundOne(3), { downfloaters: [{ player: 'p2', from: 0 }] })).toBe('1-3 2-bye')
    expect(paired(roundOne(3), { bye: 'p1' })).toBe('3-2 1-bye')
  })

  test('keep a player in a bracket, and from the bye', () => {
    expect(paired(POSITIONS.F, { stays: [{ player: 'p3', on: 50 }] })).toBe('2-4 5-3 1-6')
    expect(paired(roundOne(3), { stays: [{ player: 'p3', on: 0 }] })).toBe('1-3 2-bye')
  })

  test('stop after a bracket', () => {
    expect(paired(POSITIONS.F, { until: (score) => score === 50 })).toBe('2-4 5-6 3-bye')
  })

  test('cannot lift an absolute criterion', () => {
    expect(paired(POSITIONS.B, { forcedPairs: [['p1', 'p3']] })).toBeNull()
    expect(paired(POSITIONS.B, { bye: 'p5' })).toBeNull()
  })
})

test('the account shows the brackets, their values and the rule behind each colour', () => {
  const account = (constraints) => accountOf(POSITIONS.F, finish(pairDutch(POSITIONS.F, constraints)))
  const onHalf = ({ brackets }) => brackets.find(({ score }) => score === 50)
  expect(onHalf(account())).toMatchObject({
    residents: ['p5'],
    mdps: ['p3', 'p6'],
    pairs: [['p6', 'p5']],
    downfloaters: ['p3'],
    values: { C6: [1], C7: [100], C18: [] },
  })
  expect(onHalf(account({ forcedPairs: [['p3', 'p5']] })).values.C18).toEqual([50])
  expect(account().boards[0]).toEqual({ white: 'p2', black: 'p4', colourRule: '5.2.4' })
})
