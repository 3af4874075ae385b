import './history.css'
import type { JSX } from 'solid-js'
import { Log } from './Log'
import { RestorePoints } from './RestorePoints'

export default function HistoryPage(): JSX.Element {
  return (
    <div class="history">
      <Log />
      <RestorePoints />
    </div>
  )
}
