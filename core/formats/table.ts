import Papa from 'papaparse'
import { oneLine } from './person'

/** Rows of cells. Empty rows stay, so that row n of the file is at index n − 1. */
export type Table = readonly (readonly string[])[]

/** In order of preference: names hold commas far more often than tabs or semicolons. */
const SEPARATORS = ['\t', ';', '|', ',']
const SAMPLE_ROWS = 60
export const MAX_COLUMNS = 100

/** The first separator that splits about as many rows as any other does. A title above the header splits on none. */
function separatorOf(text: string): string {
  const splitRows = (delimiter: string): number =>
    Papa.parse<string[]>(text, { delimiter, newline: '\n', preview: SAMPLE_ROWS }).data.filter((row) => row.length > 1)
      .length
  const counts = SEPARATORS.map(splitRows)
  return SEPARATORS[counts.findIndex((count) => count > 0 && count * 2 >= Math.max(...counts))] ?? '\t'
}

/** A spreadsheet keeps a time of day as a moment of its day zero, before 1900. */
function dateText(date: Date): string {
  if (Number.isNaN(date.getTime())) return ''
  return date.getUTCFullYear() < 1900 ? date.toISOString().slice(11, 16) : date.toISOString().slice(0, 10)
}

function cellText(cell: unknown): string {
  if (cell instanceof Date) return dateText(cell)
  // Spreadsheets guard text as ="007", and CSV writers guard a formula with an apostrophe.
  return oneLine(String(cell ?? ''))
    .replace(/^="(.*)"$|^'(?=[=+@-])/, '$1')
    .normalize()
}

/** A spreadsheet's values as text. */
export const tableOf = (rows: readonly (readonly unknown[])[]): Table =>
  rows.map((row) => Array.from(row.slice(0, MAX_COLUMNS), cellText))

/** CSV, or cells pasted from a spreadsheet. `unclosedQuote` is the row whose quote swallows the rest of the text. */
export function parseTable(raw: string): { table: Table; separator: string; unclosedQuote: number | null } {
  const text = raw
    .replace(/\r\n?/g, '\n')
    .replace(/^\uFEFF?"?sep=.?"?$|^```\w*$/gim, '')
    // A space before a cell's opening quote goes. One before a doubled quote is inside a cell.
    .replace(/(^|[\t;|,]) +"(?!"[^\t;|,\n])/gm, '$1"')
  const separator = separatorOf(text)
  const { data, errors } = Papa.parse<string[]>(text, { delimiter: separator, newline: '\n' })
  const quote = errors.find(({ type }) => type === 'Quotes')
  return { table: tableOf(data), separator, unclosedQuote: quote ? (quote.row ?? 0) + 1 : null }
}

export const isEmptyRow = (row: readonly string[]): boolean => row.every((cell) => cell === '')
