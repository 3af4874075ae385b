import { type ExplanationsText, explanationsText } from '#locales/explanations'
import type { Language } from '../../../locales/languages'
import type { PlayerId, Tournament } from '../../model'
import { listOf } from '../../text/lists'

/** What it takes to put facts into words: a language and the players' names. */
export interface Voice {
  readonly language: Language
  /** The texts that all systems share. */
  readonly common: ExplanationsText
  /** As it reads in a sentence: "Anna Visser". */
  readonly name: (id: PlayerId) => string
  /** As it stands in a table: "Visser, Anna". */
  readonly listed: (id: PlayerId) => string
  /** Several in a sentence: "Anna Visser and Ben Smit". */
  readonly names: (ids: readonly PlayerId[]) => string
  /** "a, b and c", cut short if it is long. */
  readonly list: (items: readonly string[]) => string
}

const MOST_LISTED = 8

export function voiceOf({ players }: Pick<Tournament, 'players'>, language: Language): Voice {
  const common = explanationsText[language]
  const byId = new Map(players.map(({ id, name }) => [id, name]))
  const listed = (id: PlayerId): string => byId.get(id) ?? common.removedPlayer
  const name = (id: PlayerId): string => listed(id).replace(/^([^,]+?) *, *([^,]+)$/, '$2 $1')
  function list(items: readonly string[]): string {
    if (items.length <= MOST_LISTED) return listOf(language, items)
    const shown = items.slice(0, MOST_LISTED - 1)
    return listOf(language, [...shown, common.others({ count: items.length - shown.length })])
  }
  return { language, common, listed, name, names: (ids) => list(ids.map(name)), list }
}
