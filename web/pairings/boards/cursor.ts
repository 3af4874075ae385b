import { drawAllRows } from './InTurn'

/** The table is one stop for the Tab key. Inside it, a row's cells are `white`, `result` and `black`. */
export type Column = 'white' | 'result' | 'black'

const ROWS_PER_PAGE = 10

const ROW_STEPS: Record<string, number> = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -ROWS_PER_PAGE,
  PageDown: ROWS_PER_PAGE,
  Home: Number.NEGATIVE_INFINITY,
  End: Number.POSITIVE_INFINITY,
}

const COLUMN_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 }

const cellsIn = (row: Element): HTMLElement[] => [...row.querySelectorAll<HTMLElement>('[data-column]')]

export function focusCell(row: Element | null | undefined, column: string | undefined): void {
  const cells = row ? cellsIn(row) : []
  const cell = cells.find(({ dataset }) => dataset.column === column) ?? cells[0]
  cell?.focus({ preventScroll: true })
  cell?.scrollIntoView({ block: 'nearest' })
}

/** Moves the focus if the key is one that does so. */
export function moveByKey(table: HTMLElement, cell: HTMLElement, key: string): boolean {
  const row = cell.closest('tr')
  const [down, right] = [ROW_STEPS[key], COLUMN_STEPS[key]]
  if (!row || (!down && !right)) return false
  if (right) {
    const cells = cellsIn(row)
    cells[cells.indexOf(cell) + right]?.focus()
  } else if (down) {
    drawAllRows()
    const rows = [...table.querySelectorAll('tr[data-row]')]
    focusCell(rows[Math.max(0, Math.min(rows.length - 1, rows.indexOf(row) + down))], cell.dataset.column)
  }
  return true
}

/** The first board below this cell's that has no result, or else the first above. With none, the cursor stays. */
export function focusNextOpenGame(cell: Element): void {
  drawAllRows()
  const games = [...(cell.closest('table')?.querySelectorAll<HTMLElement>('tr[data-game]') ?? [])]
  const at = games.findIndex((game) => game.contains(cell))
  const onwards = [...games.slice(at + 1), ...games.slice(0, at)]
  focusCell(onwards.find(({ dataset }) => dataset.game === 'blank') ?? games[at], 'result')
}

/** A league that records only the scores of its matches has no games to enter. */
export function focusFirstBlank(): void {
  drawAllRows()
  focusCell(
    document.querySelector('tr[data-game="blank"]') ?? document.querySelector('tr[data-match="open"]'),
    'result',
  )
}
