import { foldName } from '../../search'
import type { Table } from '../table'
import { type Report, readResult, readResultCell } from './spellings'

export interface Columns {
  readonly firstRow: number
  readonly board: number
  /** Empty without a header. Several where the two scores have a cell each. */
  readonly result: readonly number[]
  readonly round: number | null
}

const ROUND = '(round|rnd|rd|ronde|runde|tur)'

/** Folded, so `Lövhə` is `lovhe`. Score may be a player's total, so it counts only where there is no Result. */
const HEADINGS = {
  board: /^(board|bo|bd|bord|brett|echiquier|table|tafel|tisch|lovhe|masa) ?(no|nr|number|nummer)?$/,
  result: /^(results?|res|uitslag|resultaat|resultat|ergebnis|erg|netice)$/,
  score: /^score$/,
  round: new RegExp(`^${ROUND}$`),
}

export const HEADER_SEARCH = 30

export const boardIn = (text: string): number => Number(/^(\d{1,5})(?:[.,]0*)?$/.exec(text)?.[1] ?? Number.NaN)

/** The rounds that a title or a sheet's name speaks of: `Round 3`, `R3`. */
export const roundsNamedIn = (text: string): number[] =>
  Array.from(foldName(text).matchAll(new RegExp(`\\b(?:${ROUND} ?|r)(?<number>\\d\\d?)\\b`, 'g')), ({ groups }) =>
    Number(groups?.number),
  )

function headed(row: readonly string[], width: number): Omit<Columns, 'firstRow'> | undefined {
  const headings = Array.from({ length: width }, (_, at) => foldName(row[at]?.slice(0, 40) ?? ''))
  const all = (heading: RegExp): number[] => headings.flatMap((each, at) => (heading.test(each) ? at : []))
  const [board] = all(HEADINGS.board)
  const named = [all(HEADINGS.result), all(HEADINGS.score)].find((found) => found.length > 0)
  if (board === undefined || !named) return undefined
  // A heading may be merged over `1`, `-` and `0`, and an unquoted `0,5-0,5` falls apart at its commas.
  const result = [...named]
  for (let next = Math.max(...named) + 1; headings[next] === '' && !row[next]; next++) result.push(next)
  return { board, result, round: all(HEADINGS.round)[0] ?? null }
}

/** A header names the columns. Without one, the list starts at the first row that has a board or a result. */
export function columnsOf(table: Table): Columns {
  const width = table.reduce((most, row) => Math.max(most, row.length), 0)
  const first = table.findIndex((row) => row.some(readResult))
  for (const [index, row] of table.slice(0, first < 0 ? HEADER_SEARCH : Math.min(first, HEADER_SEARCH)).entries()) {
    const columns = headed(row, width)
    if (columns) return { ...columns, firstRow: index + 1 }
  }
  const filledAt = (row: readonly string[] = []): number => row.findIndex((cell) => cell !== '')
  const start = table.findIndex((row, index) => index === first || boardIn(row[filledAt(row)] ?? '') >= 0)
  return { firstRow: start < 0 ? table.length : start, board: filledAt(table[start]), result: [], round: null }
}

/** Cells that hold nothing but the result: whole, cut at its decimal commas, or in parts such as `1`, `0`. */
function readTogether(cells: readonly string[]): Report | undefined {
  return readResultCell(cells.join()) ?? readResult(cells.join('')) ?? readResult(cells.join('-'))
}

/** Among names and ratings, a number or a date could be anything, and two results are one too many. */
function readAmongOthers(cells: readonly string[]): Report | undefined {
  const [report, ...others] = cells.flatMap((cell) => readResult(cell) ?? [])
  return others.every((other) => other === report) ? report : undefined
}

/** `found` is empty for a board that has no result yet, which a form may show as a dash. */
export function resultIn(row: readonly string[], { board, result }: Columns): { found: string; report?: Report } {
  const cells = (result.length > 0 ? result.map((at) => row[at] ?? '') : row.slice(board + 1)).filter(Boolean)
  return { found: cells.join(' ').replace(/^\p{Pd}$/u, ''), report: readTogether(cells) ?? readAmongOthers(cells) }
}
