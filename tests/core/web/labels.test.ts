import { expect, test } from 'vitest'
import { boardLabel, newJob } from '../../../web/print/job'
import { positionOf } from '../../../web/public/wording'
import { event, pair } from '../support'

test('paper gives a team’s board both its number and the label that spectators see', () => {
  const paired = pair(event())
  const board = paired.rounds[0].boards[2]
  expect(boardLabel(newJob(paired, 'en'), board)).toBe('3')
  expect(boardLabel(newJob(paired, 'en'), { ...board, match: { number: 2, board: 1 } })).toBe('3 (2.1)')
})

test('spectators get a Chess960 position by number and first rank', () => {
  expect(positionOf({ startPosition: 0 }, 'en')).toBe('Chess960 position 0: BBQNNRKR')
  expect(positionOf({ startPosition: null }, 'en')).toBe('')
})
