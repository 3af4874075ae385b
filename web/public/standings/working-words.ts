import type { TieBreakColumn } from '../../../core/standings/tie-breaks/columns'
import {
  type EncounterRun,
  formatDecimal,
  type Part,
  type Remark,
  totalOf,
  type Working,
} from '../../../core/standings/tie-breaks/working'
import { noteOn } from './parts'
import type { StandingsText } from './text'
import { signed } from './view'

function remarkWords(remark: Remark, text: StandingsText): string {
  switch (remark.kind) {
    case 'adjusted':
      return text.adjusted(formatDecimal(remark.actual), remark.rounds)
    case 'dummy':
      return text.dummy[remark.cappedBy](formatDecimal(remark.own), formatDecimal(remark.cap))
    case 'below-limit':
      return text.belowLimit(formatDecimal(remark.score))
    case 'averaged':
      return text.averaged(remark.games)
  }
}

/** Why a part is what it is, and why it is cut. */
export function partWords({ of, remark, cut }: Part, text: StandingsText): string {
  const words = ['round' in of && noteOn(of, text), remark && remarkWords(remark, text), cut && text.cuts[cut]]
  return words.filter(Boolean).join(' ')
}

/** How the parts make the value, where that is more than adding or averaging them. */
export function methodWords({ method, parts, value }: Working, column: TieBreakColumn, text: StandingsText): string {
  if (method.kind === 'encounter') {
    if (method.runs.length === 0) return text.notTied
    return method.thenBoards ? text.thenBoards : ''
  }
  if (value === null) return text.noValue
  switch (method.kind) {
    case 'koya':
      return text.koya(formatDecimal(method.limit))
    case 'performance':
      return text.performanceSum(method.average, formatDecimal(method.score), parts.length, signed(method.difference))
    case 'perfect-performance':
      return method.score === 0 ? text.perfectZero : text.perfect(formatDecimal(method.score))
    case 'schedule':
      return text.schedule(formatDecimal(method.secondary), formatDecimal(totalOf(parts)), method.divisor)
    case 'boards':
      return text.boardsCounted(method.counted)
    default:
      if (column.name === 'BC') return text.boardCount
      return column.name === 'FB' || column.fore ? text.fore : ''
  }
}

export function runWords({ allMet, separated }: EncounterRun, text: StandingsText): string {
  if (allMet) return separated ? text.allMet : text.allMetLevel
  return separated ? text.outOfReach : text.notAllMet
}
