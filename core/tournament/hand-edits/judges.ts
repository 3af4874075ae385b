import type { Settings } from '../model'
import { type Judge, NO_JUDGE } from './judge'
import { roundRobinJudge } from './round-robin-judge'
import { swissJudge } from './swiss-judge'

export function judgeOf({ system, pairByCategory, matchFormat }: Settings): Judge {
  if (pairByCategory || matchFormat) return NO_JUDGE
  if (system === 'swiss') return swissJudge
  return system === 'round-robin' ? roundRobinJudge : NO_JUDGE
}
