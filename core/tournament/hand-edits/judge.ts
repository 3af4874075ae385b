import type { Pairs, PlayerId, Round, Tournament } from '../../model'
import type { PairingTask } from '../../pairing/task'
import type { Warning } from '../../text'

/** What a pairing system has to say about changes by hand. In each call, the tournament holds the edited round. */
export interface Judge {
  /** The rules that these boards and byes of the round break. Each needs a tick. */
  breaches(tournament: Tournament, round: Round, pairs: Pairs<PlayerId>): Warning[]
  /** The pairing that the finished round is compared with, or the work that finds it. Absent if none can judge. */
  reference?(tournament: Tournament, round: Round): Pairs | PairingTask
  /** The round's pairs as they are compared and recorded; by default its boards and pairing-allocated byes. */
  pairsOf?(round: Round): Pairs<PlayerId>
  /** Last changes to the round as it is finished. */
  settle?(tournament: Tournament, round: Round): Round
  /** What is wrong with the finished round as a whole, besides its breaches. */
  objections?(tournament: Tournament, round: Round): Warning[]
}

export const NO_JUDGE: Judge = { breaches: () => [] }
