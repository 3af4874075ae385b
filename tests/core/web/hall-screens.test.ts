import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { hallProjection } from '../../../core/public/projection'
import { listsOf } from '../../../web/hall/lists'
import { screensOf } from '../../../web/hall/screens'
import { split } from '../../../web/hall/split'
import { wrap } from '../../../web/hall/wrap'
import { enterResults, event, pair, play, runConfirmed } from '../support'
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

test('the standings show all that ranks before the score, in that order', () => {
  const [{ headings, rows }] = lists(play(event({ tieBreaks: ['WIN', 'BPG', 'PTS', 'BH'] }))).slice(-1)
  expect(headings.map(({ text }) => text)).toEqual(['#', 'Name', 'WIN', 'BPG', 'Points'])
  expect(rows[0].slice(2).map(({ text }) => text)).toEqual(['1', '0', '1'])
})

test('before any result there are only pairings, and before round 1 nothing', () => {
  expect(outline(pair(event()))).toEqual(['names 8'])
  expect(outline(event())).toEqual([])
})

/** Eighty players, paired, of whom the first ones have these details. Number 1 meets number 41. */
function field(...details) {
  const players = Array.from({ length: 80 }, (_, at) => ({
    name: `Kok ${at + 10}`,
    fideRating: 2400 - at,
    ...details[at],
  }))
  return pair(event({ players }))
}

const nameScreens = (tournament, language = 'en') => screensOf(listsOf(hallProjection(tournament), language)[0], ROOM)
const rowsIn = (screens) => screens.flatMap(({ columns }) => columns.flat())
const linesIn = (screens) => rowsIn(screens).flatMap(({ cells }) => cells.flatMap(({ lines }) => lines))
const widthsIn = (screens) => rowsIn(screens).map(({ cells }) => `${cells.map(({ width }) => width)}`)
const columnCounts = (screens) => screens.map(({ columns }) => columns.length)

test('a surname that is wider than its column changes only the two rows that it is in', () => {
  const [plain, long] = [nameScreens(field()), nameScreens(field({ name: 'Schimmelpenninckstraten, Jan' }))]
  expect(columnCounts(plain)).toEqual([2, 2, 2])
  expect(columnCounts(long)).toEqual([2, 2, 2])
  expect(linesIn(long).filter((line) => line === 'Schimmelpenninckstraten, ')).toHaveLength(2)
  expect(widthsIn(long).filter((widths) => widths !== widthsIn(plain)[0])).toHaveLength(2)
})

test('a surname that half a screen cannot hold gives one column only to the screens that it is on', () => {
  const name = 'Wolfeschlegelsteinhausenbergerdorff, Jo'
  const screens = nameScreens(field({ name }))
  expect(columnCounts(screens)).toEqual([2, 1, 1, 1, 1])
  expect(linesIn(screens).filter((line) => line === name)).toHaveLength(2)
})

test('a fixed table stands under the name, and widens no column', () => {
  const seated = field({ fixedTable: 'Rolstoel 12A' })
  expect(linesOf(seated, 'names')[0]).toBe('1|Kok 10 [table Rolstoel 12A]|Kok 50')
  expect(widthsIn(nameScreens(seated))).toEqual(widthsIn(nameScreens(field())))
})

