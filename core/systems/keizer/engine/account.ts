import type { PlayerId } from '../../../model'

/** Why a nearer player, still unpaired at that moment, did not become the opponent. */
export type PassedOver = { readonly player: PlayerId } & (
  | { readonly reason: 'kept-apart' }
  | { readonly reason: 'already-met'; readonly round: number }
  | { readonly reason: 'rest-unpairable' }
)

export interface BoardAccount {
  /** The highest player still unpaired. */
  readonly higher: PlayerId
  readonly lower: PlayerId
  /** Those between the two who are not listed here were on an earlier board, or had the bye. */
  readonly passedOver: readonly PassedOver[]
  /** The latest round in which the two met, if this is a rematch. */
  readonly rematchOf: number | null
  readonly white: PlayerId
  readonly whiteBecause: 'fewer-whites' | 'lower-place'
}

export interface ByeAccount {
  readonly player: PlayerId
  /** Those who were before this player in line. Without any one of them the rest could not be paired. */
  readonly passedOver: readonly PlayerId[]
}

/** Every choice that made a Keizer round, in the order that they were made. */
export interface KeizerAccount {
  /** Games up to this round could be repeated under the club's own rule; 0 for none. */
  readonly repeatsByRule: number
  /** Games up to this round were open to a repeat. It is above `repeatsByRule` only if nothing less would do. */
  readonly repeatsUpTo: number
  readonly bye: ByeAccount | null
  readonly boards: readonly BoardAccount[]
}
