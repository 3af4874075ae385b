import { type JSX, Show } from 'solid-js'
import { hasRole } from '../../core/tournament/decision'
import type { Club } from '../../schema/contracts/clubs'
import { clubsText } from '../clubs/text'
import { useText } from '../ui'
import { NewTournamentButton } from './NewTournamentDialog'
import { Overview } from './Overview'
import { dashboardText } from './text'

export function ClubTournaments(props: { club: Club; clubs: readonly Club[] }): JSX.Element {
  const t = useText(dashboardText)
  const club = useText(clubsText)
  const mayCreate = (): boolean => hasRole(props.club.role, 'editor')
  const Actions = (): JSX.Element => (
    <Show when={mayCreate()}>
      <NewTournamentButton clubs={props.clubs} club={props.club.id} />
    </Show>
  )
  return (
    <Overview
      title={club().sections.tournaments}
      club={props.club.id}
      clubs={props.clubs}
      actions={Actions}
      emptyHelp={mayCreate() ? t().emptyClubHelp : t().emptyClubWait}
    />
  )
}
