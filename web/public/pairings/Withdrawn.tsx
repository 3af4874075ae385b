import { type JSX, Show } from 'solid-js'
import { useVisit } from '../visit'

/** Beside a player or a team that has left, while their game or match is still open. */
export function Withdrawn(props: { when: boolean }): JSX.Element {
  const { text } = useVisit()
  return (
    <Show when={props.when}>
      {' '}
      <span class="badge" data-tone="warning">
        {text.withdrawn}
      </span>
    </Show>
  )
}
