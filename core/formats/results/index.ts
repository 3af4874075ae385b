import type { FileRefusal } from '../../facts/files'
import type { Board, Player, Round } from '../../model'
import { fail, type Outcome, ok } from '../../outcome'
import { nameKey } from '../../search'
import { isEmptyRow, type Table } from '../table'
import type { TableFile } from '../table-file'
import { boardIn, type Columns, columnsOf, HEADER_SEARCH, resultIn, roundsNamedIn } from './columns'
import { isLoneScore, looksConverted, type Report } from './spellings'

export interface ListedResult extends Report {
  readonly board: Board
}

const MAX_FAULTS = 50

/** A workbook often has a sheet for each round. */
export function sheetOfRound(sheets: readonly string[], round: number): string | undefined {
  const [sheet, other] = sheets.filter((name) => name === `${round}` || roundsNamedIn(name).includes(round))
  return other ? undefined : sheet
}

/** What is hidden or filtered out is not part of the list. A line typed as `3 1-0` has two cells. */
function rowsOf({ table, hiddenRows }: TableFile): Table {
  const hidden = new Set(hiddenRows)
  return table.map((row, index) => {
    if (hidden.has(index + 1)) return []
    return (row.length === 1 && /^(\d{1,5})[.):]? (\S+( - \S+)?)$/.exec(row[0] ?? '')?.slice(1, 3)) || row
  })
}

function whyNoResult(found: string, line: number): FileRefusal {
  if (isLoneScore(found)) return { code: 'lone-score', line, found }
  return { code: looksConverted(found) ? 'result-became-date' : 'not-a-result', line, found: found.slice(0, 40) }
}

/** Tells whether a row names players who are not on its board, or Black before White: it means another game. */
function nameCheck(players: readonly Player[]): (row: readonly string[], board: Board) => boolean {
  const keys = new Map<string | null, string>(players.map(({ id, name }) => [id, nameKey(name)]))
  const entered = new Set([...keys.values()].filter((key) => /\p{L}{2}/u.test(key)))
  return (row, board) => {
    const [white, black] = [keys.get(board.white), keys.get(board.black)]
    const named = row.map(nameKey).filter((key) => entered.has(key))
    return named.some((key) => key !== white && key !== black) || (named.length > 1 && named[0] !== white)
  }
}

function otherRoundIn({ sheet = '' }: TableFile, titles: Table, round: number): number | undefined {
  const named = [sheet, ...titles.slice(0, HEADER_SEARCH).flat()].flatMap((text) => roundsNamedIn(text.slice(0, 200)))
  return named.includes(round) ? undefined : named[0]
}

const isOfOtherRound = (row: readonly string[], columns: Columns, round: number): boolean => {
  const text = columns.round === null ? '' : (row[columns.round] ?? '')
  return [boardIn(text), ...roundsNamedIn(text)].some((number) => number > 0 && number !== round)
}

/** `board,result` lines for one round. Any fault rejects them all. A board without a result stays as it is. */
export function readResults(
  file: TableFile,
  round: Round,
  players: readonly Player[],
): Outcome<ListedResult[], FileRefusal[]> {
  const table = rowsOf(file)
  const columns = columnsOf(table)
  const other = columns.round === null && otherRoundIn(file, table.slice(0, columns.firstRow), round.number)
  if (other) return fail([{ code: 'results-of-other-round', other, round: round.number }])
  const header = table[columns.firstRow - 1]?.join()
  const boards = new Map(round.boards.map((board) => [board.number, board]))
  const namesOthers = nameCheck(players)
  const seenOn = new Map<number, number>()
  const results: ListedResult[] = []
  const faults: FileRefusal[] = []
  for (const [index, row] of table.entries()) {
    if (faults.length === MAX_FAULTS) break
    if (index < columns.firstRow || isEmptyRow(row) || row.join() === header) continue
    if (isOfOtherRound(row, columns, round.number)) continue
    const line = index + 1
    const number = boardIn(row[columns.board] ?? '')
    const { found, report } = resultIn(row, columns)
    const [board, otherLine] = [boards.get(number), seenOn.get(number)]
    if (Number.isNaN(number)) faults.push({ code: 'not-a-board', line, found: row.join(' ').trim().slice(0, 40) })
    else if (found === '') continue
    else if (!board) faults.push({ code: 'board-not-in-round', line, board: number, round: round.number })
    else if (otherLine) faults.push({ code: 'board-listed-twice', line, otherLine, board: number })
    else if (!board.match && !(board.white && board.black))
      faults.push({ code: 'board-has-no-game', line, board: number })
    else if (namesOthers(row, board)) faults.push({ code: 'board-has-other-players', line, board: number })
    else if (!report) faults.push(whyNoResult(found, line))
    else results.push({ board, ...report })
    seenOn.set(number, otherLine ?? line)
  }
  if (faults.length > 0) return fail(faults)
  return results.length > 0 ? ok(results) : fail([{ code: 'no-results' }])
}
