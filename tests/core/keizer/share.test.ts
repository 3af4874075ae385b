import { expect, test } from 'vitest'
import { formatShare, parseShare } from '../../../core/systems/keizer/ladder/share'

test.each([
  ['2/3', '2/3'],
  [' 4 / 6 ', '2/3'],
  ['⅔', '2/3'],
  ['0.7', '7/10'],
  ['0,35', '7/20'],
  ['.5', '1/2'],
  ['35 %', '7/20'],
  ['0', '0'],
  ['1', '1'],
])('%j is the share %s', (typed, share) => {
  expect(formatShare(parseShare(typed))).toBe(share)
})

test.each(['', '%', 'half', '3/2', '1/0', '0/0', '-1/2', '1½', '0.333', '101%'])('%j is no share', (typed) => {
  expect(parseShare(typed)).toBeNull()
})
