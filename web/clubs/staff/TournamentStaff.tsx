import { type JSX, Show } from 'solid-js'
import type { Club } from '../../../schema/contracts/clubs'
import { tournamentPath, useTournament } from '../../api'
import { useText } from '../../ui'
import { clubAddress, clubsApi } from '../api'
import { createFetched } from '../fetched'
import { clubsText } from '../text'
import { StaffCard } from './StaffCard'

export default function TournamentStaff(): JSX.Element {
  const t = useText(clubsText)
  const live = useTournament()
  const list = createFetched(clubsApi.list)
  const club = (): Club | undefined => list.value()?.clubs.find(({ id }) => id === live.club())
  return (
    <StaffCard scope={tournamentPath(live.id)} role={live.role()} onOwnChange={live.refresh}>
      {live.club() ? t().inClubHelp : t().tournamentStaffHelp}{' '}
      <Show when={club()}>{(own) => <a href={`${clubAddress(own().id)}/staff`}>{t().staffOf(own().name)}</a>}</Show>
    </StaffCard>
  )
}