test('each screen of names gives its first and last letters, in the alphabet of the language', () => {
  const named = field({ name: 'Aa, Bo' }, { name: 'de Vries, Jan' }, { name: 'Xəlilov, Əli' }, { name: 'Mol, An' })
  const ranges = (tournament, language) => nameScreens(tournament, language).map(({ range }) => range)
  expect(ranges(named, 'en')).toEqual(['Aa – Kok', 'Kok', 'Kok – Xəl'])
  expect(ranges(named, 'az')).toEqual(['Aa – Kok', 'Kok', 'Kok – Mol'])
  expect(ranges(field({ name: 'de Vries, Jan' }), 'en')).toEqual(['De – Kok', 'Kok', 'Kok'])
  expect(ranges(field({ name: 'de Vries, Jan' }), 'nl')).toEqual(['Kok', 'Kok', 'Kok – Vri'])
  expect(ranges(pair(event()), 'en')).toEqual([''])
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

const titles = (tournament) =>
  lists(tournament).flatMap(({ kind, title }) => (kind === 'standings' ? [] : title.replace(/ · \d May 2026$/, '')))

/** Round 1 is over and round 2 is paired, which a round robin is from the start. */
function betweenRounds(fresh) {
  const finished = enterResults(pair(fresh), '1-0', 1)
  return finished.rounds.length > 1 ? finished : pair(finished)
}

test.each(['swiss', 'keizer', 'round-robin'])('results stay until a game of the next round is played: %s', (system) => {
  const waiting = betweenRounds(event({ players: 6, system }))
  expect(titles(waiting)).toEqual(['Round 2 by name', 'Round 1 · Results'])
  expect(linesOf(waiting, 'results').map((line) => line.split('|')[2])).toEqual(['1-0', '1-0', '1-0'])
  expect(titles(enterResults(waiting, ['1-0 FF'], 2))).toEqual([
    'Round 2 by name',
    'Round 2 · Results',
    'Round 1 · Results',
  ])
  expect(titles(enterResults(waiting, ['0-1'], 2))).toEqual(['Round 2 by name', 'Round 2 · Results'])
})

test.each(['team-swiss', 'team-round-robin'])('the finished matches stay beside the new pairings: %s', (system) => {
  const waiting = betweenRounds(teamEvent(4, { system }))
  expect(titles(waiting)).toEqual(['Round 2 by name', 'Round 2 · Pairings', 'Round 1 · Matches', 'Round 1 · Results'])
  expect(titles(enterResults(waiting, ['0-1'], 2))).toEqual([
    'Round 2 by name',
    'Round 2 · Matches',
    'Round 2 · Results',
  ])
})

test('a match that is forfeited as a whole brings no screen of blank boards', () => {
  const forfeited = runConfirmed(pair(teamEvent(4)), { type: 'forfeit-match', round: 1, match: 1, by: 'white' })
  expect(titles(forfeited)).toEqual(['Round 1 by name', 'Round 1 · Matches'])
})

test('results that are withheld leave those of the round before in the cycle', () => {
  const withheld = runConfirmed(
    play(event(), 2),
    { type: 'set-publishing', visibility: 'link' },
    { type: 'publish-round', round: 1, level: 'standings' },
    { type: 'publish-round', round: 2, level: 'pairings' },
  )
  expect(titles(withheld)).toEqual(['Round 2 by name', 'Round 1 · Results'])
})

test('a team score is marked until its last game has ended', () => {
  const enter = (tournament, board: number, result: string) =>
    runConfirmed(tournament, { type: 'set-results', round: 1, results: [{ board, result }] })
  const match = (tournament) => linesOf(tournament, 'results')[0]
  const paired = pair(teamEvent(2))
  const running = enter(paired, 1, '1-0')
  expect(linesOf(paired, 'names').at(-1)).toBe('1|A|B')
  expect(match(running)).toBe('1|A|1-0 [so far]|B')
  expect(match(enter(running, 2, '1-0'))).toBe('1|A|1-1|B')
  expect(match(runConfirmed(paired, { type: 'forfeit-match', round: 1, match: 1, by: 'white' }))).toBe(
    '1|A|0-2 [by forfeit]|B',
  )
})

test('team standings are headed MP, and star the teams whose match is running', () => {
  const running = enterResults(pair(teamEvent(4)), ['1-0', '0-1', '1-0'])
  const table = (tournament) => lists(tournament).at(-1)
  const names = (tournament) =>
    table(tournament)
      .rows.map(([, { text }]) => text)
      .toSorted()
  expect(
    table(running)
      .headings.slice(0, 3)
      .map(({ text }) => text),
  ).toEqual(['#', 'Team', 'MP'])
  expect(names(running)).toEqual(['A', 'B*', 'C', 'D*'])
  expect(table(running).note).toBe('Those marked * have a game still open.')
  expect(names(enterResults(running))).toEqual(['A', 'B', 'C', 'D'])
  expect(table(enterResults(running)).note).toBe('')
})

test('the hall marks a withdrawn player on an open board', () => {
  const running = enterResults(pair(event({ players: 4 })), [null, '1-0'])
  const left = runConfirmed(running, { type: 'set-status', player: 'p1', status: 'withdrawn' })
  expect(linesOf(left, 'names')).toEqual(['1|Ana (withdrawn)|Cai', '2|Ben|Dev', '1|Cai|Ana (withdrawn)', '2|Dev|Ben'])
  expect(linesOf(left, 'results')).toEqual(['1|Ana (withdrawn)||Cai', '2|Dev|1-0|Ben'])
})

test('the hall sends nobody to the boards of a forfeited match', () => {
  const paired = pair(teamEvent(2))
  const forfeited = runConfirmed(paired, { type: 'forfeit-match', round: 1, match: 1, by: 'white' })
  const boards = (tournament) => lists(tournament)[0].rows.flatMap(([{ text }]) => text || [])
  expect(boards(paired)).toEqual(['1.1', '1.2', '1.1', '1.2'])
  expect(boards(forfeited)).toEqual([])
})
