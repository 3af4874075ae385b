import { For, type JSX, Show } from 'solid-js'
import type { PhoneText } from '#locales/phone'
import { formatResult, type Result } from '../../../core/model/result'
import type { PhoneBoard, PhoneView } from '../../../core/phone/view'
import { ResultPicker } from './ResultPicker'

interface BoardItemProps {
  view: PhoneView
  board: PhoneBoard
  text: PhoneText
  /** The match, above its first board. */
  heading: string | null
  /** Entered on this phone and not yet saved. */
  waiting: Result | undefined
  open: boolean
  onToggle: () => void
  onSave: (result: Result) => void
}

export function BoardItem(props: BoardItemProps): JSX.Element {
  const isBlank = (): boolean => props.board.result === null && !props.board.postponed
  const mayEnter = (): boolean => !props.waiting && (isBlank() || props.view.pass.role === 'deputy')
  const result = (): Result | null => props.waiting ?? props.board.result
  const remark = (): string | false =>
    (props.waiting && props.text.statuses.waiting) ??
    ((props.board.rejected && props.text.statuses.rejected) || (props.board.postponed && props.text.postponed))
  return (
    <li class="phone-board" data-done={isBlank() && !props.waiting ? undefined : ''}>
      <Show when={props.heading}>
        <h3>
          {props.heading}{' '}
          <span class="phone-result">
            <b>{props.board.score}</b>{' '}
            <Show when={props.board.scoreSoFar}>
              <span class="badge">{props.text.soFar}</span>
            </Show>
          </span>
        </h3>
      </Show>
      <button type="button" disabled={!mayEnter()} aria-expanded={props.open} onClick={() => props.onToggle()}>
        <span class="visually-hidden">{props.text.board({ board: props.board.label })}: </span>
        <b class="phone-number" aria-hidden="true">
          {props.board.label}
        </b>
        <span class="phone-names">
          <For each={['white', 'black'] as const}>
            {(colour) => (
              <span class="phone-seat">
                <span class="side" data-colour={colour} role="img" aria-label={props.text.colours[colour]} />{' '}
                <span>
                  {props.board[colour].name}{' '}
                  <Show when={props.board[colour].withdrawn}>
                    <span class="badge" data-tone="warning">
                      {props.text.withdrawn}
                    </span>
                  </Show>
                </span>
              </span>
            )}
          </For>
        </span>
        <span class="phone-result">
          <Show when={result()}>{(known) => <b>{formatResult(known())}</b>}</Show>
          <Show when={remark()}>
            <span class="badge" data-tone="warning">
              {remark()}
            </span>
          </Show>
        </span>
      </button>
      <Show when={props.open && mayEnter()}>
        <ResultPicker board={props.board} text={props.text} onSave={props.onSave} />
      </Show>
    </li>
  )
}
