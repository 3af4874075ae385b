import { createSignal, For, type JSX, Show } from 'solid-js'
import type { PhoneText } from '#locales/phone'
import { formatResult, type Result } from '../../../core/model/result'
import type { PhoneBoard } from '../../../core/phone/view'

interface ResultPickerProps {
  board: PhoneBoard
  text: PhoneText
  onSave: (result: Result) => void
}

/** Each choice names the winner, and saving is a second tap: a steward cannot take a result back. */
export function ResultPicker(props: ResultPickerProps): JSX.Element {
  const [chosen, setChosen] = createSignal<Result>()

  const Choices = (all: { choices: [Result, string][] }): JSX.Element => (
    <For each={all.choices}>
      {([result, meaning]) => (
        <button type="button" class="button" aria-pressed={chosen() === result} onClick={() => setChosen(result)}>
          <b>{formatResult(result)}</b> {meaning}
        </button>
      )}
    </For>
  )

  return (
    <div class="phone-picker stack tight">
      <Choices
        choices={[
          ['1-0', props.text.wins({ name: props.board.white.name })],
          ['1/2-1/2', props.text.draw],
          ['0-1', props.text.wins({ name: props.board.black.name })],
        ]}
      />
      <details>
        <summary>{props.text.forfeit}</summary>
        <div class="stack tight">
          <Choices
            choices={[
              ['1-0 FF', props.text.winsByForfeit({ name: props.board.white.name })],
              ['0-1 FF', props.text.winsByForfeit({ name: props.board.black.name })],
              ['0-0 FF', props.text.bothAbsent],
            ]}
          />
        </div>
      </details>
      <Show when={chosen()}>
        {(result) => (
          <button type="button" class="button" data-variant="primary" onClick={() => props.onSave(result())}>
            {props.text.save({ result: formatResult(result()) })}
          </button>
        )}
      </Show>
    </div>
  )
}
