import type { JSX } from 'solid-js'
import { FestivalWidgets } from '../frame/Widgets'

export default function SharePage(): JSX.Element {
  return (
    <div class="narrow-page stack">
      <FestivalWidgets kind="festivalShareCards" />
    </div>
  )
}
