import type { Category, CategoryId, Player, Settings, Tournament } from '../model'
import { tournamentRating } from './ratings'

const within = (value: number, min: number | null, max: number | null): boolean =>
  (min === null || value >= min) && (max === null || value <= max)

/** Age on 1 January, as FIDE's age groups count it: by year of birth alone, so 2014 is 11 in 2026. */
function ageOnNewYear(player: Player, settings: Settings): number | null {
  const firstDay = settings.schedule[0]?.date
  if (!firstDay || !player.birthDate) return null
  return Number(firstDay.slice(0, 4)) - Number(player.birthDate.slice(0, 4)) - 1
}

function meetsRule(player: Player, category: Category, settings: Settings): boolean {
  const { minRating, maxRating, minAge, maxAge, womenOnly } = category
  const byAge = minAge !== null || maxAge !== null
  if (!byAge && !womenOnly && minRating === null && maxRating === null) return false
  if (womenOnly && player.sex !== 'w') return false
  if (!within(tournamentRating(player, settings.rating) ?? 0, minRating, maxRating)) return false
  if (!byAge) return true
  const age = ageOnNewYear(player, settings)
  return age !== null && within(age, minAge, maxAge)
}

/** Every category the player is in, by hand or by rule, in the order of the settings. */
export const categoriesOf = (player: Player, settings: Settings): Category[] =>
  settings.categories.filter(
    (category) => player.categories.includes(category.id) || meetsRule(player, category, settings),
  )

/** The pairings and standings of categories that are paired apart go by their names, so those are never hidden. */
export const isShownInPublic = ({ hidden }: Category, { pairByCategory }: Settings): boolean =>
  !hidden || pairByCategory

/** A player pairs in exactly one category: the first given by hand, else the first whose rule fits. */
export function pairingCategoryOf(player: Player, settings: Settings): Category | undefined {
  const categories = categoriesOf(player, settings)
  return categories.find(({ id }) => player.categories.includes(id)) ?? categories[0]
}

/** The category that the player is paired within. Null for a player in none, and when all are paired together. */
export const sectionOf = (player: Player, settings: Settings): CategoryId | null =>
  settings.pairByCategory ? (pairingCategoryOf(player, settings)?.id ?? null) : null

/** When all are paired together, everyone is. */
export const isInSection = (player: Player, settings: Settings, section: CategoryId | null): boolean =>
  !settings.pairByCategory || sectionOf(player, settings) === section

/** Whether a change would move a player to another category after the categories have been paired apart. */
export function movesBetweenCategories(before: Tournament, after: Tournament): boolean {
  if (!before.settings.pairByCategory || before.rounds.length === 0) return false
  const old = new Map(before.players.map((player) => [player.id, pairingCategoryOf(player, before.settings)?.id]))
  return after.players.some(
    (player) =>
      player.firstRound <= before.rounds.length && old.get(player.id) !== pairingCategoryOf(player, after.settings)?.id,
  )
}
