import { useLocation, useSearchParams } from '@solidjs/router'
import type { CategoryId } from '../../core/model'
import { isTeamEvent } from '../../core/systems/traits'
import { useTournament } from '../api'
import type { StandingsLinks } from '../public/standings'

type View = 'standings' | 'crosstable' | 'byBoard'

interface Parameters extends Record<string, string> {
  round: string
  category: string
  view: string
}

/** What the page shows. It lives in the address, so it survives a reload and a visit to a card. */
export interface Choice {
  /** Undefined to follow the event. */
  round(): number | undefined
  category(): CategoryId | undefined
  view(): View
  /** Those that this kind of event has. */
  views(): readonly View[]
  change(changes: Partial<Parameters>): void
  standingsHref(): string
  readonly links: StandingsLinks
}

export function useChoice(): Choice {
  const live = useTournament()
  const location = useLocation()
  const [parameters, setParameters] = useSearchParams<Parameters>()
  const base = `/tournaments/${live.id}/standings`
  const views = (): View[] =>
    isTeamEvent(live.tournament().settings) ? ['standings', 'crosstable', 'byBoard'] : ['standings', 'crosstable']
  return {
    round: () => live.tournament().rounds[Number(parameters.round) - 1]?.number,
    category: () => live.tournament().settings.categories.find(({ id }) => id === parameters.category)?.id,
    view: () => views().find((view) => view === parameters.view) ?? 'standings',
    views,
    change: (changes) => setParameters(changes, { replace: true }),
    standingsHref: () => `${base}${location.search}`,
    links: { player: (id) => `${base}/${id}${location.search}` },
  }
}
