import { type JSX, Show } from 'solid-js'
import { clubsText } from '#locales/clubs'
import { dashboardText } from '#locales/dashboard'
import { hasRole } from '../../core/tournament/decision'
import type { Club } from '../../schema/contracts/clubs'
import { NewFestivalButton } from '../festival/create/NewFestivalDialog'
import { useText } from '../ui'
import { NewTournamentButton } from './NewTournamentDialog'
import { type ActionsProps, Overview } from './Overview'

export function ClubTournaments(props: { club: Club; clubs: readonly Club[] }): JSX.Element {
  const t = useText(dashboardText)
  const club = useText(clubsText)
  const mayCreate = (): boolean => hasRole(props.club.role, 'editor')
  const Actions = (own: ActionsProps): JSX.Element => (
    <Show when={mayCreate()}>
      <NewTournamentButton clubs={props.clubs} club={props.club.id} disabled={own.disabled} />
      <NewFestivalButton clubs={props.clubs} club={props.club.id} disabled={own.disabled} />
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
