import type { Settings } from '../model'
import { codeOf, definitionOf, tieBreakFor } from './codes'
import type { Column, DroppedTieBreak } from './types'

/** The tie-breaks that apply. Those on ratings drop out while anyone is unrated (C.07 Article 10). */
export function columnsOf(settings: Settings, anyUnrated: boolean): { columns: Column[]; dropped: DroppedTieBreak[] } {
  const columns: Column[] = []
  const dropped: DroppedTieBreak[] = []
  for (const text of settings.tieBreaks) {
    const parsed = tieBreakFor(text, settings.system)
    if (!parsed.ok) dropped.push(parsed.error)
    else if (anyUnrated && definitionOf(parsed.value.name).article.startsWith('10.')) {
      dropped.push({ problem: 'unrated', tieBreak: text })
    } else columns.push({ ...parsed.value, code: codeOf(parsed.value) })
  }
  return { columns, dropped }
}
