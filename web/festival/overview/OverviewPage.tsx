import { For, type JSX } from 'solid-js'
import { useFestival } from '../../api'
import { tournamentPath } from '../../frame/paths'

export default function OverviewPage(): JSX.Element {
  return (
    <ul class="item-list">
      <For each={useFestival().sections()}>
        {(section) => (
          <li>
            <a href={tournamentPath(section.id)}>{section.label()}</a>
          </li>
        )}
      </For>
    </ul>
  )
}
