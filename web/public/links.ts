import type { CategoryId, ParticipantId, PlayerId } from '../../core/model'
import type { Affiliations } from '../../core/views/affiliations'
import { queryString } from '../network/url'

export const LIST_PATH = '/t/'

export const homePath = (slug: string): string => `/t/${slug}`

export const festivalPath = (slug: string): string => `/f/${slug}`

export const clubPath = (slug: string): string => `/c/${slug}`

/** The `id` of a board's row, or of a bye's. It names the round, since a schedule has many on one page. */
export const anchorInRound = (round: number, boardOrBye: string): string => `round-${round}-${boardOrBye}`

/** To the row of a player or a team, in whichever part of the page it is. The address must have no query. */
export const toRowOf = (address: string, id: ParticipantId): string => `${address}?at=${id}`

export const affiliationsIn = ({ searchParams }: URL): Affiliations => ({
  club: searchParams.get('club') ?? undefined,
  federation: searchParams.get('federation') ?? undefined,
})

interface TableChoice extends Affiliations {
  /** Left out for the latest standings, so that the address keeps following the event. */
  readonly round?: number
  readonly category?: CategoryId
}

/** Every address of one tournament's public pages. */
export interface Links {
  readonly home: string
  /** The round in play by name, whichever round that is. */
  readonly byName: string
  readonly schedule: string
  readonly players: string
  readonly information: string
  readonly calendar: string
  readonly logo: string
  readonly playersByName: string
  round(round: number): string
  names(round: number): string
  /** With a round, the card as it stood after that round. */
  player(id: ParticipantId, afterRound?: number): string
  /** Why a player's round is as it is. */
  why(id: PlayerId, round: number): string
  table(kind: 'standings' | 'crosstable', choice?: TableChoice): string
  embed(kind: 'standings' | 'pairings'): string
}

export function linksOf(slug: string): Links {
  const home = homePath(slug)
  return {
    home,
    byName: `${home}/by-name`,
    schedule: `${home}/schedule`,
    players: `${home}/players`,
    information: `${home}/information`,
    calendar: `${home}/calendar.ics`,
    logo: `${home}/logo.png`,
    playersByName: `${home}/players/by-name`,
    round: (round) => `${home}/rounds/${round}`,
    names: (round) => `${home}/rounds/${round}/names`,
    player: (id, afterRound) => `${home}/players/${id}${afterRound ? `?round=${afterRound}` : ''}`,
    why: (id, round) => `${home}/players/${id}/why/${round}`,
    table: (kind, { round, ...filters } = {}) => `${home}/${kind}${round ? `/${round}` : ''}${queryString(filters)}`,
    embed: (kind) => `${home}/embed/${kind}`,
  }
}
