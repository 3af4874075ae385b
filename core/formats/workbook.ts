import { type Cell, read, type Sheet } from 'hucre'
import type { FileRefusal } from '../facts/files'
import { fail, type Outcome, ok } from '../outcome'
import { isEmptyRow, MAX_COLUMNS, type Table, tableOf } from './table'
import { checkedArchive } from './workbook-archive'

export interface OpenSheet {
  readonly table: Table
  /** The rows, from 1, that the sheet hides or filters out. */
  readonly hiddenRows: readonly number[]
  readonly struckCells: ReadonlyMap<number, readonly string[]>
  readonly sheet: string
  /** The names of all visible sheets. */
  readonly sheets: readonly string[]
}

/** Far past the longest list. Below it a sheet holds only the colours and borders of whole columns. */
const MAX_ROWS = 10_000
const RANGE = `A1:CV${MAX_ROWS}`
const MOST_EMPTY_SHEETS = 10

/** Stands for the result of a formula that a program wrote and no spreadsheet has worked out yet. */
const NOT_WORKED_OUT = '#FORMULA?'

/** The library keeps what it knows of a cell beside the value under `row,column`. */
function placesOf(sheet: Sheet | undefined, fits: (cell: Cell) => boolean): [row: number, column: number][] {
  return [...(sheet?.cells ?? [])]
    .filter(([, cell]) => fits(cell))
    .map(([place]) => place.split(',').map(Number) as [number, number])
}

function struckIn(sheet: Sheet | undefined, table: Table): Map<number, string[]> {
  const struck = new Map<number, string[]>()
  for (const [row, column] of placesOf(sheet, ({ style }) => style?.font?.strikethrough === true)) {
    const text = table[row]?.[column]
    if (text) struck.set(row + 1, [...(struck.get(row + 1) ?? []), text])
  }
  return struck
}

/** A cell that is merged downwards, such as a club beside its players, counts for each of its rows. */
function cellsOf(sheet: Sheet): Table {
  const { rows, merges = [] } = sheet
  const cells = Array.from(rows.slice(0, MAX_ROWS), (row) => Array.from(row?.slice(0, MAX_COLUMNS) ?? []))
  for (const [row, column] of placesOf(sheet, ({ formula, formulaResult }) => !!formula && formulaResult === null)) {
    cells[row]?.splice(column, 1, NOT_WORKED_OUT)
  }
  for (const { startRow, endRow, startCol } of merges.slice(0, MAX_ROWS)) {
    const value = cells[startRow]?.[startCol] ?? null
    if (value !== null) for (const row of cells.slice(startRow + 1, endRow + 1)) row[startCol] = value
  }
  return tableOf(cells)
}

/** The library does not tell this. A sheet's record is 0x85, a length, a position, this flag, a kind and the name. */
function isHiddenInXls(bytes: Uint8Array, name: string): boolean {
  for (let at = bytes.indexOf(0x85); at >= 0; at = bytes.indexOf(0x85, at + 1)) {
    const width = bytes[at + 11] ? 2 : 1
    if (bytes[at + 1] !== 0 || bytes[at + 2] !== 8 + name.length * width || bytes[at + 10] !== name.length) continue
    const isNamed = name.split('').every((unit, index) => bytes[at + 12 + index * width] === unit.charCodeAt(0) % 256)
    if (isNamed) return bytes[at + 8] !== 0
  }
  return false
}

async function visibleSheets(bytes: Uint8Array): Promise<string[]> {
  const names: string[] = []
  // For the older formats the library reads every sheet without asking.
  const { sheets } = await read(bytes, {
    sheets({ name, hidden, veryHidden }) {
      if (!hidden && !veryHidden) names.push(name)
      return false
    },
  })
  const unasked = sheets.map(({ name }) => name).filter((name) => !isHiddenInXls(bytes, name))
  return [...new Set([...names, ...unasked])]
}

/** A sheet that is only a chart has no cells, which the library takes for damage. */
async function sheetCalled(bytes: Uint8Array, name: string): Promise<Sheet | undefined> {
  try {
    return (await read(bytes, { sheets: [name], range: RANGE, readStyles: true })).sheets.find(
      (sheet) => sheet.name === name,
    )
  } catch (error) {
    if (/missing worksheet/.test(`${error}`)) return undefined
    throw error
  }
}

async function openSheet(bytes: Uint8Array, wanted: string | undefined): Promise<Outcome<OpenSheet, FileRefusal>> {
  const sheets = await visibleSheets(bytes)
  if (wanted !== undefined && !sheets.includes(wanted)) {
    return fail({ code: 'no-such-sheet', name: wanted, sheets: sheets.join(', ') })
  }
  let first: OpenSheet | undefined
  for (const sheet of wanted === undefined ? sheets.slice(0, MOST_EMPTY_SHEETS) : [wanted]) {
    const found = await sheetCalled(bytes, sheet)
    const hiddenRows = [...(found?.rowDefs ?? [])].flatMap(([index, { hidden }]) => (hidden ? [index + 1] : []))
    const table = found ? cellsOf(found) : []
    const opened = { table, hiddenRows, struckCells: struckIn(found, table), sheet, sheets }
    if (!opened.table.every(isEmptyRow)) return ok(opened)
    first ??= opened
  }
  return first ? ok(first) : fail({ code: 'not-a-spreadsheet' })
}

/** The sheet of that name, or else the first visible one that is not empty. */
export async function readWorkbook(
  bytes: Uint8Array,
  isZipped: boolean,
  sheet?: string,
): Promise<Outcome<OpenSheet, FileRefusal>> {
  try {
    const checked = isZipped ? checkedArchive(bytes) : ok(bytes)
    return checked.ok ? await openSheet(checked.value, sheet) : checked
  } catch {
    return fail({ code: isZipped ? 'not-a-spreadsheet' : 'office-file-unreadable' })
  }
}
