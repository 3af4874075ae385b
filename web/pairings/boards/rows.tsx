import { createMemo, type JSX, Show } from 'solid-js'
import { pairingsText } from '#locales/pairings'
import { termsText } from '#locales/terms'
import { type Board, type ByeKind, type Colour, formatResult, type PlayerId, RESULTS } from '../../../core/model'
import { formatPoints } from '../../../core/model/points'
import { traitsOf } from '../../../core/systems/traits'
import { isBlank } from '../../../core/tournament/boards'
import { byePoints } from '../../../core/tournament/player-rounds'
import { playersOn } from '../../../core/tournament/seating'
import { useText } from '../../ui'
import { ResultCell } from './ResultCell'
import { Seat } from './Seat'
import type { Sheet } from './sheet'

/** A board is locked when its match was decided as a whole. */
export function BoardRow(props: { sheet: Sheet; board: Board; locked: boolean }): JSX.Element {
  const t = useText(pairingsText)
  const board = createMemo(() => props.sheet.typed.shown(props.sheet.desk.number, props.board))
  const isGame = createMemo(() => playersOn(board()).length === 2 && !props.locked)
  const progress = (): string => (isBlank(board()) ? 'blank' : 'reported')
  const tables = (): string =>
    [...new Set(playersOn(board()).map((id) => props.sheet.players().get(id)?.fixedTable))].filter(Boolean).join(', ')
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
      data-row={isGame() || props.sheet.editing.allowed() ? board().number : undefined}
      data-game={isGame() ? progress() : undefined}
    >
      <th scope="row" class="board-number">
        {board().number}
        <Show when={board().match}>
          {(match) => (
            <span class="board-label">
              {' '}
              ({match().number}.{match().board})
            </span>
          )}
        </Show>
        <Show when={tables()}>
          <span class="board-label"> ({t().fixedTable({ table: tables() })})</span>
        </Show>
      </th>
      <Seat sheet={props.sheet} column="white" place={{ board: board(), colour: 'white' }} won={won('white')} />
      <Show when={isGame()} fallback={<td class="result-cell muted">{withoutGame()}</td>}>
        <ResultCell
          sheet={props.sheet}
          board={board()}
          state={props.sheet.typed.stateOf(props.sheet.desk.number, props.board)}
        />
      </Show>
      <Seat sheet={props.sheet} column="black" place={{ board: board(), colour: 'black' }} won={won('black')} />
    </tr>
  )
}

/** Without a kind, the player is not in the round at all, as after a late entry. */
export function ByeRow(props: { sheet: Sheet; player: PlayerId; kind: ByeKind | undefined }): JSX.Element {
  const [t, words] = [useText(pairingsText), useText(termsText)]
  return (
    <tr class="bye-row" data-row={props.sheet.editing.allowed() ? props.player : undefined}>
      <td class="board-number" />
      <Seat sheet={props.sheet} column="white" place={{ player: props.player }} />
      <td class="result-cell">
        <Show when={props.kind} fallback={<p class="result-note">{t().notInRound}</p>}>
          {(kind) => (
            <p class="result-note">
              <Show when={!traitsOf(props.sheet.settings()).ownScoring}>
                <strong>{formatPoints(byePoints(props.sheet.settings().scoring, kind()))}</strong>{' '}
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
