import { For, type JSX, Show } from 'solid-js'
import { resultsText } from '#locales/results'
import { type Board, formatResult } from '../../../core/model'
import { isPostponed } from '../../../core/tournament/boards'
import { formatDate, useLanguage, useText } from '../../ui'
import { PLAIN_RESULTS } from '../results/games'
import type { SaveState } from '../results/typed-results'
import { focusNextOpenGame } from './cursor'
import type { TableState } from './state'

export function ResultCell(props: { state: TableState; board: Board; saveState: SaveState | undefined }): JSX.Element {
  const [t, language] = [useText(resultsText), useLanguage()]
  function label(): string {
    if (props.board.result) return formatResult(props.board.result)
    return isPostponed(props.board) ? t().postponed : ''
  }
  function note(): string | undefined {
    const { ratingResult, playedOn, postponed } = props.board
    if (props.saveState === 'failed') return t().states.failed
    if (ratingResult) return t().forRating({ result: formatResult(ratingResult) })
    const day = isPostponed(props.board) ? postponed?.agreedDate : playedOn
    return day ? formatDate(day, language()) : undefined
  }
  function openMenu(event: MouseEvent & { currentTarget: HTMLElement }): void {
    event.preventDefault()
    if (props.state.desk.isArchived) return
    const anchor = event.currentTarget
    props.state.setMenu({ anchor, groups: props.state.games.menuFor(props.board, () => focusNextOpenGame(anchor)) })
  }
  return (
    <td class="result-cell" data-save={props.saveState}>
      <div class="result-controls">
        <span class="quick-results">
          <For each={PLAIN_RESULTS}>
            {(result) => (
              <button
                type="button"
                tabIndex={-1}
                disabled={props.state.desk.isArchived}
                aria-pressed={props.board.result === result}
                onClick={() => props.state.games.give(props.board, result)}
              >
                {formatResult(result)}
              </button>
            )}
          </For>
        </span>
        <button
          type="button"
          class="result"
          tabIndex={-1}
          aria-haspopup="menu"
          aria-disabled={props.state.desk.isArchived || undefined}
          aria-label={`${t().board({ board: props.board.number })}: ${label() || t().noResult}`}
          data-column="result"
          onClick={openMenu}
          onContextMenu={openMenu}
        >
          {label() || '⋯'}
        </button>
        <Show when={props.saveState !== 'failed' && props.saveState}>
          {(state) => (
            <span class="save-mark" role="img" aria-label={t().states[state()]} title={t().states[state()]}>
              {state() === 'saved' ? '✓' : '…'}
            </span>
          )}
        </Show>
      </div>
      <Show when={note()}>
        <p class="result-note">{note()}</p>
      </Show>
    </td>
  )
}
