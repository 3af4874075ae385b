import type { Announcement } from './announcement'
import type { Player, PlayerId } from './player'
import type { Points } from './points'
import type { Colour, Result } from './result'
import type { ParticipantId, PublicationLevel, Round } from './round'
import type { Settings } from './settings'
import type { Team } from './team'

export interface Numbering {
  /** `pairing` numbers came with round 1 of a Swiss and go when it is unpaired; the others stay. */
  readonly origin: 'pairing' | 'file' | 'hand' | 'rating' | 'entry' | 'lot'
  /** The seed of a drawing of lots. */
  readonly seed: number | null
  /** Players whose numbers do not follow their ratings, and whom the arbiter chose to leave so. */
  readonly acceptedOutOfPlace: readonly PlayerId[]
}

export const FIDE_MODE_EXITS = [
  'chosen',
  'keizer',
  'pairing-by-category',
  'match-format',
  'postponed-value',
  'not-played',
  'scoring',
  'restriction-changed',
  'wish',
  'bye-preference',
  'extra-points',
] as const
export type FideModeExit = (typeof FIDE_MODE_EXITS)[number]

export const VISIBILITIES = ['private', 'link', 'listed'] as const
export type Visibility = (typeof VISIBILITIES)[number]

export interface Publishing {
  readonly visibility: Visibility
  /** The level at which a round is published as soon as it is paired; `draft` to publish by hand. */
  readonly newRounds: PublicationLevel
}

/** Virtual points that a file promises for rounds not yet paired. They replace Baku's for those rounds. */
export interface PlannedVirtualPoints {
  readonly fromRound: number
  readonly toRound: number
  readonly points: Points
  readonly participants: readonly ParticipantId[]
}

/** Something that report copies must mention in a `###` line. */
export type ReportNote =
  | {
      readonly kind: 'correction'
      readonly round: number
      readonly white: PlayerId
      readonly black: PlayerId
      readonly from: Result | null
      readonly to: Result | null
    }
  | { readonly kind: 'not-played'; readonly round: number; readonly white: PlayerId; readonly black: PlayerId }
  | {
      readonly kind: 'prohibition'
      readonly round: number
      readonly change: 'added' | 'changed' | 'removed'
      readonly players: readonly PlayerId[]
    }
  | { readonly kind: 'import'; readonly round: number; readonly text: string }

export interface SentGame {
  readonly round: number
  readonly white: PlayerId
  readonly black: PlayerId
  readonly result: Result
}

/** Proof that games went to the rating office. */
export interface Receipt {
  readonly number: number
  readonly at: string
  readonly by: string
  readonly rounds: readonly number[]
  readonly games: readonly SentGame[]
  readonly format: 'trf26' | 'trf16'
  /** `YYYY-MM` for a separate file of games played after their round was sent; otherwise null. */
  readonly lateMonth: string | null
  /** Exactly as it was downloaded. */
  readonly file: string
}

export interface Reporting {
  /** False for a copy or an import, until the arbiter declares this the one that reports. */
  readonly reports: boolean
  readonly receipts: readonly Receipt[]
}

/** One immutable value. A change keeps the identity of every part that it leaves alone, which is how the store finds it. */
export interface Tournament {
  readonly settings: Settings
  /** In order of entry. */
  readonly players: readonly Player[]
  readonly teams: readonly Team[]
  /** The paired rounds: round n is at index n − 1. */
  readonly rounds: readonly Round[]
  /** The number in the next id of any kind, so that none is used twice. */
  readonly nextId: number
  /** Null until pairing numbers are given. */
  readonly numbering: Numbering | null
  /** The lot of C.04.3 5.1, when the arbiter set no initial colour. */
  readonly drawnColour: Colour | null
  /** The last member of Baku's group A (C.04.7 1.3.2). */
  readonly lastOfGroupA: ParticipantId | null
  readonly plannedVirtualPoints: readonly PlannedVirtualPoints[]
  /** Null while the event is in FIDE mode. Leaving is permanent. */
  readonly fideModeExit: { readonly round: number; readonly cause: FideModeExit } | null
  readonly reportNotes: readonly ReportNote[]
  /** At most one for a round. */
  readonly announcements: readonly Announcement[]
  /** For the printed documents: a PNG as a `data:` URL. */
  readonly logo: string | null
  readonly publishing: Publishing
  readonly reporting: Reporting
}
