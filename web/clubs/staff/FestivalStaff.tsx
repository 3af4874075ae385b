import type { JSX } from 'solid-js'
import { clubsText } from '#locales/clubs'
import { useFestival } from '../../api'
import { useText } from '../../ui'
import { StaffCard } from './StaffCard'

export default function FestivalStaff(): JSX.Element {
  const t = useText(clubsText)
  const live = useFestival()
  return (
    <StaffCard
      scope={{ kind: 'festival', id: live.id }}
      role={live.festival().role ?? 'arbiter'}
      onOwnChange={live.reload}
    >
      {t().festivalStaffHelp}
    </StaffCard>
  )
}
