import { createContext, useContext } from 'solid-js'
import type { PublicText } from '#locales/public'
import type { PublicBasis } from '../../core/public/explanations'
import type { PublicSection } from '../../core/public/festival'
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
  /** The address of the host's notice, if there is one. */
  readonly privacyNotice?: string
}

type SectionName = Pick<PublicSection, 'slug' | 'label'>

/** What a section's pages may tell of the festival around it. */
export interface Around {
  /** Left out where its page would lead from a listed section to one that is only for those with the link. */
  readonly festival?: { readonly slug: string; readonly name: string }
  /** In order, with the section itself. */
  readonly sections: readonly SectionName[]
}

/** A request for one of a tournament's pages. */
export interface Visit extends Site, WithRankingParts {
  readonly event: PublicTournament
  readonly revision: string
  readonly links: Links
  readonly around?: Around
  readonly basis?: PublicBasis | null
  readonly params: Readonly<Record<string, string | undefined>>
}

/** A request for one of a festival's pages. It knows only of the sections that are public. */
export interface FestivalVisit extends Site {
  readonly festival: Required<Around>['festival']
  /** Changes with the festival's name, its sections and the revision of any of them. */
  readonly revision: string
  readonly isListed: boolean
  /** In order, with any that cannot be read just now. */
  readonly names: readonly SectionName[]
  readonly sections: readonly PublicSection[]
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
