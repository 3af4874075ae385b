import type { CategoryId, Player } from '../model'

/**
 * A player in the public copy of a tournament. What is taken off a hidden player, but still decides everyone's places,
 * lies apart from the fields that pages draw.
 */
export interface CountedPlayer extends Player {
  readonly unshown?: { readonly rating: number | null; readonly categories: readonly CategoryId[] }
  /** The place by `byStrengthAndName`, which a shortened or hidden name no longer gives. */
  readonly initialPlace?: number
}
