import Papa from 'papaparse'
import { toDecimal } from '../points'
import { type CrosstableRow, crosstable, formatCell, formatOutcome, gridCells, standingsTables } from '../standings'
import { type KeizerRow, keizerTable } from '../standings/keizer/table'
import type { Standings } from '../standings/types'
import type { Language } from '../text/catalogue'
import type { Tournament } from '../tournament/model'
import { isRoundRobin } from '../tournament/systems'
import { fileText } from './text'

export type Cell = string | number | null

export interface SheetColumn {
  readonly heading: string
  readonly kind: 'name' | 'text' | 'number' | 'points' | 'round'
}

/** A table for a spreadsheet or for paper. There is one for each category that is paired apart. */
export interface Sheet {
  readonly category: string | null
  readonly afterRound: number
  readonly notFinal: boolean
  readonly columns: readonly SheetColumn[]
  readonly rows: readonly (readonly Cell[])[]
}

export interface SheetOptions {
  readonly language: Language
  readonly afterRound?: number
}

type Headings = (typeof fileText)['en']['headings']
type Column<Row> = readonly [heading: string, kind: SheetColumn['kind'], value: (row: Row) => Cell]

/** A text column that is empty throughout is left out. */
function filled<Row>(all: readonly Column<Row>[], rows: readonly Row[]): Pick<Sheet, 'columns' | 'rows'> {
  const columns = all.filter(([, kind, value]) => kind !== 'text' || rows.some(value))
  return {
    columns: columns.map(([heading, kind]) => ({ heading, kind })),
    rows: rows.map((row) => columns.map(([, , value]) => value(row))),
  }
}

const rounded = (value: number | null | undefined): Cell =>
  typeof value === 'number' ? Number(value.toFixed(4)) : null

const identity = (h: Headings, { rows }: Standings): Column<CrosstableRow>[] => [
  [h.title, 'text', (row) => row.title],
  [h.name, 'name', (row) => row.name],
  [h.rating, rows.some(({ rating }) => rating) ? 'number' : 'text', (row) => row.rating],
  [h.federation, 'text', (row) => row.federation],
]

const scores = (h: Headings, { columns }: Standings): Column<CrosstableRow>[] => [
  [h.points, 'points', (row) => toDecimal(row.points)],
  ...columns.map(({ code }, at): Column<CrosstableRow> => [code, 'number', (row) => rounded(row.values[at])]),
]

function sheetsOf(
  tournament: Tournament,
  { language, afterRound }: SheetOptions,
  columnsOf: (headings: Headings, table: Standings) => Column<CrosstableRow>[],
): Sheet[] {
  return standingsTables(tournament, { afterRound }).map((table) => ({
    category: table.category?.name ?? null,
    afterRound: table.afterRound,
    notFinal: table.notFinal,
    ...filled(columnsOf(fileText[language].headings, table), crosstable(table)),
  }))
}

function ladderSheet(tournament: Tournament, { language, afterRound }: SheetOptions): Sheet {
  const h = fileText[language].headings
  const ladder = keizerTable(tournament, afterRound)
  const share = ([numerator, denominator]: KeizerRow['total']): Cell => Number((numerator / denominator).toFixed(2))
  const columns: Column<KeizerRow>[] = [
    [h.rank, 'number', (row) => row.place],
    [h.title, 'text', (row) => row.title],
    [h.name, 'name', (row) => row.name],
    [h.rating, 'number', (row) => row.rating],
    [h.points, 'points', (row) => share(row.total)],
    [h.value, 'number', (row) => share(row.value)],
    [h.wins, 'number', (row) => row.wins],
    [h.draws, 'number', (row) => row.draws],
    [h.losses, 'number', (row) => row.losses],
  ]
  const notFinal = ladder.unfinishedGames > 0
  return { category: null, afterRound: ladder.afterRound, notFinal, ...filled(columns, ladder.rows) }
}

export function standingsSheets(tournament: Tournament, options: SheetOptions): Sheet[] {
  if (tournament.settings.system === 'keizer') return [ladderSheet(tournament, options)]
  return sheetsOf(tournament, options, (h, table) => [
    [h.rank, 'number', (row) => row.rank],
    [h.number, 'number', (row) => row.pairingNumber],
    ...identity(h, table),
    [h.club, 'text', (row) => row.club],
    ...scores(h, table),
  ])
}

/** A column per round, or in a round robin per opponent. */
function gameColumns(tournament: Tournament, h: Headings, table: Standings): Column<CrosstableRow>[] {
  if (!isRoundRobin(tournament.settings)) {
    return Array.from({ length: table.afterRound }, (_, at) => [
      `${h.round}${at + 1}`,
      'round',
      ({ cells }) => (cells[at] ? formatCell(cells[at], h.colours) : ''),
    ])
  }
  const size = table.rows.length + table.expelled.length
  return Array.from({ length: size }, (_, at) => [
    `${at + 1}`,
    'round',
    (row) => (row.number === at + 1 ? '×' : (gridCells(row, size)[at] ?? []).map(formatOutcome).join(' ')),
  ])
}

export const crosstableSheets = (tournament: Tournament, options: SheetOptions): Sheet[] =>
  sheetsOf(tournament, options, (h, table) => [
    [h.line, 'number', (row) => row.number],
    ...identity(h, table),
    ...gameColumns(tournament, h, table),
    ...scores(h, table),
    [h.rank, 'number', (row) => row.rank],
  ])

/** The sheets one below the other, each under its category's name and its own header. */
export const stacked = (sheets: readonly Sheet[]): (readonly Cell[])[] =>
  sheets.flatMap(({ category, columns, rows }, index) => [
    ...(index > 0 ? [[]] : []),
    ...(category === null ? [] : [[category]]),
    columns.map(({ heading }) => heading),
    ...rows,
  ])

/**
 * As a spreadsheet of that language opens it: with a byte-order mark, and semicolons where the comma is the decimal
 * sign. Text that would start a formula gets an apostrophe.
 */
export function writeCsv(sheets: readonly Sheet[], language: Language): string {
  const decimalComma = language !== 'en'
  const asText = (cell: Cell): Cell => (typeof cell === 'number' && decimalComma ? `${cell}`.replace('.', ',') : cell)
  const rows = stacked(sheets).map((row) => row.map(asText))
  const escapeFormulae = /^(?!-\d+(,\d+)?$)[=+\-@\t\r]/
  return `\uFEFF${Papa.unparse(rows, { delimiter: decimalComma ? ';' : ',', escapeFormulae })}\r\n`
}
