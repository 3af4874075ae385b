import { type Accessor, createMemo, createSignal } from 'solid-js'
import type { Settings } from '../../../core/model'
import { roundSheet, type Sheet, type SheetBoard } from '../../../core/views/round-sheet'
import type { Desk } from '../desk/extension'
import { createSteady } from '../desk/steady'
import { createEditing, type Editing, type OpenMenu } from '../hand-edits/editing'
import { createGames, type Games } from '../results/games'
import { createTypedResults, type TypedResults } from '../results/typed-results'

/** What the rows of the board table share. Each part changes only when it must, so one result redraws one row. */
export interface TableState {
  readonly desk: Desk
  readonly typed: TypedResults
  readonly games: Games
  readonly editing: Editing
  readonly settings: Accessor<Settings>
  /** Undefined while the round is not paired. */
  readonly sheet: Accessor<Sheet | undefined>
  readonly boards: Accessor<Map<number, SheetBoard>>
  readonly scores: Accessor<Sheet['scores'] | undefined>
  readonly teams: Accessor<Sheet['teams'] | undefined>
  readonly menu: Accessor<OpenMenu | undefined>
  setMenu(menu: OpenMenu | undefined): void
}

export function createTableState(desk: Desk): TableState {
  const [menu, setMenu] = createSignal<OpenMenu>()
  const typed = createTypedResults()
  const settings = createSteady(() => desk.tournament.settings)
  const sheet = createMemo(() => desk.round && roundSheet(desk.tournament, desk.round))
  const boards = createMemo(() => new Map(sheet()?.allBoards.map((row) => [row.board.number, row])))
  const [scores, teams] = [createSteady(() => sheet()?.scores), createSteady(() => sheet()?.teams)]
  const [games, editing] = [createGames(desk, typed), createEditing(desk, setMenu)]
  return { desk, typed, games, editing, settings, sheet, boards, scores, teams, menu, setMenu }
}
