import type { Points } from './points'

/** Stable for the life of the tournament, unlike a pairing number (C.04.2 2.5). */
export type PlayerId = `p${number}`
export type CategoryId = `c${number}`

/** In the order that ranks equal ratings (C.04.2 2.2.2). */
export const TITLES = ['GM', 'IM', 'WGM', 'FM', 'WIM', 'CM', 'WFM', 'WCM'] as const
export type Title = (typeof TITLES)[number]

/** What an entry form or a file says about a person. Missing text is the empty string. */
export interface PlayerDetails {
  readonly name: string
  readonly title: Title | null
  readonly sex: 'm' | 'w' | null
  readonly federation: string
  readonly club: string
  /** `YYYY`, `YYYY-MM` or `YYYY-MM-DD`. Never public. */
  readonly birthDate: string
  readonly fideId: string
  readonly fideRating: number | null
  readonly nationalId: string
  readonly nationalRating: number | null
  /** The arbiter's own figure: used when the lists that count have none (C.04.2 2.1). */
  readonly estimatedRating: number | null
}

/** `excused` and `club-duty` are worth a zero-point bye, except on a Keizer ladder. */
export const ABSENCE_KINDS = ['zero', 'half', 'full', 'excused', 'club-duty'] as const
export type AbsenceKind = (typeof ABSENCE_KINDS)[number]

/** Asked for ahead of a round. It stays after the round is paired, so it survives unpairing. */
export interface Absence {
  readonly round: number
  readonly kind: AbsenceKind
}

export const BYE_WISHES = ['never', 'rather-not', 'rather', 'must'] as const
export type ByeWish = (typeof BYE_WISHES)[number]

export interface ByePreference {
  readonly wish: ByeWish
  /** Null for every round. */
  readonly rounds: readonly number[] | null
}

/** `away` is absent until further notice. Only `active` players are paired. */
export const PLAYER_STATUSES = ['active', 'away', 'withdrawn', 'expelled'] as const
export type PlayerStatus = (typeof PLAYER_STATUSES)[number]

export interface Player extends PlayerDetails {
  readonly id: PlayerId
  /** Null until round 1 is paired, unless the arbiter or a file gave numbers. A file may leave gaps. */
  readonly pairingNumber: number | null
  readonly status: PlayerStatus
  /** The first round that could include the player: above 1 for a late entry. */
  readonly firstRound: number
  readonly absences: readonly Absence[]
  readonly halfPointByeAllowed: boolean
  readonly byePreference: ByePreference | null
  /** Categories given by hand, besides those whose rule the player meets. */
  readonly categories: readonly CategoryId[]
  /** On top of any rating band's; see `ExtraPoints`. */
  readonly extraPoints: Points
  /** A label beside the board number. It never affects the pairing. */
  readonly fixedTable: string
}
