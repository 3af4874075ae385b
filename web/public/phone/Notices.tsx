import { For, type JSX, Show } from 'solid-js'
import { formatResult } from '../../../core/tournament/model/result'
import type { Phone, Unsent } from './phone'
import type { PhoneText } from './text'

interface NoticeProps {
  phone: Phone
  text: PhoneText
}

/** A result that was not saved stays in sight until it is dismissed. */
export function Refusals(props: NoticeProps): JSX.Element {
  const refused = (): Unsent[] => props.phone.state.unsent.filter(({ refusal }) => refusal !== undefined)
  return (
    <div class="phone-refusals stack tight">
      <For each={refused()}>
        {({ entry, label, names, refusal }) => (
          <div class="notice" data-tone="danger" role="alert">
            <div>
              <p>
                <b>{props.text.notSaved}</b> {props.text.round(entry.round)}, {props.text.board(label)}, {names},{' '}
                <b>{formatResult(entry.result)}</b>
              </p>
              <p class="small">{refusal}</p>
            </div>
            <button type="button" class="button" data-size="small" onClick={() => props.phone.dismiss(entry.id)}>
              {props.text.dismiss}
            </button>
          </div>
        )}
      </For>
    </div>
  )
}

export function Status(props: NoticeProps): JSX.Element {
  function warning(): string {
    const { trouble } = props.phone.state
    const waiting = props.phone.waiting()
    const count = waiting.length
    if (trouble?.kind === 'ended') return ''
    const cause = trouble?.kind === 'offline' ? props.text.offline : trouble?.message
    const held = waiting.find((item) => item.held)?.held
    return [count > 0 && props.text.waitingCount(count), cause ?? held].filter(Boolean).join(' ')
  }
  return (
    <div class="phone-status" role="status">
      <Show when={!warning() && props.phone.state.lastSaved}>
        {(saved) => (
          <p class="notice" data-tone="success">
            {props.text.saved(saved().label, formatResult(saved().entry.result))}
          </p>
        )}
      </Show>
      <Show when={warning()}>
        <p class="notice" data-tone="warning">
          {warning()}
        </p>
      </Show>
    </div>
  )
}
