import { For, type JSX, Show } from 'solid-js'
import { clubsText } from '#locales/clubs'
import type { Holding } from '../../../core/clubs/holdings'
import { Notice, useText } from '../../ui'

/** In mid-round a helper's phone would otherwise stop without anyone at the desk knowing why. */
export function EndingCodes(props: { of: readonly Holding[] }): JSX.Element {
  const t = useText(clubsText)
  return (
    <Show when={props.of.length > 0}>
      <Notice tone="warning" title={t().codesEnd}>
        <For each={props.of}>{({ name, codes }) => <p>{`${name}: ${codes.join(', ')}`}</p>}</For>
        <p>{t().codesEndHelp}</p>
      </Notice>
    </Show>
  )
}
