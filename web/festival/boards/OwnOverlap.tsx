import type { JSX } from 'solid-js'
import { useTournament } from '../../api'
import { WithSections } from '../../players/WithSections'
import { AccountNotice } from '../account/AccountNotice'
import { createAccount } from '../account/account'
import { OverlapNotice } from './OverlapNotice'

/** On a section's own Pairings page. It follows the other sections, so a late entry in one of them shows here. */
export function OwnOverlap(): JSX.Element {
  const live = useTournament()
  const account = createAccount()
  return (
    <WithSections>
      <OverlapNotice account={account} concerns={({ id }) => id === live.id} />
      <AccountNotice account={account} />
    </WithSections>
  )
}
