import type { Work } from '../../../work'
import type { DutchPlayer } from '../engine/players'
import type { Trial } from './trial'
import { leftOver } from './verdict'

/**
 * Gives the trial for one candidate of a question, from work that is done once for many. Null if there is no such
 * pairing, and undefined where the shortcut cannot tell, so that the round must be paired again.
 */
export type SharedTrial = (candidate: DutchPlayer) => Work<Trial | null | undefined>

/** For fewer candidates on one score, pairing again for each is as quick. */
export const WORTH_SHARING = 4

/** For a question on which every candidate leaves the round without a pairing. */
export function* noTrial(): Work<null> {
  yield 1
  return null
}

/**
 * Whether no other downfloaters could do better on C8. The `fixed` one floats in every pairing of the bracket, as does
 * a sure `taker` of the bye. The next bracket must pair all the others, and leave at most one of its own.
 */
export function isBestForNext(
  trial: Pick<Trial, 'opponentOf'>,
  downfloaters: readonly DutchPlayer[],
  next: readonly DutchPlayer[],
  fixed: DutchPlayer,
  taker: DutchPlayer | undefined,
): boolean {
  const playing = downfloaters.filter((player) => player !== taker)
  if (playing.every((player) => player === fixed)) return true
  const { score } = next[0]!
  const leftInNext = leftOver(trial, next, score).filter((player) => player !== taker)
  return leftOver(trial, playing, score).length === 0 && leftInNext.length <= 1
}
