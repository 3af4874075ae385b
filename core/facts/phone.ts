import type { Result } from '../model'

/**
 * What became of a stored entry.
 * - `saved`: its game has this result.
 * - `rejected`: the arbiter rejected it.
 * - `corrected`: its game has been given another result, or none.
 * - `gone`: its game is no longer among the boards.
 * - `paired-again`: its round was paired anew since, and has the same game without this result.
 * - `received`: it was stored. A code that has ended is not told whether it still stands.
 */
export type Fate = 'saved' | 'rejected' | 'corrected' | 'gone' | 'paired-again' | 'received'

export interface PhoneEntryReport {
  readonly id: string
  readonly fate: Fate
  /** What the game reads instead, where the phone may know that. */
  readonly result?: Result | null
}

/** An answer reports on this many of a code's latest entries. */
export const MAX_REPORTS = 200

/** A steward fills blank boards of the round in play; a deputy also corrects any round that is still open. */
export const PHONE_ROLES = ['steward', 'deputy'] as const
export type PhoneRole = (typeof PHONE_ROLES)[number]

/** Why a code does not work. The last three pass when the tournament is in use, or in the code's festival, again. */
export type PassEnd = 'expired' | 'revoked' | 'archived' | 'binned' | 'left'
