import { createMemo, type JSX, Show } from 'solid-js'
import { hallText } from '#locales/hall'
import { useTournament } from '../api'
import { formatDateTime, useLanguage, useText } from '../ui'

/** Players still need their boards while the network is down, so the lists go on under this warning. */
export function Outage(): JSX.Element {
  const [t, language] = [useText(hallText), useLanguage()]
  const { connection } = useTournament()
  const isCutOff = createMemo(() => !['live', 'connecting'].includes(connection()))
  const since = createMemo(() => isCutOff() && new Date().toISOString())
  return (
    <Show when={since()}>
      {(instant) => (
        <p class="hall-outage" role="alert">
          {(connection() === 'offline' ? t().offline : t().serverFails)({
            since: formatDateTime(instant(), language()),
          })}
        </p>
      )}
    </Show>
  )
}
