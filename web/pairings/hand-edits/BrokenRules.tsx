import { createMemo, For, type JSX, Show } from 'solid-js'
import { handEditsText } from '#locales/hand-edits'
import { breachesByHand } from '../../../core/commands/hand-edits/judges'
import type { Round, Tournament } from '../../../core/model'
import { describeWarning } from '../../../core/text/warnings'
import { Notice, useLanguage, useText } from '../../ui'

/** For the explanation of a round: what its hand edits break, in the words of their confirmation. */
export function BrokenRules(props: { tournament: Tournament; round: Round }): JSX.Element {
  const [t, language] = [useText(handEditsText), useLanguage()]
  const breaches = createMemo(() => breachesByHand(props.tournament, props.round))
  return (
    <Show when={breaches().length > 0}>
      <Notice tone="warning" title={t().brokenRules}>
        <ul>
          <For each={breaches()}>{(breach) => <li>{describeWarning(breach, language())}</li>}</For>
        </ul>
      </Notice>
    </Show>
  )
}
