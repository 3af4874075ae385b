import Papa from 'papaparse'
import type { Language } from '../../locales/languages'
import type { Fraction, Tournament } from '../model'
import { toDecimal } from '../model/points'
import { crosstable, formatCell, formatOutcome, gridCells } from '../standings/crosstable'
import { decimalOf, formatFraction } from '../standings/keizer/fraction'
import type { KeizerRow, KeizerTable } from '../standings/keizer/table'
import { standingsTables } from '../standings/standings'
import { notesOn, notesText, remarkOn, starredName } from '../standings/text/notes'
import type { CrosstableCell, CrosstableRow, RankingRow, Standings } from '../standings/types'
import { hasFixedSchedule } from '../systems/traits'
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
  /** For under the table on paper. A file has only rows, so that programs can read it. */
  readonly notes: readonly string[]
  readonly columns: readonly SheetColumn[]
  readonly rows: readonly (readonly Cell[])[]
}

export interface SheetOptions {
  readonly language: Language
  readonly afterRound?: number
  /** Paper has the figures and marks as the screen shows them, and a spreadsheet has numbers and bare names. */
  readonly onPaper?: boolean
}

type Headings = (typeof fileText)['en']['headings']
type Column<Line> = readonly [heading: string, kind: SheetColumn['kind'], value: (row: Line) => Cell]
type Grid = Pick<Sheet, 'columns' | 'rows'>

/** A text column that is empty throughout is left out. */
function filled<Line>(all: readonly Column<Line>[], rows: readonly Line[]): Grid {
  const columns = all.filter(([, kind, value]) => kind !== 'text' || rows.some(value))
  return {
    columns: columns.map(([heading, kind]) => ({ heading, kind })),
    rows: rows.map((row) => columns.map(([, , value]) => value(row))),
  }
}

const rounded = (value: number | null | undefined): Cell =>
  typeof value === 'number' ? Number(value.toFixed(4)) : null

const identity = (h: Headings, { rows }: Standings, { onPaper }: SheetOptions): Column<RankingRow>[] => [
  [h.title, 'text', (row) => row.title],
  [h.name, 'name', (row) => (onPaper ? starredName(row) : row.name)],
  [h.rating, rows.some(({ rating }) => rating) ? 'number' : 'text', (row) => row.rating],
  [h.federation, 'text', (row) => row.federation],
]

const scores = (h: Headings, { columns }: Standings, { onPaper }: SheetOptions): Column<RankingRow>[] => [
  [h.points, 'points', (row) => (onPaper ? row.score : toDecimal(row.points))],
  ...columns.map(({ code }, at): Column<RankingRow> => [code, 'number', (row) => rounded(row.values[at])]),
]

const remark = ({ language }: SheetOptions): Column<RankingRow> => [
  notesText[language].remark,
  'text',
  (row) => remarkOn(row, language) ?? null,
]

const sheetOf = (table: Standings, { language }: SheetOptions, grid: Grid, legend: string[] = []): Sheet => ({
  category: table.category?.name ?? null,
  afterRound: table.afterRound,
  notFinal: table.notFinal,
  notes: [...notesOn(table, language), ...legend],
  ...grid,
})

function ladderGrid({ rows, notation }: KeizerTable, table: Standings, { language, onPaper }: SheetOptions): Grid {
  const h = fileText[language].headings
  const { remark, withdrawn } = notesText[language]
  const figure = (value: Fraction): Cell => (onPaper ? formatFraction(value, notation) : decimalOf(value))
  const starred = new Set(table.rows.filter(({ open }) => open && onPaper).map(({ id }) => id))
  const columns: Column<KeizerRow>[] = [
    [h.rank, 'number', (row) => row.place],
    [h.title, 'text', (row) => row.title],
    [h.name, 'name', ({ name, player }) => starredName({ name, open: starred.has(player) })],
    [h.rating, 'number', (row) => row.rating],
    [h.points, 'points', (row) => figure(row.total)],
    [h.value, 'number', (row) => figure(row.value)],
    [h.wins, 'number', (row) => row.wins],
    [h.draws, 'number', (row) => row.draws],
    [h.losses, 'number', (row) => row.losses],
    [remark, 'text', (row) => (row.withdrawn ? withdrawn : null)],
  ]
  return filled(columns, rows)
}

function standingsGrid(table: Standings, options: SheetOptions): Grid {
  if (table.ladder) return ladderGrid(table.ladder, table, options)
  const h = fileText[options.language].headings
  const columns: Column<RankingRow>[] = [
    [h.rank, 'number', (row) => row.rank],
    [h.number, 'number', (row) => row.pairingNumber],
    ...identity(h, table, options),
    [h.club, 'text', (row) => row.club],
    ...scores(h, table, options),
    remark(options),
  ]
  return filled(columns, table.rows)
}

export const standingsSheets = (tournament: Tournament, options: SheetOptions): Sheet[] =>
  standingsTables(tournament, options).map((table) => sheetOf(table, options, standingsGrid(table, options)))

/** A column per round, or in a round robin per opponent. */
function gameColumns(tournament: Tournament, table: Standings, options: SheetOptions): Column<CrosstableRow>[] {
  const h = fileText[options.language].headings
  if (!hasFixedSchedule(tournament.settings)) {
    const written = (cell: CrosstableCell): Cell =>
      cell.ladderWorth && !options.onPaper ? toDecimal(cell.points) : formatCell(cell, h.colours)
    return Array.from({ length: table.afterRound }, (_, at) => [
      `${h.round}${at + 1}`,
      'round',
      ({ cells }) => (cells[at] ? written(cells[at]) : ''),
    ])
  }
  const size = table.rows.length + table.expelled.length
  const outcome = (cell: CrosstableCell): string =>
    cell.annulled && options.onPaper ? `[${formatOutcome(cell)}]` : formatOutcome(cell)
  return Array.from({ length: size }, (_, at) => [
    `${at + 1}`,
    'round',
    (row) => (row.number === at + 1 ? '×' : (gridCells(row, size)[at] ?? []).map(outcome).join(' ')),
  ])
}

export function crosstableSheets(tournament: Tournament, options: SheetOptions): Sheet[] {
  const h = fileText[options.language].headings
  const { bracketed, ladderCells } = notesText[options.language]
  return standingsTables(tournament, options).map((table) => {
    const columns: Column<CrosstableRow>[] = [
      [h.line, 'number', (row) => row.number],
      ...identity(h, table, options),
      ...gameColumns(tournament, table, options),
      ...scores(h, table, options),
      [h.rank, 'number', (row) => row.rank],
      remark(options),
    ]
    const legend = [...(table.earlyLeavers.length > 0 ? [bracketed] : []), ...(table.ladder ? [ladderCells] : [])]
    return sheetOf(table, options, filled(columns, crosstable(table)), legend)
  })
}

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
