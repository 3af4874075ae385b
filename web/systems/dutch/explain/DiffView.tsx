import { For, type JSX, Show } from 'solid-js'
import { dutchExplainText } from '#locales/dutch-explain'
import type { PlayerId } from '../../../../core/model'
import type { Diff, DiffSide } from '../../../../core/systems/dutch/explain/diff'
import { nameList } from '../../../../core/text/lists'
import { useText } from '../../../ui'
import { useFieldView } from './view'

function Column(props: { side: DiffSide; heading: string; isReal?: boolean; subject?: PlayerId }): JSX.Element {
  const { voice, numberOf } = useFieldView()
  const t = useText(dutchExplainText)
  return (
    <div role="group" aria-label={props.heading} data-real={props.isReal}>
      <p class="diff-heading">{props.heading}</p>
      <ul>
        <For each={props.side.boards}>
          {(pair) => (
            <li>
              <Show when={props.isReal}>
                <span class="diff-number">{numberOf(pair)}</span>
              </Show>
              <span class="pair">
                <For each={pair}>
                  {(id, seat) => (
                    <span data-subject={id === props.subject || undefined}>
                      <span class="side" data-colour={seat() === 0 ? 'white' : 'black'} /> {voice().listed(id)}{' '}
                    </span>
                  )}
                </For>
              </span>
            </li>
          )}
        </For>
      </ul>
      <Show when={props.side.floaters.length > 0}>
        <p class="diff-floater">{t().movesDown({ names: nameList(props.side.floaters.map(voice().name)) })}</p>
      </Show>
      <Show when={props.side.bye}>
        {(bye) => <p class="diff-floater">{t().takesBye({ name: voice().name(bye()) })}</p>}
      </Show>
    </div>
  )
}

/** Only the boards that differ, White first. */
export function DiffView(props: { diff: Diff; heading: string; subject?: PlayerId }): JSX.Element {
  const t = useText(dutchExplainText)
  return (
    <div class="diff">
      <Column side={props.diff.real} heading={t().asPaired} isReal subject={props.subject} />
      <Column side={props.diff.other} heading={props.heading} subject={props.subject} />
      <p class="muted small">
        {props.diff.shrunk && t().manyChange({ count: props.diff.changed })}{' '}
        {t().unchanged({ count: props.diff.unchanged })}
      </p>
    </div>
  )
}
