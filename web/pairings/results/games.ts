import { type Accessor, createSignal } from 'solid-js'
import { isPostponed } from '../../../core/tournament/boards'
import { hasRole } from '../../../core/tournament/decision'
import { type Board, formatResult, type Result } from '../../../core/tournament/model'
import { findGame } from '../../../core/tournament/results/find-game'
import { allowsPostponing } from '../../../core/tournament/results/postponed'
import { isClosed, wasBuiltOn } from '../../../core/tournament/results/set-result'
import { confirm, type MenuGroup, toast, useCommand, useText } from '../../ui'
import type { Desk } from '../extension'
import { downloadCalendarFile } from './calendar-file'
import { type ResultEntry, seenOn } from './entry'
import { text } from './text'
import { gameTitle, inWords } from './wording'

export const PLAIN_RESULTS = ['1-0', '1/2-1/2', '0-1'] as const
const FORFEITS = ['1-0 FF', '0-1 FF', '0-0 FF'] as const

export interface GameDialog {
  readonly kind: 'result' | 'rating' | 'postpone'
  readonly board: Board
  readonly result?: Result | null
}

/** What can be done with a game of the round in view. Each takes the board as it is on screen. */
export interface Games {
  /** False if it first has something to ask. */
  give(board: Board, result: Result | null): boolean
  /** The last step of any result: asks before clearing one, or changing one that later rounds were paired on. */
  record(board: Board, result: Result | null, playedOn?: string): boolean
  menuFor(board: Board): MenuGroup[]
  readonly dialog: Accessor<GameDialog | undefined>
  closeDialog(): void
}

export function createGames(desk: Desk, entry: ResultEntry): Games {
  const t = useText(text)
  const send = useCommand()
  const [dialog, setDialog] = createSignal<GameDialog>()
  const words = (board: Board, result: Result | null): string => inWords(t(), desk.tournament, board, result)

  function isOnlyForRating(board: Board): boolean {
    const game = findGame(desk.tournament, { round: desk.number, board: board.number })
    return game.ok && isClosed(desk.tournament, game.value)
  }

  function record(board: Board, result: Result | null, playedOn?: string): boolean {
    const round = desk.number
    const isChange = board.result !== null && board.result !== result
    const isCorrection = isChange && wasBuiltOn(desk.tournament, round)
    if (!isCorrection && !(isChange && result === null)) {
      entry.enter({ round, board, result, playedOn })
      return true
    }
    const change = t().change(words(board, board.result), words(board, result))
    const effect = result ? t().correctionEffect : t().clearingEffect
    void confirm({
      title: result ? t().correctTitle(round) : t().clearTitle,
      body: `${gameTitle(t(), desk.tournament, board)}. ${change} ${isCorrection ? effect : ''}`,
      action: result ? t().correct : t().clear,
    }).then((confirmed) => confirmed && entry.enter({ round, board, result, playedOn }))
    return false
  }

  function correctForRating(board: Board, result?: Result | null): void {
    if (hasRole(desk.role, 'editor')) setDialog({ kind: 'rating', board, result })
    else toast(t().closedToYou, { tone: 'warning' })
  }

  function give(board: Board, result: Result | null): boolean {
    if (result === board.result) return true
    if (isOnlyForRating(board)) correctForRating(board, result)
    else if (isPostponed(board)) setDialog({ kind: 'result', board, result })
    else return record(board, result)
    return false
  }

  function postponementEntries(board: Board): MenuGroup['items'] {
    const game = { round: desk.number, board: board.number, expect: seenOn(board) }
    const postpone = (): unknown => setDialog({ kind: 'postpone', board })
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

  function menuFor(board: Board): MenuGroup[] {
    if (isOnlyForRating(board)) {
      return [{ label: t().closed, items: [{ label: t().correctForRating, onSelect: () => correctForRating(board) }] }]
    }
    const choices = (results: readonly Result[]): MenuGroup['items'] =>
      results.map((result) => ({
        label: `${formatResult(result)} · ${words(board, result)}`,
        onSelect: () => give(board, result),
      }))
    return [
      { items: choices(PLAIN_RESULTS) },
      {
        items: [...choices(FORFEITS), { label: t().otherResult, onSelect: () => setDialog({ kind: 'result', board }) }],
      },
      { items: postponementEntries(board) },
      { items: [board.result !== null && { label: t().clear, danger: true, onSelect: () => give(board, null) }] },
    ]
  }

  return { give, record, menuFor, dialog, closeDialog: () => setDialog(undefined) }
}
