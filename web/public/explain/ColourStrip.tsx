import { For, type JSX, Show } from 'solid-js'
import type { ExplanationsText } from '#locales/explanations'
import { countsAs, type PastColour } from '../../../core/systems/explaining/past-colours'

interface StripProps {
  colours: readonly PastColour[]
  text: ExplanationsText
}

function Chips(props: StripProps): JSX.Element {
  const label = (): string =>
    props.colours.map(({ round, colour }) => props.text.pastColour({ round, colour: colour ?? 'none' })).join(', ')
  return (
    <span class="chips" role="img" aria-label={label()} title={label()}>
      <For each={props.colours}>
        {(past) => (
          <span class="chip" data-colour={past.colour ?? 'none'}>
            {past.round}
          </span>
        )}
      </For>
    </span>
  )
}

/** A player's colours round by round and, where the rule reads them in another order, that order too. */
export function ColourStrip(props: StripProps): JSX.Element {
  return (
    <Show when={props.colours.length > 0}>
      <span class="strip">
        <Chips colours={props.colours} text={props.text} />
        <Show when={countsAs(props.colours)} keyed>
          {(read) => (
            <span class="counts-as">
              {props.text.countsAs} <Chips colours={read} text={props.text} />
            </span>
          )}
        </Show>
      </span>
    </Show>
  )
}
