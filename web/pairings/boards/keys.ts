import { isBlank } from '../../../core/tournament/boards'
import type { Result } from '../../../core/tournament/model'
import { wasBuiltOn } from '../../../core/tournament/results/set-result'
import type { Entry } from '../results/entry'
import { focusCell, focusNextGame, moveByKey } from './cursor'
import type { Sheet } from './sheet'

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

export const rowOf = (table: HTMLElement | undefined, key: string | number): Element | null | undefined =>
  table?.querySelector(`tr[data-row="${key}"]`)

/** Undoing asks nothing, so it never blanks a board that a later round was paired on. */
export function latestToUndo({ entry, desk }: Sheet): Entry | undefined {
  const latest = entry.latest()
  if (latest?.round !== desk.number) return undefined
  return isBlank(latest.board) && wasBuiltOn(desk.tournament, latest.round) ? undefined : latest
}

export function undoLatest(sheet: Sheet, table: HTMLElement | undefined): void {
  const latest = latestToUndo(sheet)
  if (!latest) return
  sheet.entry.undo()
  focusCell(rowOf(table, latest.board.number), 'result')
}

/** Whether the key meant something in the table. */
export function handleKey(sheet: Sheet, table: HTMLElement, event: KeyboardEvent): boolean {
  const cell = event.target
  if (!(cell instanceof HTMLElement) || event.altKey) return false
  if (event.ctrlKey || event.metaKey) {
    if (event.key !== 'z') return false
    undoLatest(sheet, table)
    return true
  }
  // First, since with Num Lock off the keypad's 2 is an arrow.
  if (moveByKey(table, cell, event.key)) return true
  const result = RESULT_KEYS[event.code]
  const row = cell.closest<HTMLElement>('tr[data-game]')
  const board = sheet.boards().get(Number(row?.dataset.row))
  if (result === undefined || !row || !board || sheet.desk.isArchived) return false
  // A key held down would otherwise fill the boards below.
  if (event.repeat) return true
  const given = sheet.games.give(sheet.entry.shown(sheet.desk.number, board), result)
  if (given && result) focusNextGame(table, row)
  return true
}
