import { type JSX, type ParentComponent, Show } from 'solid-js'
import { clubsText } from '#locales/clubs'
import type { Club } from '../../../schema/contracts/clubs'
import { fromRoute, reloadRoute, useFetched, useOwnFestival, useTournament } from '../../api'
import { whenServerIsBack } from '../../api/once-settled'
import { NeedsServer } from '../../frame/NeedsServer'
import { clubHomePath, festivalHomePath } from '../../frame/paths'
import { useText } from '../../ui'
import { StaffCard } from './StaffCard'

export default function TournamentStaff(): JSX.Element {
  const t = useText(clubsText)
  const live = useTournament()
  const festival = useOwnFestival()
  const list = useFetched(() => fromRoute('/clubs'))
  const club = (): Club | undefined => list.value()?.clubs.find(({ id }) => id === live.club())
  const Around: ParentComponent = (props) => <NeedsServer what={t().staffNeedsServer}>{props.children}</NeedsServer>
  whenServerIsBack(() => reloadRoute('/tournaments/{id}/members'))
  return (
    <StaffCard
      scope={{ kind: 'tournament', id: live.id }}
      role={live.role()}
      onOwnChange={live.refresh}
      Around={Around}
    >
      {live.club() ? t().inClubHelp : t().tournamentStaffHelp}{' '}
      <Show when={club()}>
        {(own) => <a href={`${clubHomePath(own().id)}/staff`}>{t().staffOf({ club: own().name })}</a>}
      </Show>{' '}
      <Show when={festival()}>
        {(own) => (
          <>
            {t().inFestivalHelp}{' '}
            <Show when={own().role}>
              <a href={`${festivalHomePath(own().id)}/share`}>{t().staffOf({ club: own().name })}</a>
            </Show>
          </>
        )}
      </Show>
    </StaffCard>
  )
}
