import '../../settings/settings.css'
import './shared.css'
import { type JSX, Show } from 'solid-js'
import { useFestival } from '../../api'
import { NotFound } from '../../frame/NotFound'
import { hasFestivalRole, mayEdit } from '../../frame/rights'
import { DetailsCard, InformationCard, LogoCard, ScheduleCard } from './cards'
import { FestivalCard } from './FestivalCard'
import { SectionsCard } from './SectionsCard'

export default function SettingsPage(): JSX.Element {
  const { festival, sections } = useFestival()
  const hasOpenSection = (): boolean => sections().some(mayEdit)
  const isEditor = (): boolean => hasFestivalRole(festival(), 'editor')
  return (
    <Show when={hasOpenSection() || isEditor()} fallback={<NotFound />}>
      <div class="settings">
        <div class="stack">
          <SectionsCard />
          <Show when={hasOpenSection()}>
            <DetailsCard />
            <ScheduleCard />
          </Show>
        </div>
        <div class="stack">
          <Show when={hasOpenSection()}>
            <InformationCard />
            <LogoCard />
          </Show>
          <Show when={isEditor()}>
            <FestivalCard />
          </Show>
        </div>
      </div>
    </Show>
  )
}
