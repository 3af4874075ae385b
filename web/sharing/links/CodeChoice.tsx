import { type JSX, Show } from 'solid-js'
import { sharingText } from '#locales/sharing'
import { useOwnFestival } from '../../api'
import { Checkbox, useText } from '../../ui'

/** Goes with `useCodeTarget`. A tournament by itself has nothing to choose. */
export function CodeChoice(props: { isOwn: boolean; onChange: (isOwn: boolean) => void }): JSX.Element {
  const t = useText(sharingText)
  const festival = useOwnFestival()
  return (
    <Show when={festival()}>
      <Checkbox label={t().toFestival} checked={!props.isOwn} onChange={(isChecked) => props.onChange(!isChecked)} />
    </Show>
  )
}
