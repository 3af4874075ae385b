import { type JSX, Show } from 'solid-js'

/** `(A)` and `(12.4)` fit beside the number. */
const MOST_BESIDE = 6

/** A label such as `12 (Stage left)`. A table's name goes below the number, and leaves the players their room. */
export function BoardNumber(props: { label: string }): JSX.Element {
  return (
    <Show when={/^(\S+) (\(.+\))$/.exec(props.label)} fallback={props.label}>
      {(parts) => (
        <>
          {parts()[1]}{' '}
          <span class="paper-board-place" data-below={(parts()[2]?.length ?? 0) > MOST_BESIDE}>
            {parts()[2]}
          </span>
        </>
      )}
    </Show>
  )
}
