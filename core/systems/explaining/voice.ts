import type { Language } from '../../../locales/languages'
import type { PlayerId, Tournament } from '../../model'
import { formatPoints, type Points, toDecimal } from '../../model/points'
import { listOf } from '../../text/catalogue'
import type { DutchInput } from '../dutch/engine/input'
import { type ExplainText, explainText } from '../dutch/explain/text'

/** What it takes to put facts into words. */
export interface Voice {
  readonly text: ExplainText
  /** As it reads in a sentence: "Anna Visser". */
  readonly name: (id: PlayerId) => string
  /** As it stands on the sheet: "Visser, Anna". */
  readonly listed: (id: PlayerId) => string
  /** Several in a sentence: "Anna Visser and Ben Smit". */
  readonly names: (ids: readonly PlayerId[]) => string
  /** "a, b and c", cut short if it is long. */
  readonly list: (items: readonly string[]) => string
  readonly score: (points: Points) => string
  /** A player's pairing score, as `1.0 (+1.0 virtual)` if it is not all earned. */
  readonly scoreOf: (id: PlayerId, points: Points) => string
}

const MOST_LISTED = 8

const decimal = (points: Points): string => toDecimal(points).toFixed(points % 10 === 0 ? 1 : 2)

export const hasVirtualPoints = ({ ids, virtualPoints }: DutchInput): boolean => ids.some((id) => virtualPoints[id])

export function voiceOf({ players }: Pick<Tournament, 'players'>, language: Language, input?: DutchInput): Voice {
  const text = explainText[language]
  const byId = new Map(players.map(({ id, name }) => [id, name]))
  const listed = (id: PlayerId): string => byId.get(id) ?? text.removedPlayer
  const name = (id: PlayerId): string => listed(id).replace(/^([^,]+?) *, *([^,]+)$/, '$2 $1')
  const list = (items: readonly string[]): string =>
    listOf(
      language,
      items.length > MOST_LISTED
        ? [...items.slice(0, MOST_LISTED - 1), text.others(items.length - MOST_LISTED + 1)]
        : items,
    )
  const score = input && hasVirtualPoints(input) ? decimal : formatPoints
  return {
    text,
    listed,
    name,
    names: (ids) => list(ids.map(name)),
    list,
    score,
    scoreOf(id, points) {
      const virtual = input?.virtualPoints[id]
      if (!virtual) return score(points)
      return text.withVirtual(score(points - virtual), `${virtual > 0 ? '+' : ''}${score(virtual)}`)
    },
  }
}
