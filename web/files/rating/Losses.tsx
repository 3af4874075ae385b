import '../styles/parts.css'
import { For, type JSX, Show } from 'solid-js'
import type { Loss } from '../../../core/facts/losses'
import { describeLoss } from '../../../core/text/losses'
import { useLanguage } from '../../ui'

/** What a file leaves out, with each name that it changes. */
export function Losses(props: { losses: readonly Loss[] }): JSX.Element {
  const language = useLanguage()
  return (
    <ul class="file-losses">
      <For each={props.losses}>
        {(loss) => (
          <li>
            {describeLoss(loss, language())}
            <Show when={(loss.code === 'names-cut' || loss.code === 'names-respelled') && loss.names}>
              {(names) => (
                <ul class="file-findings small" tabindex="0">
                  <For each={names()}>
                    {({ name, written }) => (
                      <li>
                        <bdi>{name}</bdi> <span class="file-change">→ {written}</span>
                      </li>
                    )}
                  </For>
                </ul>
              )}
            </Show>
          </li>
        )}
      </For>
    </ul>
  )
}
