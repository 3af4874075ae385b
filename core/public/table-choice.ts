import type { Category } from '../model'
import { type Affiliations, type TableFilter, tableFilter, unknownAmong } from '../views/affiliations'
import { rankedCategories } from '../views/ranking'
import type { PublicTournament } from './model'
import { standingsRounds } from './progress'

export interface ChosenTable {
  readonly afterRound: number
  readonly category: Category | undefined
  readonly filter: TableFilter
}

/** The standings that an address asks for: by default the latest, of everyone. Null if they are not published. */
export function chosenTable(
  event: PublicTournament,
  round: string | null | undefined,
  categoryId: string | null,
  affiliations: Affiliations = {},
): ChosenTable | null {
  const published = standingsRounds(event)
  const afterRound = round ? published.find((number) => String(number) === round) : published.at(-1)
  const isKnown = !categoryId || event.settings.categories.some(({ id }) => id === categoryId)
  // A category that has no ranking of its own gets the full table, which must not bear its name.
  const category = rankedCategories(event).find(({ id }) => id === categoryId)
  if (!afterRound || !isKnown || unknownAmong(event, affiliations)) return null
  return { afterRound, category, filter: tableFilter(event, affiliations) }
}
