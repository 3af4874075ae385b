import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { hallProjection } from '../../../core/public/projection'
import { listsOf } from '../../../web/hall/lists'
import { screensOf } from '../../../web/hall/screens'
import { split } from '../../../web/hall/split'
import { wrap } from '../../../web/hall/wrap'
import { event, pair, play, runConfirmed } from '../support'
import { teamEvent } from '../teams/support'

const lists = (tournament) => listsOf(hallProjection(tournament), 'en')

const linesOf = (tournament, kind: string) =>
  lists(tournament)
    .filter((list) => list.kind === kind)
    .flatMap(({ rows }) => rows)
    .map((cells) => cells.map(({ text, remark }) => (remark ? `${text} [${remark}]` : text)).join('|'))

/** Room for fifteen single lines, in a font whose letters are all half an em wide. */
const ROOM = { width: 50, height: 26, widthOf: (text: string) => text.length / 2 }

const outline = (tournament) =>
  lists(tournament)
    .flatMap((list) => screensOf(list, ROOM))
    .map(({ kind, columns }) => `${kind} ${columns.map((rows) => rows.length)}`)

test('the hall cycles through names, results and standings, in columns of even length', () => {
  expect(outline(pair(play(event({ players: 36 }))))).toEqual([
    'names 9,9',
    'names 9,9',
    'results 9,9',
    'standings 9,9',
    'standings 9,9',
  ])
})

test('before any result there are no standings, and before round 1 nothing', () => {
  expect(outline(pair(event()))).toEqual(['names 8', 'results 4'])
  expect(outline(event())).toEqual([])
})

test('a name that two columns would break gets one column, on more screens', () => {
  const name = 'Wolfeschlegelsteinhausenberger, Jo'
  const paired = pair(event({ players: 20 }))
  const renamed = { ...paired, players: paired.players.with(0, { ...paired.players[0], name }) }
  expect(outline(paired)[0]).toBe('names 10,10')
  expect(outline(renamed).slice(0, 2)).toEqual(['names 10', 'names 10'])
})

test('a line ends after a space or a hyphen, and within a word only if that is wider than a line', () => {
  const lines = (text: string, width: number) => wrap(text, width, ({ length }) => length)
  expect(lines('van der Berg-Visser, Anna', 13)).toEqual(['van der Berg-', 'Visser, Anna'])
  expect(lines('so 2½-1½', 6)).toEqual(['so ', '2½-1½'])
  expect(lines('Hacıəbdürrəhmanov', 10)).toEqual(['Hacıəbdürr', 'əhmanov'])
})

test('rows of any height are all shown, in order, and no column outgrows the room', () => {
  const anyRows = fc.array(fc.record({ height: fc.integer({ min: 1, max: 9 }) }), { minLength: 1, maxLength: 80 })
  const holds = fc.property(anyRows, fc.integer({ min: 9, max: 30 }), fc.constantFrom(1, 2), (rows, room, columns) => {
    const screens = split(rows, room, columns)
    expect(screens.flat(2)).toEqual(rows)
    for (const column of screens.flat()) {
      expect(column.reduce((sum, { height }) => sum + height, 0)).toBeLessThanOrEqual(room)
    }
  })
  fc.assert(holds, { seed: 1, numRuns: 300 })
})

test('a team score is marked until its last game has ended', () => {
  const enter = (tournament, board: number, result: string) =>
    runConfirmed(tournament, { type: 'set-results', round: 1, results: [{ board, result }] })
  const match = (tournament) => linesOf(tournament, 'results')[0]
  const paired = pair(teamEvent(2))
  const running = enter(paired, 1, '1-0')
  expect(match(paired)).toBe('1|A||B')
  expect(match(running)).toBe('1|A|1-0 [so far]|B')
  expect(match(enter(running, 2, '1-0'))).toBe('1|A|1-1|B')
  expect(match(runConfirmed(paired, { type: 'forfeit-match', round: 1, match: 1, by: 'white' }))).toBe(
    '1|A|0-2 [by forfeit]|B',
  )
})

test('the hall marks a withdrawn player on an open board', () => {
  const left = runConfirmed(pair(event({ players: 2 })), { type: 'set-status', player: 'p1', status: 'withdrawn' })
  expect(linesOf(left, 'names')).toEqual(['Ana (withdrawn)|1|Ben', 'Ben|1|Ana (withdrawn)'])
  expect(linesOf(left, 'results')).toEqual(['1|Ana (withdrawn)||Ben'])
})

test('the hall sends nobody to the boards of a forfeited match', () => {
  const paired = pair(teamEvent(2))
  const forfeited = runConfirmed(paired, { type: 'forfeit-match', round: 1, match: 1, by: 'white' })
  const boards = (tournament) => linesOf(tournament, 'names').flatMap((line) => line.split('|')[1] || [])
  expect(boards(paired)).toEqual(['1.1', '1.2', '1.1', '1.2'])
  expect(boards(forfeited)).toEqual([])
})
