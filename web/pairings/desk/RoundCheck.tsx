import { createMemo, For, type JSX, Show } from 'solid-js'
import { pairingsText } from '#locales/pairings'
import { checkRound } from '../../../core/commands/pairing/check-round'
import type { Round, Tournament } from '../../../core/model'
import { describeWarning } from '../../../core/text/warnings'
import { Notice, useLanguage, useText } from '../../ui'

/** What the independent check finds in a draft. Publishing then asks for a tick on each point. */
export function RoundCheck(props: { tournament: Tournament; round: Round }): JSX.Element {
  const [t, language] = [useText(pairingsText), useLanguage()]
  const findings = createMemo(() =>
    checkRound(props.tournament, props.round).map((breach) => describeWarning(breach, language())),
  )
  return (
    <Show when={findings().length > 0}>
      <Notice tone="warning" title={t().checkFound}>
        <ul>
          <For each={findings()}>{(finding) => <li>{finding}</li>}</For>
        </ul>
      </Notice>
    </Show>
  )
}
