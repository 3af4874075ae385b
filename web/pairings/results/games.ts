import { type Accessor, createSignal } from 'solid-js'
import { resultsText } from '#locales/results'
import { findGame } from '../../../core/commands/results/find-game'
import { allowsPostponing } from '../../../core/commands/results/postponed'
import { isClosed, wasBuiltOn } from '../../../core/commands/results/set-result'
import { type Board, formatResult, type Result } from '../../../core/model'
import { isPostponed } from '../../../core/tournament/boards'
import { hasRole } from '../../../core/tournament/decision'
import { confirm, type MenuGroup, toast, useCommand, useText } from '../../ui'
import type { Desk } from '../desk/extension'
import { downloadCalendarFile } from './calendar-file'
import { seenOn, type TypedResult, type TypedResults } from './typed-results'
import { gameTitle, inWords } from './wording'

export const PLAIN_RESULTS = ['1-0', '1/2-1/2', '0-1'] as const
const FORFEITS = ['1-0 FF', '0-1 FF', '0-0 FF'] as const

export interface GameDialog {
  readonly kind: 'result' | 'rating' | 'postpone'
  readonly board: Board
  readonly result?: Result | null
  readonly onDone?: () => void
}

/** What can be done with a game of the round in view. Each takes the board as it is on screen. */
export interface Games {
  /** Calls `onDone` once the board has that result: at once, unless there is something to ask first. */
  give(board: Board, result: Result | null, onDone?: () => void): void
  /** The last step of any result: asks before it replaces or clears another. */
  record(board: Board, result: Result | null, playedOn?: string, onDone?: () => void): void
  /** Takes a typed result back. Like typing, it asks first if later rounds were paired on the result. */
  undo(typed: TypedResult): void
  menuFor(board: Board, onDone: () => void): MenuGroup[]
  readonly dialog: Accessor<GameDialog | undefined>
  closeDialog(): void
}

export function createGames(desk: Desk, typed: TypedResults): Games {
  const t = useText(resultsText)
  const send = useCommand()
  const [dialog, setDialog] = createSignal<GameDialog>()
  const words = (board: Board, result: Result | null): string => inWords(t(), desk.tournament, board, result)

  function isOnlyForRating(board: Board): boolean {
    const game = findGame(desk.tournament, { round: desk.number, board: board.number })
    return game.ok && isClosed(desk.tournament, game.value)
  }

  async function confirmChange(board: Board, result: Result | null): Promise<boolean> {
    const isCorrection = wasBuiltOn(desk.tournament, desk.number)
    const change = t().change({ before: words(board, board.result), after: words(board, result) })
    const effect = result ? t().correctionEffect : t().clearingEffect
    const body = `${gameTitle(t(), desk.tournament, board)}. ${change} ${isCorrection ? effect : ''}`
    const replacing = isCorrection
      ? { title: t().correctTitle({ round: desk.number }), action: t().correct }
      : { title: t().replaceTitle, action: t().replace }
    return !!(await confirm({ body, ...(result ? replacing : { title: t().clearTitle, action: t().clear }) }))
  }

  async function record(board: Board, result: Result | null, playedOn?: string, onDone?: () => void): Promise<void> {
    const round = desk.number
    const isChange = board.result !== null && board.result !== result
    if (isChange && !(await confirmChange(board, result))) return
    typed.enter({ round, board, result, playedOn })
    if (result) onDone?.()
  }

  function correctForRating(board: Board, result?: Result | null): void {
    if (hasRole(desk.role, 'editor')) setDialog({ kind: 'rating', board, result })
    else toast(t().closedToYou, { tone: 'warning' })
  }

  function give(board: Board, result: Result | null, onDone?: () => void): void {
    if (result === board.result) return void (result && onDone?.())
    if (isOnlyForRating(board)) correctForRating(board, result)
    else if (isPostponed(board)) setDialog({ kind: 'result', board, result, onDone })
    else void record(board, result, undefined, onDone)
  }

  async function undo(undone: TypedResult): Promise<void> {
    const [board, earlier] = [{ ...undone.board, result: undone.result }, undone.board.result]
    if (isOnlyForRating(board)) return correctForRating(board, earlier)
    const mustAsk = wasBuiltOn(desk.tournament, undone.round) && board.result !== null && board.result !== earlier
    if (!mustAsk || (await confirmChange(board, earlier))) typed.undo(undone)
  }

  function postponementItems(board: Board, onDone: () => void): MenuGroup['items'] {
    const game = { round: desk.number, board: board.number, expect: seenOn(board) }
    const postpone = (): unknown => setDialog({ kind: 'postpone', board, onDone })
    if (!isPostponed(board)) {
      return [
        board.result === null &&
          allowsPostponing(desk.tournament.settings) && { label: t().postpone, onSelect: postpone },
      ]
    }
    return [
      { label: t().changePostponement, onSelect: postpone },
      !!board.postponed?.agreedDate && { label: t().calendarFile, onSelect: () => downloadCalendarFile(desk, board) },
      { label: t().cancelPostponement, onSelect: () => void send({ type: 'cancel-postponement', ...game }) },
      hasRole(desk.role, 'editor') && {
        label: t().writeOff,
        danger: true,
        async onSelect() {
          const title = gameTitle(t(), desk.tournament, board)
          if (await confirm({ title, body: t().writeOffEffect, action: t().writeOff, danger: true })) {
            await send({ type: 'write-off-game', ...game })
          }
        },
      },
    ]
  }

  function menuFor(board: Board, onDone: () => void): MenuGroup[] {
    if (isOnlyForRating(board)) {
      return [{ label: t().closed, items: [{ label: t().correctForRating, onSelect: () => correctForRating(board) }] }]
    }
    const choices = (results: readonly Result[]): MenuGroup['items'] =>
      results.map((result) => ({
        label: `${formatResult(result)} · ${words(board, result)}`,
        onSelect: () => give(board, result, onDone),
      }))
    return [
      { items: choices(PLAIN_RESULTS) },
      {
        items: [
          ...choices(FORFEITS),
          { label: t().otherResult, onSelect: () => setDialog({ kind: 'result', board, onDone }) },
        ],
      },
      { items: postponementItems(board, onDone) },
      { items: [board.result !== null && { label: t().clear, danger: true, onSelect: () => give(board, null) }] },
    ]
  }

  return { give, record, undo, menuFor, dialog, closeDialog: () => setDialog(undefined) }
}
