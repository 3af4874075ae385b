import type { Warning } from '../../facts/warnings'
import type { Board, Colour, Pairs, PlayerId, Round, Tournament } from '../../model'
import type { PairingTask } from '../../tournament/pairing-task'
import type { Work } from '../../work'

/** Several moves at once, as a hand edit. A board without players is deleted. */
export interface Repair {
  readonly kind: 'reseat'
  readonly boards: Pick<Board, 'number' | Colour>[]
  readonly byes: { player: PlayerId; kind: 'zero' | 'pairing-allocated' }[]
}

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
  /** The least change that fits in a player who was not paired, or closes the gap left by one who was. */
  repair?(tournament: Tournament, round: Round, player: PlayerId): Work<Repair | null>
}
