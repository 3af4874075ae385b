import type { Pairs, Round, Tournament } from '../../core/model'

interface Paired {
  /** Null when no legal pairing exists. */
  readonly pairs: Pairs | null
  /** The table that `-l` writes. */
  checklist(): string
}

/** What `-p` and `-c` need of a pairing system. */
export interface Pairer {
  /** Pairs the coming round, or an existing one again. */
  pair(tournament: Tournament, round: number): Paired
  recorded(round: Round): Pairs
}
