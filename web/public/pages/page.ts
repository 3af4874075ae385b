import type { Served } from '../long-tables/render'
import type { Rendered } from '../render'
import type { FestivalVisit, Visit } from '../visit'

/** One address of a tournament. The Worker renders it once for each public revision and language. */
export interface PublicPage {
  /** A Hono path below `/t/{slug}`. */
  readonly path: string
  /** The query parameters that it reads. It is given no others. */
  readonly query?: readonly string[]
  /** Whether it also reads `club` and `federation`. It gets the tournament's own spelling, or '' for an unknown one. */
  readonly byAffiliation?: boolean
  /** Whether other sites may show it in a frame. */
  readonly embeddable?: boolean
  /** Whether it is given the `basis` of the round in its path. */
  readonly explains?: boolean
  /** Null when there is no such thing. */
  render(visit: Visit): Served | null
}

/** One address of a festival. */
export interface FestivalPage extends Pick<PublicPage, 'query'> {
  /** A Hono path below `/f/{slug}`. */
  readonly path: string
  /** Whether it can be shown while a section cannot be read. It must then say so. */
  readonly showsPart?: boolean
  render(visit: FestivalVisit): Rendered | null
}

export const SLUG = ':slug{[a-z0-9][a-z0-9-]*}'
export const ROUND = ':round{[1-9][0-9]?}'
export const PLAYER = ':player{p[0-9]+}'
