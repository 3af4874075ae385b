import { isEmptyRow, type Table } from '../table'
import type { TableFile } from '../table-file'
import type { Columns, List } from './columns'
import { filledIn, headerIn, headingsAt, isAllHeadings, isData, widthOf, withSectionsAligned } from './header'
import { readHeading } from './headings'
import { cellsAt, columnsByLooks, isOneWord, isWords, mostly } from './looks'
import { columnsByHeadings } from './named-columns'
import { isRemark } from './remarks'
import { typedLines, withRatingsApart } from './typed-lines'

export interface LayoutOptions {
  readonly asTeams?: boolean
  /** An ISO date or instant. */
  readonly today: string
}

const SAMPLE_ROWS = 3_000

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
    const table = withSectionsAligned(file.table, header)
    const [headings, rows] = [headingsAt(table, header, widthOf(table)), sampleOf(table, firstRow)]
    const columns = withGroups(columnsByHeadings(headings, rows, thisYear), asTeams)
    return withRatingsApart({ table, layout: { firstRow, columns: withNames(columns, headings, rows) } })
  }
  const typed = asTeams ? null : typedLines(file, thisYear)
  const table = typed ?? file.table
  const sample = sampleOf(table, firstRow).map((row) => (typed ? row.slice(0, -1) : row))
  const list = { table, layout: { firstRow, columns: columnsByLooks(sample, widthOf(table), asTeams, thisYear) } }
  return typed ? list : withRatingsApart(list)
}
