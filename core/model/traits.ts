import type { AbsenceKind, FideModeExit, RestrictionStrength } from './choices'

type PresetName = 'buchholz' | 'encounter' | 'rating' | 'progressive' | 'berger' | 'wins' | 'game-points' | 'olympiad'

export interface Preset {
  readonly name: PresetName
  readonly codes: readonly string[]
}

/** The settings that only some systems have a use for. */
export type OptionName =
  'baku' | 'byePreferences' | 'extraPoints' | 'lateEntryHalfPoints' | 'matchFormat' | 'paidAbsences' | 'pairByCategory'

/** What other code may know of a pairing system. It is plain data, so that a page need not load an engine. */
export interface Traits {
  /** Who is paired and ranked. */
  readonly entrants: 'players' | 'teams'
  /** A fixed schedule is paired whole before play begins, and everyone in it meets everyone. */
  readonly schedule: 'round-by-round' | 'fixed'
  /** Whether FIDE's general rules for Swiss tournaments apply (C.04.1 and C.04.2). */
  readonly swiss: boolean
  /** Whether players' pairing numbers follow their ratings: they come with round 1, and go if it is unpaired. */
  readonly numbersFollowRatings: boolean
  /** Whether the ranking adds up the points of `settings.scoring`. A ladder has values of its own. */
  readonly usesScoring: boolean
  /** The ways to be absent from a round. Someone who is away until further notice gets the first. */
  readonly absences: readonly [AbsenceKind, ...AbsenceKind[]]
  readonly options: readonly OptionName[]
  /** The kinds of restriction that the pairing obeys. */
  readonly restrictions: readonly RestrictionStrength[]
  /** Common lists, the default first; C.07 4.1 prescribes none. Empty if the system ranks without tie-breaks. */
  readonly tieBreaks: readonly Preset[]
  /** Whether its ranking can be narrowed to the players of one category. */
  readonly ranksByCategory: boolean
  /** Set if FIDE has no rules for the system, so that its events are never in FIDE mode. */
  readonly outsideFideMode: FideModeExit | null
  /** How far apart a new event's rounds are dated. */
  readonly daysBetweenRounds: number
  readonly trf: {
    /** The words for it in record 092. */
    readonly name: string
    /** For a system that has no type code: the word in record 092 that tells it, and any warning on importing. */
    readonly keyword?: { readonly word: string; readonly warning?: 'keizer-simplified' }
  }
}
