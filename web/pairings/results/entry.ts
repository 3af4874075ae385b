import { dequal } from 'dequal'
import { type Accessor, createSignal } from 'solid-js'
import { createStore } from 'solid-js/store'
import type { Board, Result } from '../../../core/model'
import { isInLine, type Unsent, useTournament } from '../../api'
import { useCommand } from '../../ui'
import { createSteady } from '../desk/steady'

export type SaveState = 'saving' | 'waiting' | 'saved' | 'failed'

/** One result as typed. `board` is as it was on screen, with the result that this one replaces. */
export interface Entry {
  readonly round: number
  readonly board: Board
  readonly result: Result | null
  readonly playedOn?: string
}

/** Shows each result at once and sends them in order, so typing never waits for the server. */
export interface ResultEntry {
  /** The board with its latest typed result, saved or not. */
  shown(round: number, board: Board): Board
  stateOf(round: number, board: Board): SaveState | undefined
  readonly latest: Accessor<Entry | undefined>
  enter(entry: Entry): void
  /** Gives the board of an entry back what it had before. */
  undo(entry: Entry): void
}

interface Typed {
  result: Result | null
  unanswered: number
  failed: boolean
}

/** By the players too, so that nothing typed shows on a board that has since been given to others. */
const keyOf = (round: number, { number, white, black }: Partial<Board>): string =>
  `${round} ${number} ${white} ${black}`

export const seenOn = ({ white, black, result }: Board): Pick<Board, 'white' | 'black' | 'result'> => ({
  white,
  black,
  result,
})

function resultsAmong(unsent: readonly Unsent[]): Map<string, Result | null> {
  const results = new Map<string, Result | null>()
  for (const { command } of unsent) {
    if (command.type !== 'set-result' || !command.expect) continue
    results.set(keyOf(command.round, { ...command.expect, number: command.board }), command.result)
  }
  return results
}

export function createResultEntry(): ResultEntry {
  const live = useTournament()
  const send = useCommand()
  const [typed, setTyped] = createStore<Record<string, Typed | undefined>>({})
  const [history, setHistory] = createSignal<readonly Entry[]>([])

  const resultsWhere = (test: (unsent: Unsent) => boolean): Map<string, Result | null> =>
    resultsAmong(live.outbox.unsent().filter(test))
  /** Also those typed before a reload, or before a visit to another page. */
  const heldBack = createSteady(() => resultsWhere(({ state }) => state === 'waiting'), dequal)
  const notSaved = createSteady(() => resultsWhere((unsent) => !isInLine(unsent)), dequal)

  async function save({ round, board, result, playedOn }: Entry): Promise<boolean> {
    const key = keyOf(round, board)
    setTyped(key, { result, unanswered: (typed[key]?.unanswered ?? 0) + 1, failed: false })
    const { ok } = await send(
      { type: 'set-result', round, board: board.number, result, playedOn, expect: seenOn(board) },
      // The board's own row says that it waits.
      { onWait: () => {} },
    )
    setTyped(key, { unanswered: (typed[key]?.unanswered ?? 1) - 1, failed: !ok })
    return ok
  }

  async function enter(entry: Entry): Promise<void> {
    setHistory((entries) => [...entries, entry])
    if (!(await save(entry))) setHistory((entries) => entries.filter((other) => other !== entry))
  }

  function undo(entry: Entry): void {
    setHistory((entries) => entries.filter((other) => other !== entry))
    const { round, board, result } = entry
    void save({ round, board: { ...board, result }, result: board.result, playedOn: board.playedOn })
  }

  function shown(round: number, board: Board): Board {
    const own = typed[keyOf(round, board)]
    const result = own?.unanswered ? own.result : heldBack().get(keyOf(round, board))
    return result === undefined ? board : { ...board, result }
  }

  function stateOf(round: number, board: Board): SaveState | undefined {
    const own = typed[keyOf(round, board)]
    if (heldBack().has(keyOf(round, board))) return 'waiting'
    if (own?.unanswered) return 'saving'
    const lost = notSaved().get(keyOf(round, board))
    if (lost !== undefined && lost !== board.result) return 'failed'
    if (!own) return undefined
    if (own.failed) return own.result === board.result ? undefined : 'failed'
    return own.result === board.result ? 'saved' : undefined
  }

  return { shown, stateOf, latest: () => history().at(-1), enter: (entry) => void enter(entry), undo }
}
