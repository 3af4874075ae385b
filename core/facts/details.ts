import type { ByeKind, KeptApart, Match, PlayerId, RestrictionStrength, Result, RoundRange } from '../model'

/** The small types that refusals, warnings and log entries are made of. */

export type MissingSetting = 'name' | 'round-dates' | 'tie-breaks'

export type SettingsConflict =
  | 'baku-system'
  | 'baku-scoring'
  | 'match-format-system'
  | 'match-format-rounds'
  | 'categories-system'
  | 'categories-missing'
  | 'loss-above-draw'
  | 'conditions-admit-nobody'

export interface TieBreakProblem {
  readonly problem: 'unknown' | 'variant' | 'teams-only' | 'players-only' | 'swiss-only' | 'keizer' | 'repeated'
  /** As it was written. */
  readonly tieBreak: string
}

/** One field's old and new value, as the log keeps them. */
export interface FieldChange<Key extends string> {
  readonly field: Key
  readonly from: unknown
  readonly to: unknown
}

export interface RestrictionChange {
  change: 'added' | 'changed' | 'removed'
  name: string
  who: KeptApart['kind']
  names: readonly string[]
  strength: RestrictionStrength
  rounds: RoundRange
}

export interface OutOfPlace {
  readonly player: PlayerId
  readonly name: string
  readonly rating: number | null
  readonly number: number
  readonly rightfulNumber: number
  readonly cause: 'late-entry' | 'file' | 'rating-corrected'
}

export type Hindrance = 'sent' | 'being-edited' | 'results-missing' | 'game-postponed'

export type EditKind =
  | 'trade-seats'
  | 'take-off'
  | 'allocate-bye'
  | 'substitute'
  | 'seat'
  | 'new-board'
  | 'full-point-bye'
  | 'delete-board'
  | 'hide-board'
  | 'reseat'

export interface NamedExcerpt {
  /** An empty seat is the empty string. */
  readonly boards: readonly { number: number; white: string; black: string; result: Result | null }[]
  readonly byes: readonly { name: string; kind: ByeKind }[]
}

/** A game or a match whose record is erased. A postponed game and a whole match have no `result`. */
export interface ErasedGame {
  readonly white: string
  readonly black: string
  readonly result: Result | null
}

export interface NamedPairs {
  readonly pairs: readonly (readonly [string, string])[]
  readonly byes: readonly string[]
}

/** The matches and byes that one version of a round has and another lacks, by name. */
export interface MatchExcerpt {
  readonly matches: readonly { readonly number: number; readonly white: string; readonly black: string }[]
  readonly byes: readonly { readonly team: string; readonly kind: ByeKind }[]
}

export type GamePoints = NonNullable<Match['score']>
