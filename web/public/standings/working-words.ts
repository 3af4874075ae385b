import { type PublicStandingsText, publicStandingsText } from '#locales/public-standings'
import type { TieBreakColumn } from '../../../core/standings/tie-breaks/columns'
import {
  type EncounterRun,
  formatDecimal,
  type Part,
  type Remark,
  totalOf,
  type Working,
} from '../../../core/standings/tie-breaks/working'
import { listOf } from '../../../core/text/lists'
import type { Language } from '../../../locales/languages'
import { noteOn } from './parts'
import { signed } from './view'

function remarkWords(remark: Remark, language: Language): string {
  const text = publicStandingsText[language]
  switch (remark.kind) {
    case 'adjusted':
      return text.adjusted({
        actual: formatDecimal(remark.actual),
        count: remark.rounds.length,
        rounds: listOf(language, remark.rounds),
      })
    case 'dummy':
      return text.dummy[remark.cappedBy]({ own: formatDecimal(remark.own), cap: formatDecimal(remark.cap) })
    case 'below-limit':
      return text.belowLimit({ score: formatDecimal(remark.score) })
    case 'averaged':
      return text.averaged({ games: remark.games })
  }
}

/** Why a part is what it is, and why it is cut. */
export function partWords({ of, remark, cut }: Part, language: Language): string {
  const text = publicStandingsText[language]
  const words = ['round' in of && noteOn(of, text), remark && remarkWords(remark, language), cut && text.cuts[cut]]
  return words.filter(Boolean).join(' ')
}

/** How the parts make the value, where that is more than adding or averaging them. */
export function methodWords(
  { method, parts, value }: Working,
  column: TieBreakColumn,
  text: PublicStandingsText,
): string {
  if (method.kind === 'encounter') {
    if (method.runs.length === 0) return text.notTied
    return method.thenBoards ? text.thenBoards : ''
  }
  if (value === null) return text.noValue
  switch (method.kind) {
    case 'koya':
      return text.koya({ limit: formatDecimal(method.limit) })
    case 'performance':
      return text.performanceSum({
        average: method.average,
        score: formatDecimal(method.score),
        games: parts.length,
        difference: signed(method.difference),
      })
    case 'perfect-performance':
      return method.score === 0 ? text.perfectZero : text.perfect({ score: formatDecimal(method.score) })
    case 'schedule':
      return text.schedule({
        secondary: formatDecimal(method.secondary),
        buchholz: formatDecimal(totalOf(parts)),
        divisor: method.divisor,
      })
    case 'boards':
      return text.boardsCounted({ boards: method.counted })
    default:
      if (column.name === 'BC') return text.boardCount
      return column.name === 'FB' || column.fore ? text.fore : ''
  }
}

export function runWords({ allMet, separated }: EncounterRun, text: PublicStandingsText): string {
  if (allMet) return separated ? text.allMet : text.allMetLevel
  return separated ? text.outOfReach : text.notAllMet
}
