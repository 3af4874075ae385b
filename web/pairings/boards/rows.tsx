import { createMemo, type JSX, Show } from 'solid-js'
import { pairingsText } from '#locales/pairings'
import { termsText } from '#locales/terms'
import { type ByeKind, type Colour, formatResult, type Player, RESULTS } from '../../../core/model'
import { formatPoints } from '../../../core/model/points'
import { traitsOf } from '../../../core/systems/traits'
import { isBlank } from '../../../core/tournament/boards'
import { byePoints } from '../../../core/tournament/player-rounds'
import { playersOn } from '../../../core/tournament/seating'
import type { SheetBoard } from '../../../core/views/round-sheet'
import { useText } from '../../ui'
import { ResultCell } from './ResultCell'
import { Seat } from './Seat'
import type { TableState } from './state'

/** A board is locked when its match was decided as a whole. */
export function BoardRow(props: { state: TableState; row: SheetBoard; locked: boolean }): JSX.Element {
  const t = useText(pairingsText)
  const board = createMemo(() => props.state.typed.shown(props.state.desk.number, props.row.board))
  const isGame = createMemo(() => playersOn(board()).length === 2 && !props.locked)
  const progress = (): string => (isBlank(board()) ? 'blank' : 'reported')
  // The arbiter sees both tables if the two players have different ones.
  const tables = (): string =>
    [...new Set([props.row.white?.fixedTable, props.row.black?.fixedTable])].filter(Boolean).join(', ')
  function withoutGame(): string {
    const { result, hidden } = board()
    if (result) return formatResult(result)
    if (hidden) return t().hidden
    return props.locked ? '–' : ''
  }
  function won(colour: Colour): boolean {
    const { result } = board()
    return result !== null && RESULTS[result][colour] === 'win'
  }
  return (
    <tr
      data-row={isGame() || props.state.editing.allowed() ? board().number : undefined}
      data-game={isGame() ? progress() : undefined}
    >
      <th scope="row" class="board-number">
        {board().number}
        <Show when={board().match}>
          <span class="board-label"> ({props.row.label})</span>
        </Show>
        <Show when={tables()}>
          <span class="board-label"> ({t().fixedTable({ table: tables() })})</span>
        </Show>
      </th>
      <Seat
        state={props.state}
        column="white"
        player={props.row.white}
        place={{ board: board(), colour: 'white' }}
        won={won('white')}
      />
      <Show when={isGame()} fallback={<td class="result-cell muted">{withoutGame()}</td>}>
        <ResultCell
          state={props.state}
          board={board()}
          saveState={props.state.typed.stateOf(props.state.desk.number, props.row.board)}
        />
      </Show>
      <Seat
        state={props.state}
        column="black"
        player={props.row.black}
        place={{ board: board(), colour: 'black' }}
        won={won('black')}
      />
    </tr>
  )
}

export function ByeRow(props: { state: TableState; player: Player; kind: ByeKind | undefined }): JSX.Element {
  const [t, words] = [useText(pairingsText), useText(termsText)]
  return (
    <tr class="bye-row" data-row={props.state.editing.allowed() ? props.player.id : undefined}>
      <td class="board-number" />
      <Seat state={props.state} column="white" player={props.player} place={{ player: props.player.id }} />
      <td class="result-cell">
        <Show when={props.kind} fallback={<p class="result-note">{t().notInRound}</p>}>
          {(kind) => (
            <p class="result-note">
              <Show when={traitsOf(props.state.settings()).usesScoring}>
                <strong>{formatPoints(byePoints(props.state.settings().scoring, kind()))}</strong>{' '}
              </Show>
              {words().byes[kind()]}
            </p>
          )}
        </Show>
      </td>
      <td class="seat-cell" data-side="black" />
    </tr>
  )
}
