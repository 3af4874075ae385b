import { writeXlsx } from 'hucre/xlsx'
import { describe, expect, test } from 'vitest'
import { readResults, sheetOfRound } from '../../../core/formats/results'
import { readTableFile, readTableText } from '../../../core/formats/table-file'
import { event, pair } from '../support'

const { rounds, players } = pair(event({ players: 9 }))
const listed = ({ value }) => value.map(({ board, result }) => `${board.number} ${result}`)
const read = (text) => readResults(readTableText(text).value, rounds[0], players)
const results = (text) => listed(read(text))

describe('a list of results', () => {
  test.each([
    '1,1-0\n3,1/2-1/2',
    'Round 1\n\nBord;Uitslag\n1;1 - 0\n\n2;\n3;0,5-0,5\n',
    '1,1–0\n3,0,5-0,5',
    'Result\tWhite\tBoard\n1:0\tAna\t1\n½-½\tCai\t3',
    '1,Ana,1-0,Eva\n3,Cai,=,Gus',
    '1 1-0\n3. 1/2',
    '1;1;0\n3;0,5;0,5',
    '2026\nBoard,Score,Result,,,Score\n1,0.5,1,-,0,0.5\n2,0.5,,,,0.5\n3,1,½,-,½,1',
    'Round,Board,Result\n1,1,1-0\n1,3,0.5\n2,1,0-1\n2,2,0-1',
  ])('reads %j', (text) => {
    expect(results(text)).toEqual(['1 1-0', '3 1/2-1/2'])
  })

  test.each([
    ['0.5-0.5', '1/2-1/2'],
    ['x', '0-0'],
    ['+/-', '1-0 FF'],
    ['-/+', '0-1 FF'],
    ['-/-', '0-0 FF'],
    ['1-0U', '1-0 U'],
    ['0.5-0', '1/2-0'],
    ['0.5,0', '1/2-0'],
    ['Jan-00', '1-0'],
    ['1-1-2000', '1-0'],
    ['36526', '1-0'],
    ['02-Jan', '1/2-1/2'],
    ['01.02.2026', '1/2-1/2'],
    ['01:00', '1-0'],
    ['00:01:00', '0-1'],
  ])('%s is %s', (written, result) => {
    expect(results(`1,${written}`)).toEqual([`1 ${result}`])
  })

  test('*B is postponed by Black', () => {
    expect(read('2,*B').value).toMatchObject([{ result: null, postponedBy: 'black' }])
  })

  test.each([
    ['1,1', 'lone-score'],
    ['1,0', 'lone-score'],
    ['1,02/01/2000', 'result-became-date'],
    ['1,01-Jan', 'result-became-date'],
    ['1,Ana,0.5,Eva', 'not-a-result'],
    ['1,1-0,0-1', 'not-a-result'],
    ['1,Ana,1-0,Ben', 'board-has-other-players'],
    ['1,Eva,1-0,Ana', 'board-has-other-players'],
    ['Ronde 2\n1,1-0', 'results-of-other-round'],
  ])('does not guess at %j', (text, code) => {
    expect(read(text).error).toMatchObject([{ code }])
  })

  test('is rejected whole, with every fault', () => {
    expect(read('1,1-0\n2,1-1\n1,0-1\n5,1-0\nthree,1-0').error).toEqual([
      { code: 'not-a-result', line: 2, found: '1-1' },
      { code: 'board-listed-twice', line: 3, otherLine: 1, board: 1 },
      { code: 'board-not-in-round', line: 4, board: 5, round: 1 },
      { code: 'not-a-board', line: 5, found: 'three 1-0' },
    ])
  })
})

describe('a workbook of results', () => {
  test('gives what was typed before it became a date or a number, and nothing that is hidden', async () => {
    const rows = [
      ['Board', 'Result'],
      [1, new Date('2000-01-01')],
      [2, new Date('2026-02-01')],
      [3, 0.5],
      [4, '0-1'],
    ]
    const bytes = await writeXlsx({ sheets: [{ name: 'Sheet2', rows, rowDefs: new Map([[4, { hidden: true }]]) }] })
    const { value: file } = await readTableFile(bytes)
    expect(listed(readResults(file, rounds[0], players))).toEqual(['1 1-0', '2 1/2-1/2', '3 1/2-1/2'])
  })

  test('opens on the sheet of the round', () => {
    const sheets = ['Sheet3', 'Ronde 1', 'R2', 'Round 12']
    expect([1, 2, 3].map((round) => sheetOfRound(sheets, round))).toEqual(['Ronde 1', 'R2', undefined])
  })
})
