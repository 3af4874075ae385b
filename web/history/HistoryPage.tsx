import type { JSX } from 'solid-js'
import { historyText } from '#locales/history'
import { NeedsServer } from '../frame/NeedsServer'
import { useText } from '../ui'
import { Log } from './Log'
import { RestorePoints } from './RestorePoints'
import './history.css'

export default function HistoryPage(): JSX.Element {
  const t = useText(historyText)
  return (
    <NeedsServer what={t().needsServer}>
      <div class="history">
        <Log />
        <RestorePoints />
      </div>
    </NeedsServer>
  )
}
