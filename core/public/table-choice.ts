import type { Category } from '../model'
import { rankedCategories } from '../views/ranking'
import type { PublicTournament } from './model'
import { standingsRounds } from './progress'

export interface ChosenTable {
  readonly afterRound: number
  readonly category: Category | undefined
}

/** The standings that an address asks for: by default the latest, of everyone. Null if they are not published. */
export function chosenTable(
  event: PublicTournament,
  round: string | null | undefined,
  categoryId: string | null,
): ChosenTable | null {
  const published = standingsRounds(event)
  const afterRound = round ? published.find((number) => String(number) === round) : published.at(-1)
  const isKnown = !categoryId || event.settings.categories.some(({ id }) => id === categoryId)
  // A category that has no ranking of its own gets the full table, which must not bear its name.
  const category = rankedCategories(event).find(({ id }) => id === categoryId)
  return afterRound && isKnown ? { afterRound, category } : null
}
