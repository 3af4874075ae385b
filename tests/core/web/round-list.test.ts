import { expect, test } from 'vitest'
import { readRounds, writeRounds } from '../../../web/players/round-list'

test.each([
  ['3,5', [3, 5]],
  ['2-4', [2, 3, 4]],
  [' 7; 1  3 – 4, ', [1, 3, 4, 7]],
  ['2-3,3', [2, 3]],
  ['', []],
])('"%s" names the rounds %j', (typed, rounds) => {
  expect(readRounds(typed, 7)).toEqual(rounds)
})

test.each(['0', '8', '4-2', '3-', '1.5', 'two', '1-999999999'])(
  '"%s" is not a list of rounds out of seven',
  (typed) => {
    expect(readRounds(typed, 7)).toBeNull()
  },
)

test('rounds are written in runs, which read back the same', () => {
  expect(writeRounds([5, 1, 3, 4, 7])).toBe('1, 3–5, 7')
  expect(readRounds('1, 3–5, 7', 7)).toEqual([1, 3, 4, 5, 7])
})
