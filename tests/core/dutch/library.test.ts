import { expect, test } from 'vitest'
import { accountOf, finish, inputFor, pairDutch, readTrf } from '../../../core/library'
import { spell, trfOf } from './positions'

const { tournament } = readTrf(trfOf(['3w0', '4b-', '1b1', '2w-', 'U'], 4)).value

test('the library goes from a TRF to the coming round and its account', () => {
  const input = inputFor(tournament)
  const answer = finish(pairDutch(input))
  expect(spell(answer)).toBe('3-5 4-2 1-bye')
  expect(accountOf(input, answer).byeScore).toBe(0)
})

test('it pairs an earlier round again, but none beyond the next', () => {
  expect(spell(finish(pairDutch(inputFor(tournament, 1))))).toBe('1-3 4-2 5-bye')
  expect(() => inputFor(tournament, 3)).toThrow('from 1 to 2')
})
