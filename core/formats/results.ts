import type { FileRefusal } from '../facts/files'
import { type Board, type Colour, RESULT_CODES, type Result, type Round } from '../model'
import { fail, type Outcome, ok } from '../outcome'
import { isEmptyRow, parseTable, type Table } from './table'

export interface ListedResult {
  readonly board: Board
  /** Null for a postponed game. */
  readonly result: Result | null
  readonly postponedBy?: Colour
}

type Report = Omit<ListedResult, 'board'>

const MAX_FAULTS = 50

const SHORT_FORMS = new Map<string, Report>([
  ['=', { result: '1/2-1/2' }],
  ['=-=', { result: '1/2-1/2' }],
  ['=U', { result: '1/2-1/2 U' }],
  ['X', { result: '0-0' }],
  ['+/-', { result: '1-0 FF' }],
  ['-/+', { result: '0-1 FF' }],
  ['-/-', { result: '0-0 FF' }],
  ['*W', { result: null, postponedBy: 'white' }],
  ['*B', { result: null, postponedBy: 'black' }],
  ...RESULT_CODES.map((result): [string, Report] => [result.replace(' ', ''), { result }]),
])

function readResult(text: string): Report | undefined {
  const compact = text
    .toUpperCase()
    .replace(/\s/g, '')
    .replace(/[–—−]/g, '-')
    .replace(/^([+-])[:-]?([+-])$/, '$1/$2')
    .replace(':', '-')
    .replace(/½|0?[.,]5/g, '1/2')
    .replace(/[.,]0/g, '')
    .replace(/^([01])F?-([01])(FF?|R)$/, '$1-$2FF')
  return SHORT_FORMS.get(compact)
}

const boardIn = (text: string): number => Number(/^(\d{1,5})(?:[.,]0*)?$/.exec(text)?.[1] ?? Number.NaN)

interface Columns {
  readonly firstRow: number
  readonly board: number
  /** Null without a header. */
  readonly result: number | null
}

/** A header names the columns. Without one, the list starts at the first row that has a board or a result. */
function columnsOf(table: Table): Columns {
  for (const [index, row] of table.entries()) {
    const board = row.findIndex((cell) => /^(board|bo|bd|bord|table|tafel|lövhə)\.? ?(no|nr|number)?\.?$/i.test(cell))
    const result = row.findIndex((cell) => /^(result|res\.?|score|uitslag|resultaat|n[əƏ]t[iİ]c[əƏ])$/i.test(cell))
    if (board >= 0 && result >= 0) return { firstRow: index + 1, board, result }
    const first = row.findIndex((cell) => cell !== '')
    if (boardIn(row[first] ?? '') >= 0 || row.some(readResult)) return { firstRow: index, board: first, result: null }
  }
  return { firstRow: table.length, board: 0, result: null }
}

/** An unquoted `0,5-0,5` falls apart in a file that is separated by commas. */
function resultTextIn(row: readonly string[], { board, result }: Columns, width: number): string {
  if (result !== null && row.length <= width) return row[result] ?? ''
  const rest = row.slice(result ?? board + 1).filter((cell) => cell !== '')
  return readResult(rest.join()) ? rest.join() : (rest.find(readResult) ?? rest.join(' '))
}

/** `board,result` lines for one round. Any fault rejects them all. A board without a result stays as it is. */
export function readResults(text: string, round: Round): Outcome<ListedResult[], FileRefusal[]> {
  const { table, unclosedQuote } = parseTable(text)
  if (unclosedQuote) return fail([{ code: 'quote-not-closed', line: unclosedQuote }])
  const columns = columnsOf(table)
  const header = table[columns.firstRow - 1] ?? []
  const boards = new Map(round.boards.map((board) => [board.number, board]))
  const seenOn = new Map<number, number>()
  const results: ListedResult[] = []
  const faults: FileRefusal[] = []
  for (const [index, row] of table.entries()) {
    if (faults.length === MAX_FAULTS) break
    if (index < columns.firstRow || isEmptyRow(row) || row.join() === header.join()) continue
    const line = index + 1
    const number = boardIn(row[columns.board] ?? '')
    const found = resultTextIn(row, columns, header.length)
    const [board, report, otherLine] = [boards.get(number), readResult(found), seenOn.get(number)]
    if (Number.isNaN(number)) faults.push({ code: 'not-a-board', line, found: row.join(' ').trim().slice(0, 40) })
    else if (found === '') continue
    else if (!board) faults.push({ code: 'board-not-in-round', line, board: number, round: round.number })
    else if (otherLine) faults.push({ code: 'board-listed-twice', line, otherLine, board: number })
    else if (!board.match && !(board.white && board.black))
      faults.push({ code: 'board-has-no-game', line, board: number })
    else if (!report) faults.push({ code: 'not-a-result', line, found: found.slice(0, 40) })
    else results.push({ board, ...report })
    seenOn.set(number, otherLine ?? line)
  }
  if (faults.length > 0) return fail(faults)
  return results.length > 0 ? ok(results) : fail([{ code: 'no-results' }])
}
