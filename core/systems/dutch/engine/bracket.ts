import type { Points } from '../../../model/points'
import type { BracketFacts } from './criteria'
import type { DutchPlayer } from './players'

/** C.04.3 1.3.2. Each list is in the order of rank. */
export interface Bracket {
  readonly mdps: readonly DutchPlayer[]
  readonly residents: readonly DutchPlayer[]
  /** The next scoregroup; empty for the last bracket. */
  readonly next: readonly DutchPlayer[]
}

/** The higher-ranked player comes first. */
export type RankedPair = readonly [DutchPlayer, DutchPlayer]

/** Whether the bye must go to somebody on this group's score or above. */
export const reachesBye = (group: readonly DutchPlayer[], byeScore: Points | null): boolean =>
  byeScore !== null && group.length > 0 && group[0]!.score <= byeScore

export function factsOf({ mdps, residents }: Bracket, downfloaters: number, byeScore: Points | null): BracketFacts {
  const hasWish = (player: DutchPlayer): boolean => player.strongWishes.kind + player.weakWishes.kind > 0
  return {
    score: residents[0]!.score,
    hasMdps: mdps.length > 0,
    hasTopscorers: (mdps[0] ?? residents[0]!).topscorer,
    hasWishes: residents.some(hasWish),
    decidesBye: downfloaters === 1 && reachesBye(residents, byeScore),
  }
}
