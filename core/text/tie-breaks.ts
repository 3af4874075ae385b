import { tieBreaksText } from '#locales/tie-breaks'
import type { Language } from '../../locales/languages'
import type { TieBreak } from '../standings/tie-breaks/codes'

/** Such as "Buchholz Cut 1 (on game points)". */
export function tieBreakName(tieBreak: TieBreak, language: Language): string {
  const text = tieBreaksText[language]
  const { name, cut, median, score, limit, divisor } = tieBreak
  const details = [
    score && text[score],
    limit !== 0 && text.limit({ points: `${limit > 0 ? '+' : '−'}${Math.abs(limit) / 2}` }),
    divisor !== null && text.divisor({ divisor }),
    tieBreak.forfeitsAsPlayed && text.forfeitsAsPlayed,
    tieBreak.fore && text.fore,
    tieBreak.reversed && text.reversed,
  ].filter(Boolean)
  const cuts = cut > 0 && (median ? text.median : text.cut)({ count: cut })
  return [text.names[name], cuts, details.length > 0 && `(${details.join(', ')})`].filter(Boolean).join(' ')
}
