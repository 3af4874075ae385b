import { type JSX, Show } from 'solid-js'
import type { PrintSource } from './source'

export function Logo(props: { source: PrintSource }): JSX.Element {
  return (
    <Show when={props.source.tournament.logo}>
      {(logo) => <img class="paper-logo" src={logo()} alt={props.source.text.logo} />}
    </Show>
  )
}
