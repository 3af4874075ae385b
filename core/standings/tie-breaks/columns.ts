import type { TieBreakProblem } from '../../facts/details'
import type { Traits } from '../../model'
import { codeOf, definitionOf, isScoreCode, type TieBreak, tieBreakFor } from './codes'

/** The tie-breaks that apply. Those on ratings drop out while anyone is unrated (C.07 Article 10). */
export function columnsOf(codes: readonly string[], traits: Traits, anyUnrated: boolean): Columns {
  const columns: TieBreakColumn[] = []
  const dropped: DroppedTieBreak[] = []
  let beforeScore = 0
  for (const text of codes) {
    if (isScoreCode(text)) {
      beforeScore = columns.length
      continue
    }
    const parsed = tieBreakFor(text, traits)
    if (!parsed.ok) dropped.push(parsed.error)
    else if (anyUnrated && definitionOf(parsed.value.name).article.startsWith('10.')) {
      dropped.push({ problem: 'unrated', tieBreak: text })
    } else columns.push({ ...parsed.value, code: codeOf(parsed.value) })
  }
  return { columns, dropped, beforeScore }
}

export interface Columns {
  readonly columns: readonly TieBreakColumn[]
  readonly dropped: readonly DroppedTieBreak[]
  /** How many of the columns rank before the score. Nearly always none. */
  readonly beforeScore: number
}

export interface TieBreakColumn extends TieBreak {
  readonly code: string
}

/** A tie-break of the settings that the table cannot use. */
export type DroppedTieBreak = TieBreakProblem | { readonly problem: 'unrated'; readonly tieBreak: string }
