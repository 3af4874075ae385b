import { expect, test } from 'vitest'
import { bothSides } from '../../../core/text/direction'
import { roundSheet } from '../../../core/views/round-sheet'
import { boardLabel } from '../../../web/print/sheet-words'
import { dotted, positionOf } from '../../../web/public/wording'
import { event, pair } from '../support'

test('paper gives a team’s board both its number and the label that spectators see', () => {
  const paired = pair(event())
  const [round] = paired.rounds
  const labelOf = (board) => boardLabel(roundSheet(paired, { ...round, boards: [board] }).boards[0])
  expect(labelOf(round.boards[2])).toBe('3')
  expect(labelOf({ ...round.boards[2], match: { number: 2, board: 1 } })).toBe('3 (2.1)')
})

test('spectators get a Chess960 position by number and first rank', () => {
  expect(positionOf({ startPosition: 0 }, 'en')).toBe('Chess960 position 0: BBQNNRKR')
  expect(positionOf({ startPosition: null }, 'en')).toBe('')
})

test('a name that runs from right to left keeps its place in a line, and other lines get no marks', () => {
  expect(dotted('الرياض', '31 Dec')).toBe('\u2066الرياض\u2069 · 31 Dec')
  expect(bothSides('כהן', 'לוי')).toBe('\u2066כהן\u2069 – \u2066לוי\u2069')
  expect(dotted(bothSides('Əliyev', 'Таль'), 0, '1-0')).toBe('Əliyev – Таль · 1-0')
})
