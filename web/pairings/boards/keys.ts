import type { Result } from '../../../core/model'
import type { TypedResult } from '../results/typed-results'
import { focusCell, focusNextOpenGame, moveByKey } from './cursor'
import { drawAllRows } from './InTurn'
import type { TableState } from './state'

/** By physical key, so that any layout works. */
const RESULT_KEYS: Record<string, Result | null> = {
  Digit1: '1-0',
  Digit2: '1/2-1/2',
  Digit3: '0-1',
  Numpad1: '1-0',
  Numpad2: '1/2-1/2',
  Numpad3: '0-1',
  Delete: null,
  Backspace: null,
}

export function rowOf(table: HTMLElement | undefined, key: string | number): Element | null | undefined {
  drawAllRows()
  return table?.querySelector(`tr[data-row="${key}"]`)
}

export function latestToUndo({ typed, desk }: TableState): TypedResult | undefined {
  const latest = typed.latest()
  return latest?.round === desk.number ? latest : undefined
}

export function undoLatest(state: TableState, table: HTMLElement | undefined): void {
  const latest = latestToUndo(state)
  if (!latest) return
  focusCell(rowOf(table, latest.board.number), 'result')
  state.games.undo(latest)
}

/** Whether the key meant something in the table. */
export function handleKey(state: TableState, table: HTMLElement, event: KeyboardEvent): boolean {
  const cell = event.target
  if (!(cell instanceof HTMLElement) || event.altKey) return false
  if (event.ctrlKey || event.metaKey) {
    if (event.key.toLowerCase() !== 'z' || event.shiftKey) return false
    // Held down, it would otherwise take back the whole round.
    if (!event.repeat) undoLatest(state, table)
    return true
  }
  // First, since with Num Lock off the keypad's 2 is an arrow.
  if (moveByKey(table, cell, event.key)) return true
  const result = RESULT_KEYS[event.code]
  const row = cell.closest<HTMLElement>('tr[data-game]')
  const board = state.boards().get(Number(row?.dataset.row))?.board
  if (result === undefined || !row || !board || state.desk.isArchived) return false
  // A key held down would otherwise fill the boards below.
  if (event.repeat) return true
  state.games.give(state.typed.shown(state.desk.number, board), result, () => focusNextOpenGame(cell))
  return true
}
