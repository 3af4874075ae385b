import type { CategoryId, PlayerId } from './player'
import type { Points } from './points'
import type { Colour, Result } from './result'
import type { PairingSystemName } from './settings'
import type { Match, TeamId } from './team'

export interface Postponement {
  /** Null when a file or a bulk action does not say. */
  readonly by: Colour | null
  /** What the game is worth until it is played: a draw, unless the arbiter fixed another value (C.04.2 3.1). */
  readonly countsAs: '1/2-1/2' | '1-0' | '0-1' | '1/2-0' | '0-1/2' | '0-0'
  /** `YYYY-MM-DD`. */
  readonly agreedDate: string | null
}

/** A seat is empty only during a hand edit, or on a team's unfilled board. */
export interface Board {
  /** As on the printed sheet; unique in its round. */
  readonly number: number
  readonly white: PlayerId | null
  readonly black: PlayerId | null
  /** Null while the game is open: blank, or postponed if `postponed` is set. */
  readonly result: Result | null
  /** Stays once the game is played, as the record that it was postponed. */
  readonly postponed?: Postponement
  /** `YYYY-MM-DD`, when not the round's date. */
  readonly playedOn?: string
  /** A late correction that only the rating report carries (C.04.2 4.3). */
  readonly ratingResult?: Result
  /** An imported forfeit whose file gave no colours. */
  readonly coloursUnknown?: true
  /** An empty board kept off the sheet. */
  readonly hidden?: true
  /** In a team event: the match, and the board within it from 1. */
  readonly match?: { readonly number: number; readonly board: number }
  /** The category it was paired in, when categories are paired apart. */
  readonly category?: CategoryId
}

/** `rest` is a round robin's free round. It, `excused` and `club-duty` are zero-point byes outside Keizer. */
export const BYE_KINDS = ['pairing-allocated', 'full', 'half', 'zero', 'excused', 'club-duty', 'rest'] as const
export type ByeKind = (typeof BYE_KINDS)[number]

export interface Bye {
  readonly player: PlayerId
  readonly kind: ByeKind
}

export interface TeamBye {
  readonly team: TeamId
  readonly kind: ByeKind
}

/** Who sits where. Someone on neither list was out of the event: not yet entered, or withdrawn. */
export interface Seating {
  readonly boards: readonly Board[]
  readonly byes: readonly Bye[]
  readonly matches: readonly Match[]
  readonly teamByes: readonly TeamBye[]
}

export type ParticipantId = PlayerId | TeamId

/** Pairs with White first, and those left over with the pairing-allocated bye or a rest. */
export interface Pairs<Id extends ParticipantId = ParticipantId> {
  readonly pairs: readonly (readonly [Id, Id])[]
  readonly byes: readonly Id[]
}

/** One field as its pairing system saw and answered it. */
export interface PairedField {
  /** Set when categories are paired apart. */
  readonly category: CategoryId | null
  /** The system's own input, as JSON. Only that system reads it. */
  readonly input: unknown
  readonly answer: Pairs
  /** What FIDE's rules alone would have given, when a wish, a bye preference or extra points moved a board. */
  readonly plain?: Pairs | null
}

/** Stored when the round is paired and never recomputed, so explanations outlive later corrections. */
export interface PairedWith {
  readonly version: string
  readonly fields: readonly PairedField[]
}

/** A manual pairing alteration. Each side lists only what the other lacks. */
export interface Alteration {
  readonly at: string
  readonly by: string
  /** False where no engine can judge; `expected` is then the boards before the edit. */
  readonly checked: boolean
  /** Null when the engine finds no legal pairing. */
  readonly expected: Pairs | null
  readonly actual: Pairs
}

/** While this is open the round holds the working boards, and spectators keep seeing those of `before`. */
export interface HandEdit {
  readonly startedAt: string
  readonly startedBy: string
  /** Its results are those at the latest edit. `withoutOpenEdit` gives it with the present ones. */
  readonly before: Seating
  /** Those who were away when an edit seated them. Finishing makes them active, if they are still seated. */
  readonly backFromAway?: readonly ParticipantId[]
}

/** How much of a round spectators see; each level includes those before it. */
export const PUBLICATION_LEVELS = ['draft', 'pairings', 'results', 'standings'] as const
export type PublicationLevel = (typeof PUBLICATION_LEVELS)[number]

export interface Round extends Seating {
  readonly number: number
  readonly system: PairingSystemName
  readonly origin: 'engine' | 'hand' | 'import'
  /** An ISO instant; null for an imported round. */
  readonly pairedAt: string | null
  /** Null unless the engine paired it; also null for the second leg of a match. */
  readonly pairedWith: PairedWith | null
  /** Baku and extra points that the round was paired with; only those who had any (C.04.7 1.5). */
  readonly virtualPoints: Readonly<Partial<Record<ParticipantId, Points>>>
  readonly publication: PublicationLevel
  readonly handEdit: HandEdit | null
  readonly alteration: Alteration | null
  /** The arbiter's reasons for changes by hand. Never public. */
  readonly reasons: readonly { readonly at: string; readonly text: string }[]
  /** The Chess960 start position, 0 to 959. */
  readonly startPosition: number | null
  /** In a round robin: the round of the Berger schedule that these boards come from. */
  readonly tableRound: number | null
}
