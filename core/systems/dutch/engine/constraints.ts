import type { PlayerId } from '../../../model'
import type { Points } from '../../../model/points'

type Pair = readonly [PlayerId, PlayerId]

/**
 * Extra conditions for asking what a round would look like otherwise. They bind the whole round as
 * C1 does, so higher brackets may adapt to them; force those brackets' pairs to keep them as they were.
 */
export interface Constraints {
  readonly forcedPairs?: readonly Pair[]
  readonly barredPairs?: readonly Pair[]
  /** Each leaves the bracket on that score unpaired, and so meets nobody on it or above. */
  readonly downfloaters?: readonly { readonly player: PlayerId; readonly from: Points }[]
  /** Each is paired in the bracket on that score at the latest: meets nobody below it, and does not take the bye. */
  readonly stays?: readonly { readonly player: PlayerId; readonly on: Points }[]
  /** Overrides every bye wish, but not C2. */
  readonly bye?: PlayerId
  /** Asked after each bracket. On true the answer is cut short: the pairs so far, and these downfloaters as `byes`. */
  readonly until?: (score: Points, downfloaters: readonly PlayerId[]) => boolean
}
