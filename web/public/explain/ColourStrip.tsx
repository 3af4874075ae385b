import { For, type JSX, Show } from 'solid-js'
import { type Chip, countsAs } from '../../../core/systems/dutch/explain/colours'
import type { ExplainText } from '../../../core/systems/dutch/explain/text'

function Chips(props: { chips: readonly Chip[]; text: ExplainText }): JSX.Element {
  const label = (): string => props.chips.map(({ round, colour }) => props.text.chip(round, colour)).join(', ')
  return (
    <span class="chips" role="img" aria-label={label()} title={label()}>
      <For each={props.chips}>
        {(chip) => (
          <span class="chip" data-colour={chip.colour ?? 'none'}>
            {chip.round}
          </span>
        )}
      </For>
    </span>
  )
}

/** A player's colours round by round and, where the rule reads them in another order, that order too. */
export function ColourStrip(props: { chips: readonly Chip[]; text: ExplainText }): JSX.Element {
  return (
    <Show when={props.chips.length > 0}>
      <span class="strip">
        <Chips chips={props.chips} text={props.text} />
        <Show when={countsAs(props.chips)} keyed>
          {(read) => (
            <span class="counts-as">
              {props.text.countsAs} <Chips chips={read} text={props.text} />
            </span>
          )}
        </Show>
      </span>
    </Show>
  )
}
