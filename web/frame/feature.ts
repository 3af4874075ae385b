import type { Component } from 'solid-js'
import type { AppText } from '#locales/app'
import type { Match, PairingSystemName, Round, Tournament } from '../../core/model'
import type { Role } from '../../core/tournament/decision'
import type { LiveFestival } from '../api'
import type { LazyPart } from '../ui/lazy-part'

export interface Page {
  /** A router path, such as `/pairings/:round?`. */
  readonly path: string
  /** Use `lazyPart`, so that a page costs nothing until it is opened. */
  readonly component: Component
  /** Without the top bar and tabs, for prints and screens. */
  readonly bare?: boolean
}

/** Something that shows only in some tournaments, or to some roles. */
export interface Placed {
  /** Its place among its kind, lowest first. */
  readonly order: number
  /** The least role that sees it. */
  readonly role?: Role
  readonly when?: (tournament: Tournament) => boolean
}

export interface Tab extends Placed {
  /** Below the tournament's address, such as `/pairings`. */
  readonly path: string
  /** The message that labels it. */
  readonly name: keyof AppText['tabs']
}

/** The Settings page draws the card and its heading around the component. */
export interface SettingsSection extends Placed {
  /** The anchor, as in `settings#rounds`, and the message that is its heading. */
  readonly id: keyof AppText['settingsSections']
  readonly component: Component
  /** Folded away under "More settings". */
  readonly advanced?: boolean
  /** Whether an advanced section departs from the defaults, which its heading then shows. */
  readonly inUse?: (tournament: Tournament) => boolean
}

interface Widget extends Placed {
  readonly component: Component
}

/** Something that shows only in some festivals, or to some of their staff. */
export interface PlacedInFestival extends Pick<Placed, 'order'> {
  /** The least role that one must hold in every section. Without it, a role in any section will do. */
  readonly role?: Role
  readonly when?: (festival: LiveFestival) => boolean
}

type FestivalTab = PlacedInFestival & Pick<Tab, 'path' | 'name'>

type FestivalWidget = PlacedInFestival & Pick<Widget, 'component'>

/** How a pairing system explains its rounds to the arbiter. Use `lazyPart` for its components. */
export interface Explanation {
  readonly system: PairingSystemName
  /** Whether it also analyses boards that the program did not pair. */
  readonly afterwards?: boolean
  /** The content of a round's explanation page. */
  readonly Round: Component<{ round: Round }>
  /** For a team system: why one match was made. */
  readonly Match?: LazyPart<{ round: Round; match: Match }>
}

/** What a folder adds to the app: the default export of its `feature.ts`. */
export interface Feature {
  /** Pages outside any tournament. They need a signed-in user unless `open`. */
  readonly pages?: readonly (Page & { readonly open?: boolean })[]
  /** At the end of the top bar, on every page. */
  readonly topBarMenus?: readonly Component[]
  /** Above the content of every page, in a tournament or not. */
  readonly pageNotices?: readonly Component[]
  /** Pages below `/tournaments/:id`, mounted once the tournament has loaded. */
  readonly tournamentPages?: readonly Page[]
  readonly tabs?: readonly Tab[]
  readonly settings?: readonly SettingsSection[]
  /** In the top bar, on each of the tournament's pages. */
  readonly headerActions?: readonly Widget[]
  /** Among the Players page's own buttons. */
  readonly playerActions?: readonly Widget[]
  /** After those, for whoever only reads the list too. */
  readonly playerExports?: readonly Widget[]
  /** Below the Share page's own cards. */
  readonly shareCards?: readonly Widget[]
  /** Above the content of each of the tournament's pages. */
  readonly notices?: readonly Widget[]
  readonly explanations?: readonly Explanation[]
  /** Pages below `/festivals/:id`, mounted once its sections have loaded. */
  readonly festivalPages?: readonly Page[]
  readonly festivalTabs?: readonly FestivalTab[]
  /** In the top bar, on each of the festival's pages. */
  readonly festivalActions?: readonly FestivalWidget[]
  /** The cards of the festival's Share page. */
  readonly festivalShareCards?: readonly FestivalWidget[]
}
