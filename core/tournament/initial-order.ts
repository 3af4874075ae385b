import { FIDE_TITLES, type OrderingCriterion, type Player, type Settings } from '../model'
import { tournamentRating } from './ratings'
import type { CountedPlayer } from './unshown'

export type PlayerOrder = (one: Player, other: Player) => number

// One fixed collation, so that the order does not depend on the machine or the arbiter's language.
const alphabet = new Intl.Collator('en', { sensitivity: 'base' })

const byName: PlayerOrder = (one, other) => alphabet.compare(one.name, other.name)

/** Ids count up as players are entered. */
export const byEntry: PlayerOrder = (one, other) => Number(one.id.slice(1)) - Number(other.id.slice(1))

/** Compares a field that may be missing; players without it come last. */
const byField =
  (field: 'birthDate' | 'fideId', direction: 1 | -1): PlayerOrder =>
  (one, other) => {
    if (!one[field] || !other[field]) return Number(!one[field]) - Number(!other[field])
    return direction * one[field].localeCompare(other[field], 'en', { numeric: true })
  }

const CRITERIA: Record<OrderingCriterion, PlayerOrder> = {
  name: byName,
  entry: byEntry,
  youngest: byField('birthDate', -1),
  oldest: byField('birthDate', 1),
  'fide-id': byField('fideId', 1),
}

export const fideTitleOf = ({ title }: Player): (typeof FIDE_TITLES)[number] | undefined =>
  FIDE_TITLES.find((each) => each === title)

function titleRank(player: Player): number {
  const title = fideTitleOf(player)
  return title ? FIDE_TITLES.indexOf(title) : FIDE_TITLES.length
}

export const strengthOf = (player: Player, settings: Settings): number => tournamentRating(player, settings.rating) ?? 0

/** Like `initialOrder`, for a system that goes by no title or announced criterion. */
export const byStrengthAndName =
  (settings: Settings) =>
  (one: CountedPlayer, other: CountedPlayer): number =>
    (one.initialPlace ?? 0) - (other.initialPlace ?? 0) ||
    strengthOf(other, settings) - strengthOf(one, settings) ||
    byName(one, other) ||
    byEntry(one, other)

/** C.04.2 2.2: rating, title, the announced criterion. Name and entry settle what is left. */
export const initialOrder =
  (settings: Settings): PlayerOrder =>
  (one, other) =>
    strengthOf(other, settings) - strengthOf(one, settings) ||
    titleRank(one) - titleRank(other) ||
    CRITERIA[settings.orderingCriterion](one, other) ||
    byName(one, other) ||
    byEntry(one, other)
