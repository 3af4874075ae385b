import { tieBreakDescriptionsText } from '#locales/tie-break-descriptions'
import { formatPoints, ONE_POINT } from '../../../core/model/points'
import type { TieBreak } from '../../../core/standings/tie-breaks/codes'
import type { Language } from '../../../locales/languages'

/** A reversed order or a moved limit would make the usual sentence untrue, so each has its own. */
function firstSentence({ name, reversed, limit }: TieBreak, language: Language): string {
  const text = tieBreakDescriptionsText[language]
  if (reversed) return name === 'TPN' ? text.higherNumber : text.lowerRating
  if (limit === 0) return text.tieBreaks[name]
  return (limit > 0 ? text.limitAbove : text.limitBelow)({ points: formatPoints((Math.abs(limit) * ONE_POINT) / 2) })
}

/** What a tie-break counts, and what each of its modifiers changes. */
export function describeTieBreak(tieBreak: TieBreak, language: Language): string {
  const text = tieBreakDescriptionsText[language]
  const { name, cut, median, score, divisor } = tieBreak
  const cutOpponents = median ? text.median : text.cut
  const sentences = [
    firstSentence(tieBreak, language),
    divisor !== null && text.divisor({ divisor }),
    cut > 0 && (name === 'PS' ? text.cutRounds : cutOpponents)({ count: cut }),
    score && text[score],
    tieBreak.forfeitsAsPlayed && text.forfeitsAsPlayed,
    tieBreak.fore && text.fore,
  ]
  return sentences.filter(Boolean).join(' ')
}
