import { rankingText } from '#locales/ranking'
import type { Language } from '../../locales/languages'
import type { Ranking, RankingRow } from '../standings/ranking'
import type { TableFilter } from './affiliations'

/** A name as plain text, with the screen's `*` if a game of theirs is still open. */
export const starredName = ({ name, open }: Pick<RankingRow, 'name' | 'open'>): string => (open ? `${name}*` : name)

export function remarkOn(row: RankingRow, language: Language): string | undefined {
  const text = rankingText[language]
  if (row.status === 'expelled') return text.expelled
  if (row.rank === null) return text.unranked
  return row.status === 'withdrawn' ? text.withdrawn : undefined
}

/** The table marks each of them too. */
const MOST_LEAVERS_NAMED = 20

/** Why the figures are not simply the sum of all results so far, in the same words on a screen and on paper. */
export function notesOn(table: Ranking, language: Language, filter?: TableFilter): string[] {
  const { earlyLeavers, playedEarly, teams, notes, columns, beforeScore } = table
  const first = columns.slice(0, beforeScore).map(({ code }) => code)
  const text = rankingText[language]
  // A name may have a comma in it.
  const named = earlyLeavers.slice(0, MOST_LEAVERS_NAMED).map(({ name }) => name)
  const names = [...named, ...(earlyLeavers.length > named.length ? ['…'] : [])].join('; ')
  return [
    ...(filter?.name ? [text.filtered({ name: filter.name })] : []),
    ...(first.length > 0 ? [text.beforeScore({ codes: first.join(', ') })] : []),
    ...(earlyLeavers.length > 0 ? [text.halfWay({ names })] : []),
    ...(playedEarly > 0 ? [(teams ? text.matchesEarly : text.gamesEarly)({ count: playedEarly })] : []),
    ...notes.table.map((note) => text.notes[note]),
  ]
}
