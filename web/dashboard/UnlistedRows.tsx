import { createSignal, type JSX, Show, untrack } from 'solid-js'
import { appText } from '#locales/app'
import { dashboardText } from '#locales/dashboard'
import { user } from '../account/sign-in/session'
import { nameOnDevice, type OnDevice } from '../device/tournaments'
import { useText } from '../ui'
import { ById } from '../ui/ById'
import { WaitingBadges } from './TournamentRow'

function UnlistedRow(props: { onDevice: OnDevice; isOffline: boolean }): JSX.Element {
  const t = useText(dashboardText)
  const app = useText(appText)
  const id = untrack(() => props.onDevice.id)
  const [name, setName] = createSignal<string>()
  void nameOnDevice(untrack(user)?.id ?? '', id).then((found) => setName(found ?? app().unnamed))
  return (
    <Show when={name()}>
      <li class="tournament-row">
        <div class="tournament-summary">
          <div>
            <div class="tournament-name">
              <a href={`/tournaments/${id}`}>{name()}</a>
            </div>
            <p class="muted small">{props.isOffline ? t().onDevice : t().notListed}</p>
          </div>
          <WaitingBadges onDevice={props.onDevice} />
        </div>
      </li>
    </Show>
  )
}

/** Tournaments on this device that the list lacks: they are newer than the list, or out of this account's reach. */
export function UnlistedRows(props: { each: readonly OnDevice[]; isOffline: boolean }): JSX.Element {
  return (
    <Show when={props.each.length > 0}>
      <ul class="tournament-list">
        <ById each={props.each}>{(each) => <UnlistedRow onDevice={each()} isOffline={props.isOffline} />}</ById>
      </ul>
    </Show>
  )
}
