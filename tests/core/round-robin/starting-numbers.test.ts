import { expect, test } from 'vitest'
import { describeLogEntry } from '../../../core/text/log'
import { inPairingOrder } from '../../../core/tournament/numbers'
import { attempt, pair, refusalOf, run, sheet } from '../support'
import { roundRobin } from './support'

const field = roundRobin([
  { name: 'Dev', fideRating: 1900 },
  { name: 'Cai', fideRating: 2100 },
  { name: 'Ben', fideRating: 2100, title: 'FM' },
  { name: 'Ana', fideRating: 1900 },
])

const numbers = (method: string, rest = {}) => ({ type: 'set-starting-numbers', method, ...rest })
const order = (tournament) => inPairingOrder(tournament).map(({ name }) => name)

test('rating orders by rating, title and name, and is what pairing uses and logs unless told otherwise', () => {
  expect(order(run(field, numbers('rating')))).toEqual(['Ben', 'Cai', 'Ana', 'Dev'])
  expect(attempt(field, { type: 'pair-round', round: 1 }).log.map((entry) => describeLogEntry(entry, 'en'))).toEqual([
    'Set the starting numbers by rating: 1 Ben; 2 Cai; 3 Ana; 4 Dev.',
    'Paired rounds 1 to 3 from the Berger tables.',
  ])
})

test('entry orders as the players were added', () => {
  expect(sheet(pair(run(field, numbers('entry'))), 1)).toEqual(['Dev-Ana', 'Cai-Ben'])
})

test('a lot is logged with its seed, which repeats it whatever numbers there were', () => {
  const { tournament, log } = attempt(field, numbers('lot'), { seed: 77 })
  expect(log).toMatchObject([{ method: 'lot', seed: 77, names: order(tournament) }])
  expect(order(run(field, numbers('rating'), numbers('lot', { seed: 77 })))).toEqual(order(tournament))
})

test('a lot can give every order', () => {
  const draws = Array.from({ length: 200 }, (_, seed) => order(run(field, numbers('lot', { seed }))).join())
  expect(new Set(draws).size).toBe(24)
})

test('numbers by hand must name every player once', () => {
  expect(order(run(field, numbers('hand', { order: ['p2', 'p4', 'p1', 'p3'] })))).toEqual(['Cai', 'Ana', 'Dev', 'Ben'])
  for (const ids of ['p1 p2 p3', 'p1 p2 p3 p3', 'p1 p2 p3 p9', 'p1 p2 p3 p4 p4']) {
    expect(refusalOf(field, numbers('hand', { order: ids.split(' ') }))).toEqual({ code: 'order-is-incomplete' })
  }
})

test('the present numbers can be kept only if there are any', () => {
  expect(refusalOf(field, numbers('present'))).toEqual({ code: 'no-present-numbers' })
  const drawn = run(field, numbers('lot'))
  expect(run(drawn, numbers('present'))).toBe(drawn)
})

test('a preview that no longer holds is refused', () => {
  expect(refusalOf(field, numbers('entry', { order: ['p1', 'p2', 'p3'] }))).toEqual({ code: 'stale' })
})

test('the numbers are final once round 1 exists', () => {
  expect(refusalOf(pair(field), numbers('lot'))).toEqual({ code: 'starting-numbers-are-final' })
})
