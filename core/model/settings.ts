import type { CategoryId, PlayerId } from './player'
import type { Points } from './points'
import type { Colour } from './result'
import type { TeamSettings } from './team'

export const PAIRING_SYSTEMS = ['swiss', 'round-robin', 'keizer', 'team-swiss', 'team-round-robin'] as const
export type PairingSystemName = (typeof PAIRING_SYSTEMS)[number]

/** A forfeit win and a full-point bye are worth `win`; a half-point bye is worth `draw`. */
export interface Scoring {
  readonly win: Points
  readonly draw: Points
  readonly loss: Points
  readonly pairingAllocatedBye: Points
  /** Also for rounds before entering and after withdrawing. */
  readonly zeroPointBye: Points
  readonly forfeitLoss: Points
}

/** A player's first absences count as half-point byes. */
export interface PaidAbsences {
  readonly perPlayer: number
  readonly lastRound: number
}

/** In the event's time zone. */
export interface RoundDate {
  /** `YYYY-MM-DD`. */
  readonly date: string | null
  /** `HH:MM`. */
  readonly time: string | null
}

export const RATING_CHOICES = [
  'fide-else-national',
  'national-else-fide',
  'fide',
  'national',
  'highest',
  'lowest',
  'typed',
] as const
export type RatingChoice = (typeof RATING_CHOICES)[number]

/** What orders players of equal rating and title (C.04.2 2.2.3). */
export const ORDERING_CRITERIA = ['name', 'entry', 'youngest', 'oldest', 'fide-id'] as const
export type OrderingCriterion = (typeof ORDERING_CRITERIA)[number]

/** A player belongs by meeting every bound that is set, or by hand. With no bound set, by hand only. */
export interface Category {
  readonly id: CategoryId
  readonly name: string
  readonly minRating: number | null
  readonly maxRating: number | null
  /** Age on 1 January of the year in which the event starts. */
  readonly minAge: number | null
  readonly maxAge: number | null
  readonly womenOnly: boolean
}

export type RoundRange =
  | { readonly kind: 'all' }
  | { readonly kind: 'first' | 'last'; readonly count: number }
  | { readonly kind: 'range'; readonly from: number; readonly to: number }

export type KeptApart =
  | { readonly kind: 'players'; readonly players: readonly PlayerId[] }
  /** An empty `only` means every club or federation. */
  | { readonly kind: 'club' | 'federation'; readonly only: readonly string[] }

/** A rule is absolute. A strong wish outranks the colour and float criteria; a weak one only breaks ties. */
export const RESTRICTION_STRENGTHS = ['rule', 'strong-wish', 'weak-wish'] as const
export type RestrictionStrength = (typeof RESTRICTION_STRENGTHS)[number]

export interface Restriction {
  readonly id: `r${number}`
  readonly name: string
  readonly who: KeptApart
  readonly rounds: RoundRange
  readonly strength: RestrictionStrength
}

export interface ExtraPoints {
  /** A handicap band covers ratings below its limit; an acceleration band those at or above it. */
  readonly kind: 'handicap' | 'acceleration'
  readonly bands: readonly { readonly rating: number; readonly points: Points }[]
  /** Whether standings include them. A handicap that is not counted has no effect on pairing either. */
  readonly counted: boolean
}

export interface RoundRobinSettings {
  readonly cycles: number
  /** C.05 Annex 1: avoids a third colour in a row where two cycles join. */
  readonly swapLastTwoRounds: boolean
}

export type Fraction = readonly [numerator: number, denominator: number]

export interface KeizerSettings {
  /** Null for twice the number of players. */
  readonly topValue: number | null
  readonly addOwnValue: boolean
  /** Each a share of the player's own value. */
  readonly bye: Fraction
  readonly excused: Fraction
  readonly clubDuty: Fraction
  readonly forfeitWin: Fraction
  readonly maxPaidAbsences: number | null
  /** Rounds that must pass before a rematch; null for only when nothing else is possible. */
  readonly rematchGap: number | null
}

/** What the rating report says about the event. Missing text is the empty string. */
export interface EventDetails {
  readonly city: string
  readonly federation: string
  readonly chiefArbiter: string
  readonly deputyArbiters: readonly string[]
  readonly timeControl: string
  /** As TRF record 222 writes it, such as `5400+30`. */
  readonly timeControlCode: string
  readonly fideRated: boolean
}

export interface Settings {
  readonly name: string
  readonly system: PairingSystemName
  readonly roundCount: number
  /** One per round. */
  readonly schedule: readonly RoundDate[]
  /** An IANA name. */
  readonly timeZone: string
  readonly details: EventDetails
  readonly scoring: Scoring
  readonly paidAbsences: PaidAbsences | null
  /** C.07 codes that follow the score, such as `BH/C1`. */
  readonly tieBreaks: readonly string[]
  readonly rating: RatingChoice
  readonly orderingCriterion: OrderingCriterion
  /** Null to draw it by lot when round 1 is paired (C.04.3 5.1). */
  readonly initialColour: Colour | null
  readonly lateEntryNumbers: 'by-rating' | 'behind-the-field'
  readonly lateEntryHalfPoints: boolean
  readonly postponedGames: boolean
  readonly baku: boolean
  readonly extraPoints: ExtraPoints | null
  readonly restrictions: readonly Restriction[]
  readonly byePreferences: boolean
  /** Each pairing is played twice, in consecutive rounds with colours reversed. */
  readonly matchFormat: boolean
  readonly categories: readonly Category[]
  readonly pairByCategory: boolean
  readonly chess960: boolean
  readonly roundRobin: RoundRobinSettings
  readonly keizer: KeizerSettings
  readonly team: TeamSettings
}
