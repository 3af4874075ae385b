import { type JSX, Show } from 'solid-js'
import { user } from '../../account/sign-in/session'
import { reloadRoute, useOwnFestival, useTournament } from '../../api'
import { FestivalProvider } from '../../api/festival-provider'
import { AccountNotice } from '../account/AccountNotice'
import { createAccount } from '../account/account'
import { OverlapNotice } from './OverlapNotice'

const reload = async (): Promise<void> => reloadRoute('/festivals')

/** On a section's own Pairings page. It follows the other sections, so a late entry in one of them shows here. */
export function OwnOverlap(): JSX.Element {
  const live = useTournament()
  const festival = useOwnFestival()
  const account = createAccount()
  return (
    <Show when={user() && festival()}>
      {(found) => (
        <FestivalProvider festival={found()} account={user()!} open={live} reload={reload}>
          <OverlapNotice account={account} concerns={({ id }) => id === live.id} />
          <AccountNotice account={account} />
        </FestivalProvider>
      )}
    </Show>
  )
}
