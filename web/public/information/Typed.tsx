import { For, type JSX, Show } from 'solid-js'
import { piecesOf } from './addresses'

/** What an organiser typed, with its line breaks. Only addresses become links. */
export function Typed(props: { text: string }): JSX.Element {
  return (
    <p class="typed" dir="auto">
      <For each={piecesOf(props.text)}>
        {({ text, href }) => (
          <Show when={href} fallback={<span>{text}</span>}>
            <a href={href} rel="nofollow ugc noopener">
              {text}
            </a>
          </Show>
        )}
      </For>
    </p>
  )
}
