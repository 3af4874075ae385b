import { createContext, useContext } from 'solid-js'
import type { PublicText } from '#locales/public'
import type { PublicBasis } from '../../core/public/explanations'
import type { PublicTournament } from '../../core/public/model'
import type { Language } from '../../locales/languages'
import type { Links } from './links'
import type { WithRankingParts } from './standings/view'

/** What any public page knows of its request. Pages are cached by these, so they must depend on nothing else. */
export interface Site {
  readonly language: Language
  readonly text: PublicText
  /** Holds only the query parameters that the page declares. */
  readonly url: URL
  readonly assets: { readonly script: string; readonly style: string }
}

/** A request for one of a tournament's pages. */
export interface Visit extends Site, WithRankingParts {
  readonly event: PublicTournament
  readonly revision: string
  readonly links: Links
  readonly basis?: PublicBasis | null
  readonly params: Readonly<Record<string, string | undefined>>
}

export const SiteContext = createContext<Site | Visit>()

export function useSite(): Site {
  const site = useContext(SiteContext)
  if (!site) throw new Error('A public view must be rendered through renderHtml')
  return site
}

export function useVisit(): Visit {
  const site = useSite()
  if (!('event' in site)) throw new Error('This view belongs on the page of a tournament')
  return site as Visit
}
