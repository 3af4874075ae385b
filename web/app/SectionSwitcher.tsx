import { useLocation, useNavigate } from '@solidjs/router'
import Layers from 'lucide-solid/icons/layers'
import { For, type JSX } from 'solid-js'
import { festivalText } from '#locales/festival'
import type { Festival } from '../../schema/contracts/festival'
import { useTournament } from '../api'
import { festivalHomePath, tournamentPath } from '../frame/paths'
import { queryString } from '../network/url'
import { Menu, useText } from '../ui'

/** Leads to the festival's overview, and to the same tab of another section. On a phone the sections are in a menu. */
export function SectionSwitcher(props: { festival: Festival }): JSX.Element {
  const t = useText(festivalText)
  const live = useTournament()
  const [location, navigate] = [useLocation(), useNavigate()]
  const tab = (): string | undefined => location.pathname.slice(tournamentPath(live.id).length).split('/')[1]
  const addressOf = (id: string): string => tournamentPath(id) + queryString({ tab: tab() })
  const ownLabel = (): string => props.festival.sections.find(({ id }) => id === live.id)?.label ?? ''
  const items = () =>
    props.festival.sections.map(({ id, label }) => ({
      label: t().section({ label }),
      onSelect: () => navigate(addressOf(id)),
    }))
  return (
    <nav class="section-switcher row" aria-label={t().sections}>
      <a href={festivalHomePath(props.festival.id)}>
        <Layers size={16} />
        {props.festival.name}
      </a>
      <For each={props.festival.sections.map(({ id }) => id)}>
        {(id, index) => (
          <a class="wide-only" href={addressOf(id)} aria-current={id === live.id || undefined}>
            {props.festival.sections[index()]?.label}
          </a>
        )}
      </For>
      <span class="narrow-only push">
        <Menu size="small" label={t().section({ label: ownLabel() })} groups={[{ items: items() }]} />
      </span>
    </nav>
  )
}
