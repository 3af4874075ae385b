import type { Cell, List } from './lists'
import { split } from './split'
import { type WidthOf, wordsOf, wrap } from './wrap'

/** The place that the lists have. Every length in this file is in em of the hall's type. */
export interface Room {
  readonly width: number
  readonly height: number
  widthOf(text: string, bold: boolean): number
}

/** The style sheet is given these, so that it draws what was reckoned with. */
export const SIZES = { line: 1.15, above: 0.17, beside: 0.4, disc: 1.5, gap: 1, title: 1.4, small: 0.75 }

/** In order of preference. A short list gets larger type; none gets smaller. */
const ARRANGEMENTS = [
  { columns: 1, scale: 1.3 },
  { columns: 1, scale: 1 },
  { columns: 2, scale: 1 },
]

/** A figure that is wider, such as a board with the name of a fixed table, takes a second line. */
const WIDEST_FIGURE = 5.5

/** Keeps room for the "2 of 12" beside the title. */
const PAGE_NUMBER = 7

/** Borders and lines fall on whole pixels. */
const ROUNDING = 0.4

export interface WrappedCell extends Cell {
  readonly lines: readonly string[]
  readonly remarkLines: readonly string[]
}

export interface Row {
  readonly cells: readonly WrappedCell[]
  readonly height: number
}

export interface Screen {
  readonly kind: List['kind']
  readonly titleLines: readonly string[]
  readonly noteLines: readonly string[]
  /** Of the tables' type. */
  readonly scale: number
  /** Of a table's cells. */
  readonly widths: readonly number[]
  readonly headings: Row
  readonly columns: readonly (readonly Row[])[]
  readonly page: number
  readonly pageCount: number
}

interface Type {
  readonly size: number
  readonly widthOf: WidthOf
}

function typeOf(room: Room, size: number, bold: boolean): Type {
  return { size, widthOf: (text) => size * room.widthOf(text.trimEnd(), bold) }
}

/** A cell with the types of its text and its remark, and the width that its margins and its disc take. */
interface SetCell {
  readonly cell: Cell
  readonly text: Type
  readonly remark: Type
  readonly margins: number
}

function setRows({ headings, rows }: List, room: Room, scale: number): SetCell[][] {
  const [plain, bold] = [typeOf(room, scale, false), typeOf(room, scale, true)]
  const small = typeOf(room, scale * SIZES.small, true)
  const set = (cell: Cell, text: Type): SetCell => ({
    cell,
    text,
    remark: small,
    margins: scale * (2 * SIZES.beside + (cell.colour ? SIZES.disc : 0)),
  })
  return [
    headings.map((cell) => set(cell, small)),
    ...rows.map((row) => row.map((cell) => set(cell, cell.holds === 'figure' && !cell.quiet ? bold : plain))),
  ]
}

/** The least width in which none of the cell's words is broken. */
const narrowest = ({ cell, text, remark, margins }: SetCell): number =>
  margins + Math.max(...wordsOf(cell.text).map(text.widthOf), ...wordsOf(cell.remark ?? '').map(remark.widthOf))

function figureWidth(set: SetCell): number {
  const whole = Math.max(set.text.widthOf(set.cell.text), set.remark.widthOf(set.cell.remark ?? ''))
  return Math.max(narrowest(set), set.margins + Math.min(whole, WIDEST_FIGURE)) + SIZES.above
}

function cellWidths(list: List, rows: readonly SetCell[][], tableWidth: number): number[] {
  const widest = (at: number): number => Math.max(...rows.map((row) => (row[at] ? figureWidth(row[at]) : 0)))
  const evenShare = tableWidth / list.headings.length
  const figures = list.headings.map(({ holds }, at) => (holds === 'figure' ? Math.min(widest(at), 1.4 * evenShare) : 0))
  const forNames = figures.reduce((left, width) => left - width, tableWidth)
  const nameCount = list.headings.filter(({ holds }) => holds === 'name').length
  return figures.map((width) => width || forNames / nameCount)
}

function wrapRow(row: readonly SetCell[], widths: readonly number[], scale: number): Row {
  let tallest = 0
  const cells = row.map(({ cell, text, remark, margins }, at): WrappedCell => {
    const width = (widths[at] ?? 0) - margins
    const [lines, remarkLines] = [wrap(cell.text, width, text.widthOf), wrap(cell.remark ?? '', width, remark.widthOf)]
    tallest = Math.max(tallest, lines.length * text.size + remarkLines.length * remark.size)
    return { ...cell, lines, remarkLines }
  })
  return { cells, height: Math.max(tallest, scale) * SIZES.line + 2 * SIZES.above * scale }
}

interface Layout {
  readonly screens: Screen[]
  /** How many cells have a word, or a score, that is broken over two lines. */
  readonly brokenCells: number
}

function layOut(list: List, room: Room, { columns, scale }: (typeof ARRANGEMENTS)[number]): Layout {
  const titleLines = wrap(list.title, room.width - PAGE_NUMBER, typeOf(room, SIZES.title, true).widthOf)
  const noteLines = wrap(list.note ?? '', room.width, typeOf(room, SIZES.small, false).widthOf)
  const set = setRows(list, room, scale)
  const widths = cellWidths(list, set, (room.width - (columns - 1) * SIZES.gap) / columns)
  const [headings, ...rows] = set.map((row) => wrapRow(row, widths, scale)) as [Row, ...Row[]]
  const aroundTables = SIZES.line * (titleLines.length * SIZES.title + noteLines.length * SIZES.small) + ROUNDING
  const pages = split(rows, room.height - aroundTables - headings.height, columns)
  const shared = { kind: list.kind, titleLines, noteLines, scale, widths, headings, pageCount: pages.length }
  return {
    screens: pages.map((onPage, index) => ({ ...shared, columns: onPage, page: index + 1 })),
    brokenCells: set.flatMap((row) => row.filter((cell, at) => narrowest(cell) > (widths[at] ?? 0))).length,
  }
}

/** A list on as few screens as keep its words whole. No text is cut: a long name takes more lines. */
export function screensOf(list: List, room: Room): Screen[] {
  const [best] = ARRANGEMENTS.map((arrangement) => layOut(list, room, arrangement)).toSorted(
    (one, other) => one.brokenCells - other.brokenCells || one.screens.length - other.screens.length,
  )
  return best?.screens ?? []
}
