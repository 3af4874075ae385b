import type { Round, Settings, Tournament } from '../../model'
import type { Warning } from '../../text'
import { pairsOf } from '../boards'
import { type Judge, NO_JUDGE } from './judge'
import { roundRobinJudge } from './round-robin-judge'
import { swissJudge } from './swiss-judge'

export function judgeOf({ system, pairByCategory, matchFormat }: Settings): Judge {
  if (pairByCategory || matchFormat) return NO_JUDGE
  if (system === 'swiss') return swissJudge
  return system === 'round-robin' ? roundRobinJudge : NO_JUDGE
}

/** The rules that a round breaks, if it is being changed by hand or has an alteration on record. */
export function breachesByHand(tournament: Tournament, round: Round): Warning[] {
  if (!round.handEdit && !round.alteration) return []
  return judgeOf(tournament.settings).breaches(tournament, round, pairsOf(round))
}
