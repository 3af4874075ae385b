import type { TieBreakProblem } from '../../facts/details'
import type { Traits } from '../../model'
import { codeOf, definitionOf, type TieBreak, tieBreakFor } from './codes'

/** The tie-breaks that apply. Those on ratings drop out while anyone is unrated (C.07 Article 10). */
export function columnsOf(
  codes: readonly string[],
  traits: Traits,
  anyUnrated: boolean,
): { columns: TieBreakColumn[]; dropped: DroppedTieBreak[] } {
  const columns: TieBreakColumn[] = []
  const dropped: DroppedTieBreak[] = []
  for (const text of codes) {
    const parsed = tieBreakFor(text, traits)
    if (!parsed.ok) dropped.push(parsed.error)
    else if (anyUnrated && definitionOf(parsed.value.name).article.startsWith('10.')) {
      dropped.push({ problem: 'unrated', tieBreak: text })
    } else columns.push({ ...parsed.value, code: codeOf(parsed.value) })
  }
  return { columns, dropped }
}

export interface TieBreakColumn extends TieBreak {
  readonly code: string
}

/** A tie-break of the settings that the table cannot use. */
export type DroppedTieBreak = TieBreakProblem | { readonly problem: 'unrated'; readonly tieBreak: string }
