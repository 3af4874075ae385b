import type { Cell, List } from './lists'
import { split } from './split'
import { type WidthOf, wordsOf, wrap } from './wrap'

/** The space that the lists can fill. Every length in this file is in em of the hall's type. */
export interface Room {
  readonly width: number
  readonly height: number
  widthOf(text: string, bold: boolean): number
}

/** The style sheet is given these too, so that it draws with the sizes that the layout assumed. */
export const SIZES = { line: 1.15, above: 0.17, beside: 0.4, disc: 1.5, gap: 1, title: 1.4, small: 0.75 }

const WIDEST = { columns: 1, scale: 1 }

/** In order of preference. A short list gets larger type; none gets smaller. */
const ARRANGEMENTS = [{ columns: 1, scale: 1.3 }, WIDEST, { columns: 2, scale: 1 }]

/** These keep room for the "2 of 12" and the "Bak – Dek" beside the title. */
const PAGE_NUMBER = 6
const RANGE = 7

/** Borders and lines fall on whole pixels. */
const ROUNDING = 0.4

/** Added to the width that a text needs, so that rounding never breaks it. */
const SPARE = 0.1

export interface WrappedCell extends Cell {
  readonly lines: readonly string[]
  readonly remarkLines: readonly string[]
  readonly width: number
  /** One of its words is wider than it is. */
  readonly isBroken: boolean
}

export interface Row {
  readonly cells: readonly WrappedCell[]
  readonly height: number
}

interface Page {
  readonly titleLines: readonly string[]
  readonly noteLines: readonly string[]
  /** The size of the tables' font. */
  readonly scale: number
  readonly headings: Row
  readonly columns: readonly (readonly Row[])[]
}

export interface Screen extends Page {
  readonly kind: List['kind']
  /** The first and last letters, where an alphabetical list takes several screens. Otherwise empty. */
  readonly range: string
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

/** A cell with the font of its text and of its remark, and the width that its margins and its colour disc take. */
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

const sum = (lengths: readonly number[]): number => lengths.reduce((total, length) => total + length, 0)

/** The least width in which a figure stays on one line and no word is broken. */
function narrowest({ cell, text, remark, margins }: SetCell): number {
  const pieces = cell.holds === 'figure' ? [cell.text] : wordsOf(cell.text)
  return margins + SPARE + Math.max(...pieces.map(text.widthOf), ...wordsOf(cell.remark ?? '').map(remark.widthOf))
}

function columnWidths({ headings }: List, rows: readonly SetCell[][], tableWidth: number): number[] {
  const widest = (at: number): number => Math.max(...rows.map((row) => (row[at] ? narrowest(row[at]) : 0)))
  const figures = headings.map(({ holds }, at) => (holds === 'figure' ? widest(at) : 0))
  const nameCount = headings.filter(({ holds }) => holds === 'name').length
  return figures.map((width) => width || (tableWidth - sum(figures)) / nameCount)
}

/** A name with a word too long for its column borrows from the other name in its row, so no other row pays for it. */
function cellWidths(row: readonly SetCell[], columns: readonly number[]): number[] {
  const surplus = row.map((set, at) => (set.cell.holds === 'name' ? (columns[at] ?? 0) - narrowest(set) : 0))
  const loan = Math.min(Math.max(0, ...surplus), -Math.min(0, ...surplus))
  return columns.map((width, at) => width - Math.sign(surplus[at] ?? 0) * loan)
}

function wrapRow(row: readonly SetCell[], columns: readonly number[], scale: number): Row {
  const widths = cellWidths(row, columns)
  let tallest = 0
  const cells = row.map((set, at): WrappedCell => {
    const { cell, text, remark, margins } = set
    const width = widths[at] ?? 0
    const lines = wrap(cell.text, width - margins, text.widthOf)
    const remarkLines = wrap(cell.remark ?? '', width - margins, remark.widthOf)
    tallest = Math.max(tallest, lines.length * text.size + remarkLines.length * remark.size)
    return { ...cell, lines, remarkLines, width, isBroken: narrowest(set) - SPARE > width }
  })
  return { cells, height: Math.max(tallest, scale) * SIZES.line + 2 * SIZES.above * scale }
}

const lettersIn = (rows: List['rows']): string[] => rows.flat().flatMap(({ letters }) => letters ?? [])

function layOut(list: List, room: Room, { columns, scale }: typeof WIDEST): Page[] {
  const besideTitle = PAGE_NUMBER + (lettersIn(list.rows).length > 0 ? RANGE : 0)
  const titleLines = wrap(list.title, room.width - besideTitle, typeOf(room, SIZES.title, true).widthOf)
  const noteLines = wrap(list.note ?? '', room.width, typeOf(room, SIZES.small, false).widthOf)
  const set = setRows(list, room, scale)
  const widths = columnWidths(list, set, (room.width - (columns - 1) * SIZES.gap) / columns)
  const [headings, ...rows] = set.map((row) => wrapRow(row, widths, scale)) as [Row, ...Row[]]
  const aroundTables = SIZES.line * (titleLines.length * SIZES.title + noteLines.length * SIZES.small) + ROUNDING
  const pages = split(rows, room.height - aroundTables - headings.height, columns)
  return pages.map((onPage) => ({ titleLines, noteLines, scale, headings, columns: onPage }))
}

const rowsOn = ({ columns }: Page): (readonly WrappedCell[])[] => columns.flat().map(({ cells }) => cells)

function rangeOf(page: Page): string {
  const letters = lettersIn(rowsOn(page))
  return [...new Set([letters[0], letters.at(-1)])].join(' – ')
}

/** Puts a list on as few screens as possible. A screen on which a word would break is laid out again in one column. */
export function screensOf(list: List, room: Room): Screen[] {
  function keptWhole(page: Page): Page[] {
    const rows = rowsOn(page)
    return rows.flat().some(({ isBroken }) => isBroken) ? layOut({ ...list, rows }, room, WIDEST) : [page]
  }
  const layouts = ARRANGEMENTS.map((arrangement) => layOut(list, room, arrangement).flatMap(keptWhole))
  const [pages = []] = layouts.toSorted((one, other) => one.length - other.length)
  return pages.map((page, index) => ({
    ...page,
    kind: list.kind,
    range: pages.length > 1 ? rangeOf(page) : '',
    page: index + 1,
    pageCount: pages.length,
  }))
}
