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

const LONGEST_PRINTED_LINE = 300
const MOST_PRINTED_LINES = 10_000

/** Columns that are lined up with spaces, as in a print, get tabs instead. A title has no gap and stays whole. */
function withTabsForGaps(text: string): string {
  const lines = text.split('\n', MOST_PRINTED_LINES)
  if (lines.length === MOST_PRINTED_LINES || /[\t;|"]/.test(text)) return text
  const hasGap = (line: string): boolean => line.length <= LONGEST_PRINTED_LINE && /[^\s,] {2,}[^\s,]/.test(line)
  const gapped = lines.filter(hasGap)
  if (gapped.length < 2 || gapped.length * 2 <= lines.filter(Boolean).length) return text
  const taken = Array.from({ length: LONGEST_PRINTED_LINE }, (_, at) =>
    gapped.some((line) => (line[at] ?? ' ') !== ' '),
  )
  const starts = taken.flatMap((isTaken, at) => (at === 0 || (isTaken && !taken[at - 1] && !taken[at - 2]) ? [at] : []))
  const inColumns = (line: string): string =>
    starts.map((start, index) => line.slice(start, starts[index + 1])).join('\t')
  const fits = (line: string): boolean => hasGap(line) || starts.every((start) => (line[start - 1] ?? ' ') === ' ')
  // Gaps that somebody typed by eye do not line up, and would stay inside the cells.
  const ragged = gapped.filter((line) => inColumns(line).split('\t').some(hasGap))
  return ragged.length * 4 > gapped.length
    ? text
    : lines.map((line) => (fits(line) ? inColumns(line) : line)).join('\n')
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

/** A spreadsheet may save a million empty rows below the last one that is filled. */
function withoutEmptyEnd(text: string): string {
  let end = text.length
  while (end > 0 && ' \t\r\n;,|'.includes(text.charAt(end - 1))) end--
  const lineEnd = text.indexOf('\n', end)
  return lineEnd < 0 ? text : text.slice(0, lineEnd + 1)
}

/** CSV, or cells pasted from a spreadsheet. `unclosedQuote` is the row whose quote swallows the rest of the text. */
export function parseTable(raw: string): { table: Table; separator: string; unclosedQuote: number | null } {
  const plain = withoutEmptyEnd(raw)
    .replace(/\r\n?/g, '\n')
    .replace(/^\uFEFF?"?sep=.?"?$|^```\w*$/gim, '')
    // A space before a cell's opening quote goes. One before a doubled quote is inside a cell.
    .replace(/(^|[\t;|,]) +"(?!"[^\t;|,\n])/gm, '$1"')
  const text = withTabsForGaps(plain)
  const separator = separatorOf(text)
  const { data, errors } = Papa.parse<string[]>(text, { delimiter: separator, newline: '\n' })
  const quote = errors.find(({ type }) => type === 'Quotes')
  return { table: tableOf(data), separator, unclosedQuote: quote ? (quote.row ?? 0) + 1 : null }
}

export const isEmptyRow = (row: readonly string[]): boolean => row.every((cell) => cell === '')
