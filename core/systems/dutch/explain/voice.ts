import { type DutchExplanationsText, dutchExplanationsText } from '#locales/dutch-explanations'
import type { PlayerId } from '../../../model'
import { formatPoints, type Points, toDecimal } from '../../../model/points'
import type { Reason } from '../../explaining/topics'
import type { Voice } from '../../explaining/voice'
import type { DutchInput } from '../engine/input'
import { hasVirtualPoints } from './field'
import { citationOf, type RuleId } from './rules'

/** What it takes to put the facts of one field into words. */
export interface DutchVoice extends Voice {
  readonly text: DutchExplanationsText
  readonly score: (points: Points) => string
  /** A player's pairing score, as `1.0 (+1.0 virtual)` if it is not all earned. */
  readonly scoreOf: (id: PlayerId, points: Points) => string
  /** A sentence with the rule that it rests on. */
  readonly reason: (text: string, rule?: RuleId) => Reason
}

const decimal = (points: Points): string => toDecimal(points).toFixed(points % 10 === 0 ? 1 : 2)

export function dutchVoice(voice: Voice, input: DutchInput): DutchVoice {
  const text = dutchExplanationsText[voice.language]
  const score = hasVirtualPoints(input) ? decimal : formatPoints
  return {
    ...voice,
    text,
    score,
    scoreOf(id, points) {
      const virtual = input.virtualPoints[id]
      if (!virtual) return score(points)
      return text.withVirtual({ score: score(points - virtual), virtual: `${virtual > 0 ? '+' : ''}${score(virtual)}` })
    },
    reason: (sentence, rule) => ({ text: sentence, rule: rule && citationOf(text, rule) }),
  }
}
