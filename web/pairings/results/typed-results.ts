import { dequal } from 'dequal'
import { type Accessor, createSelector, createSignal } from 'solid-js'
import { createStore } from 'solid-js/store'
import type { Board, Result } from '../../../core/model'
import { isInLine, type Unsent, useTournament } from '../../api'
import { useCommand } from '../../ui'
import { createSteady } from '../desk/steady'

export type SaveState = 'saving' | 'waiting' | 'saved' | 'failed'

/** One result as typed. `board` is as it was on screen, with the result that this one replaces. */
export interface TypedResult {
  readonly round: number
  readonly board: Board
  readonly result: Result | null
  readonly playedOn?: string
}

/** Shows each result at once and sends them in order, so typing never waits for the server. */
export interface TypedResults {
  /** The board with its latest typed result, saved or not. */
  shown(round: number, board: Board): Board
  stateOf(round: number, board: Board): SaveState | undefined
  readonly latest: Accessor<TypedResult | undefined>
  enter(typed: TypedResult): void
  /** Gives the board back the result that it had before this one. */
  undo(typed: TypedResult): void
}

/** What was last typed for a board. Until it is decided, the tournament on screen does not have it. */
interface Saving {
  result: Result | null
  undecided: number
  failed: boolean
}

/** The key names the players too, so that nothing typed shows on a board that has since been given to others. */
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

export function createTypedResults(): TypedResults {
  const live = useTournament()
  const send = useCommand()
  const [savings, setSavings] = createStore<Record<string, Saving | undefined>>({})
  const [history, setHistory] = createSignal<readonly TypedResult[]>([])

  const resultsWhere = (test: (unsent: Unsent) => boolean): Map<string, Result | null> =>
    resultsAmong(live.outbox.unsent().filter(test))
  /** The outbox also has results that were typed before a reload, or before a visit to another page. */
  const inLine = createSteady(() => resultsWhere(isInLine), dequal)
  /** Wakes only the rows whose answer changes, and not all of them with each key. */
  const isOnItsWay = createSelector(inLine, (key: string, results) => results.has(key))
  const notSaved = createSteady(() => resultsWhere((unsent) => !isInLine(unsent)), dequal)

  async function save({ round, board, result, playedOn }: TypedResult): Promise<boolean> {
    const key = keyOf(round, board)
    setSavings(key, { result, undecided: (savings[key]?.undecided ?? 0) + 1, failed: false })
    const { ok } = await send({
      type: 'set-result',
      round,
      board: board.number,
      result,
      playedOn,
      expect: seenOn(board),
    })
    setSavings(key, { undecided: (savings[key]?.undecided ?? 1) - 1, failed: !ok })
    return ok
  }

  async function enter(typed: TypedResult): Promise<void> {
    setHistory((all) => [...all, typed])
    if (!(await save(typed))) setHistory((all) => all.filter((other) => other !== typed))
  }

  function undo(typed: TypedResult): void {
    setHistory((all) => all.filter((other) => other !== typed))
    const { round, board, result } = typed
    void save({ round, board: { ...board, result }, result: board.result, playedOn: board.playedOn })
  }

  function shown(round: number, board: Board): Board {
    const own = savings[keyOf(round, board)]
    return own?.undecided ? { ...board, result: own.result } : board
  }

  function stateOf(round: number, board: Board): SaveState | undefined {
    const own = savings[keyOf(round, board)]
    if (own?.undecided || isOnItsWay(keyOf(round, board))) return live.isCutOff() ? 'waiting' : 'saving'
    const lost = notSaved().get(keyOf(round, board))
    if (lost !== undefined && lost !== board.result) return 'failed'
    if (!own) return undefined
    if (own.failed) return own.result === board.result ? undefined : 'failed'
    return own.result === board.result ? 'saved' : undefined
  }

  return { shown, stateOf, latest: () => history().at(-1), enter: (typed) => void enter(typed), undo }
}
