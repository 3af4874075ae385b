import type { Category, CategoryId, Conditions, Player, Settings, Tournament } from '../model'
import { hasConditions, isNarrower, isWithin, unmetConditions } from './conditions'

const meetsRule = (player: Player, category: Category, settings: Settings): boolean =>
  hasConditions(category) && unmetConditions(player, category, settings).length === 0

/** Every category the player is in, by hand or by rule, in the order of the settings. */
export const categoriesOf = (player: Player, settings: Settings): Category[] =>
  settings.categories.filter(
    (category) => player.categories.includes(category.id) || meetsRule(player, category, settings),
  )

/** Whether one has this name, or this rule under another name, such as a colleague's in another language. */
export const hasCategoryLike = (categories: readonly Category[], name: string, rule: Conditions): boolean =>
  categories.some(
    (other) =>
      other.name.toLowerCase() === name.toLowerCase() ||
      (hasConditions(rule) && isWithin(rule, other) && isWithin(other, rule)),
  )

/** It goes before any that includes it. Otherwise U10 would take all of U8 when they are paired apart. */
export function withCategoryInPlace(categories: readonly Category[], added: Category): Category[] {
  const isWider = (other: Category): boolean => hasConditions(other) && isNarrower(added, other)
  const wider = categories.findIndex(isWider)
  return categories.toSpliced(wider === -1 ? categories.length : wider, 0, added)
}

/** The order in which categories can be paired apart, however they were made. */
export const narrowerFirst = (categories: readonly Category[]): Category[] =>
  categories.reduce<Category[]>(withCategoryInPlace, [])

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
