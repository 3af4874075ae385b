import type { PublicationLevel, Round } from '../model'
import { PUBLICATION_LEVELS } from '../model'
import type { WithLeavers } from '../standings/scores/leavers'
import type { Provisional } from './provisional'

export interface PublicRound extends Round {
  /** The organiser changed the boards that the pairing system gave. Who did, and why, stays private. */
  readonly changed: boolean
}

/**
 * What spectators may know, in the shape of a tournament so that the standings can be computed from it.
 * `rounds` ends at the last published round; a draft before that is there by number only.
 */
export interface PublicTournament extends WithLeavers {
  readonly rounds: readonly PublicRound[]
  readonly provisional: Provisional | null
}

/** Whether a round is published at this level or a higher one. */
export const shows = (round: Pick<Round, 'publication'>, level: PublicationLevel): boolean =>
  PUBLICATION_LEVELS.indexOf(round.publication) >= PUBLICATION_LEVELS.indexOf(level)
