import { createMemo, type JSX, Show } from 'solid-js'
import { hallText } from '#locales/hall'
import type { LiveTournament } from '../api'
import { formatDateTime, useLanguage, useText } from '../ui'

/** Players still need their boards while the network is down, so the lists go on under this warning. */
export function Outage(props: { of: readonly LiveTournament[] }): JSX.Element {
  const [t, language] = [useText(hallText), useLanguage()]
  const trouble = createMemo(() =>
    props.of.map(({ connection }) => connection()).find((each) => !['live', 'connecting'].includes(each)),
  )
  const isCutOff = createMemo(() => trouble() !== undefined)
  const since = createMemo(() => isCutOff() && new Date().toISOString())
  return (
    <Show when={since()}>
      {(instant) => (
        <p class="hall-outage" role="alert">
          {(trouble() === 'offline' ? t().offline : t().serverFails)({
            since: formatDateTime(instant(), language()),
          })}
        </p>
      )}
    </Show>
  )
}
