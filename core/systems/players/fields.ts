import type { CategoryId, Player, Settings, Tournament } from '../../model'
import { sectionOf } from '../../tournament/categories'
import { initialColourOf } from '../../tournament/lots'
import type { Field } from '../contract/engine'

/** Players in no category are paired together, after the categories. */
function byCategory(players: readonly Player[], settings: Settings): [CategoryId | null, readonly Player[]][] {
  if (!settings.pairByCategory) return [[null, players]]
  return [...settings.categories.map(({ id }) => id), null].map((category) => [
    category,
    players.filter((player) => sectionOf(player, settings) === category),
  ])
}

/** One field, or one per category; none if nobody is there. They have no virtual points, restrictions or wishes yet. */
export function plainFields(tournament: Tournament, round: number, all: readonly Player[]): Field[] {
  return byCategory(all, tournament.settings)
    .filter(([, players]) => players.length > 0)
    .map(([category, players]) => ({
      round,
      category,
      participants: players.map(({ id }) => id),
      initialColour: initialColourOf(tournament),
      virtualPoints: {},
      apart: [],
      byeWishes: {},
    }))
}
