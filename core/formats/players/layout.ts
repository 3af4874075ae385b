import { isEmptyRow, type Table } from '../table'
import type { TableFile } from '../table-file'
import type { Columns, List } from './columns'
import { readHeading } from './headings'
import { cellsAt, columnsByLooks, isDate, isOneWord, isRating, isWords, mostly } from './looks'
import { columnsByHeadings } from './named-columns'
import { isRemark } from './remarks'
import { typedLines, withRatingsApart } from './typed-lines'

export interface LayoutOptions {
  readonly asTeams?: boolean
  /** An ISO date or instant. */
  readonly today: string
}

const HEADER_SEARCH = 30
const SAMPLE_ROWS = 3_000

const filledIn = (row: readonly string[] = []): string[] => row.filter((cell) => cell !== '')

const widthOf = (table: Table): number =>
  table.reduce((most, row) => Math.max(most, row.findLastIndex((cell) => cell !== '') + 1), 0)

const isData = (cell: string): boolean => isRating(cell) || isDate(cell) || /\S@\S/.test(cell)

/** How much a row is like a header. "Oak Chess Club" has a word of a heading too, so a question must ask for a name. */
function headerScore(row: readonly string[]): number {
  const headings = filledIn(row)
    .filter((cell) => /\p{L}/u.test(cell))
    .map(readHeading)
  const known = headings.filter(({ isPlain, roles, meanings }) => isPlain || (roles.length > 0 && meanings.has('name')))
  return known.some(({ roles }) => roles.length > 0) ? known.length - filledIn(row).filter(isData).length / 2 : 0
}

/** One word that could be a heading, such as a player called Ad, makes a header only below nothing but titles. */
function headerIn(table: Table): number {
  const scores = table.slice(0, HEADER_SEARCH).map(headerScore)
  const best = Math.max(1, ...scores)
  const header = scores.indexOf(best)
  if (header < 0 || best > 1) return header
  const above = table
    .slice(0, header)
    .map((row) => filledIn(row).length)
    .filter(Boolean)
  const isBelowTitles = above.every((count) => count === 1) && (above.length < 3 || filledIn(table[header]).length > 1)
  return isBelowTitles ? header : -1
}

const isAllHeadings = (row: readonly string[] | undefined): boolean =>
  filledIn(row).length > 1 && filledIn(row).every((cell) => /\p{L}/u.test(cell) && readHeading(cell).isPlain)

/** A header may take two rows, where "Rating" spans "FIDE" and "National". */
function headingsAt(table: Table, header: number, width: number): string[] {
  const top = isAllHeadings(table[header - 1]) ? header - 1 : header
  const [upper = [], lower = []] = top < header || isAllHeadings(table[header + 1]) ? table.slice(top) : [table[header]]
  return Array.from({ length: width }, (_, at) => {
    const spanning = lower[at] ? upper.slice(0, at + 1).findLast(Boolean) : upper[at]
    return [...new Set(filledIn([spanning ?? '', lower[at] ?? '']))].join(' ')
  })
}

/** Under a heading that means nothing to us, full names are still names. */
function withNames(columns: Columns, headings: readonly string[], rows: Table): Columns {
  if (columns.includes('name') || columns.includes('firstName')) return columns
  const isFullName = (text: string): boolean => isWords(text) && !isOneWord(text) && !/\d/.test(text)
  const at = headings.findIndex(
    (text, index) => readHeading(text).meanings.size === 0 && mostly(cellsAt(rows, index), isFullName),
  )
  return at < 0 ? columns : columns.with(at, 'name')
}

/** A list of teams may call them clubs or just names, and a list of players may call clubs teams. */
function withGroups(columns: Columns, asTeams: boolean): Columns {
  const [wanted, other] = asTeams ? (['team', 'club'] as const) : (['club', 'team'] as const)
  const isNamesOnly = asTeams && columns.every((column) => column === null || column === 'name')
  const standIn = columns.includes(wanted) ? -1 : columns.indexOf(isNamesOnly ? 'name' : other)
  return columns
    .map((column, at) => (at === standIn ? wanted : column))
    .map((column) => (column === 'team' && !asTeams ? null : column))
}

/** The rows that show what the columns hold, so no titles or totals, unless there is nothing else. */
function sampleOf(table: Table, firstRow: number): Table {
  const rows = table.slice(firstRow, firstRow + SAMPLE_ROWS).filter((row) => !isEmptyRow(row))
  const entries = rows.filter((row) => {
    const [first = ''] = filledIn(row)
    const isTimeOrAddress = /^\d|@/.test(first)
    return !isAllHeadings(row) && (isTimeOrAddress || !isRemark(first))
  })
  if (entries.length * 2 < rows.length) return rows
  // A first row without a figure may be a header in a language that we lack.
  const hasFigures = (row: readonly string[] = []): boolean => row.some(isData)
  return firstRow === 0 && !hasFigures(entries[0]) && entries.filter(hasFigures).length > 1 ? entries.slice(1) : entries
}

/** Finds the header and what each column holds. Lines that were typed are first cut into cells. */
export function listIn(file: TableFile, { asTeams = false, today }: LayoutOptions): List {
  const thisYear = Number.parseInt(today, 10)
  const header = headerIn(file.table)
  const firstRow = header + 1
  if (filledIn(file.table[header]).length > 1) {
    const { table } = file
    const [headings, rows] = [headingsAt(table, header, widthOf(table)), sampleOf(table, firstRow)]
    const columns = withGroups(columnsByHeadings(headings, rows, thisYear), asTeams)
    return withRatingsApart({ table, layout: { firstRow, columns: withNames(columns, headings, rows) } })
  }
  const typed = asTeams ? null : typedLines(file, thisYear)
  const table = typed ?? file.table
  const columns = columnsByLooks(sampleOf(table, firstRow), widthOf(table), asTeams, thisYear)
  const list = { table, layout: { firstRow, columns } }
  return typed ? list : withRatingsApart(list)
}
