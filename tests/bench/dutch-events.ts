import { type Dice, dice } from '../../cli/generator/dice'
import { entryList } from '../../cli/generator/entry-list'
import type { Recipe } from '../../cli/generator/recipe'
import { playOut } from '../../cli/generator/tournament'
import type { Restriction, Tournament } from '../../core/model'

/** A club or federation, from the place in the starting list: 0 at the top, 1 at the bottom. */
type NameAt = (place: number, roll: Dice) => string

export interface Kind {
  readonly recipe?: Recipe
  readonly clubAt?: NameAt
  readonly federationAt?: NameAt
  readonly wish?: 'strong-wish' | 'weak-wish'
}

const USUAL: Recipe = { DrawPercentage: 30, ForfeitRate: 40, RetiredRate: 30, HalfPointByeRate: 20 }

export const clubs = (count: number): Kind => ({ clubAt: (_, roll) => `Club ${roll.between(1, count)}` })

const home: NameAt = (place, roll) => (roll.fraction() < 0.1 + 0.55 * place ? 'NED' : '')

export const KINDS: Record<string, Kind> = {
  plain: { recipe: { ForfeitRate: 0, RetiredRate: 0, HalfPointByeRate: 0 } },
  byes: {
    recipe: { ForfeitRate: 10, HalfPointByeRate: 3, ZeroPointByeRate: 5, FullPointByeRate: 30, LateEntryRate: 10 },
  },
  Baku: { recipe: { Baku: 1 } },
  'no draws': { recipe: { DrawPercentage: 0, HalfPointByeRate: 0 } },
  'few draws': { recipe: { DrawPercentage: 1, HalfPointByeRate: 300 } },
  'thirty clubs': clubs(30),
  'three clubs': clubs(3),
  'ten clubs by rating': { clubAt: (place) => `Club ${Math.floor(place * 10)}` },
  'a home federation': { federationAt: home },
  'a strong wish': { ...clubs(2), wish: 'strong-wish' },
  'a weak wish': { ...clubs(30), wish: 'weak-wish' },
  'two wishes': { ...clubs(100), federationAt: home, wish: 'strong-wish' },
  everything: { ...clubs(6), recipe: { Baku: 1, ForbiddenGroups: 20, HalfPointByeRate: 4, PointsForPAB: 0.5 } },
}

/** The slowest that hunting has found: whole scoregroups cannot meet, so up to 40% of the field floats. */
export const EXTREME_KINDS: Record<string, Kind> = {
  'the top 40% kept apart': { clubAt: (place) => (place < 0.4 ? 'Top' : '') },
  'the bottom 40% kept apart': { clubAt: (place) => (place >= 0.6 ? 'Bottom' : '') },
  'four clubs by rating': { clubAt: (place) => `Club ${Math.floor(place * 4)}` },
}

export function eventOf(kind: Kind, PlayersNumber: number, seed: number): Tournament {
  const roll = dice(seed)
  const recipe = { ...USUAL, PlayersNumber, RoundsNumber: roll.between(5, 13), ...kind.recipe }
  const entered = entryList(recipe, 'Open', roll)
  const players = entered.players.map((player, at) => ({
    ...player,
    club: kind.clubAt?.(at / PlayersNumber, roll) ?? '',
    federation: kind.federationAt?.(at / PlayersNumber, roll) ?? '',
  }))
  const apart = (by: 'club' | 'federation', offset: number): Restriction => ({
    id: `r${entered.nextId + offset}`,
    name: '',
    who: { kind: by, only: [] },
    rounds: { kind: 'all' },
    strength: kind.wish ?? 'rule',
  })
  const restrictions = [...entered.settings.restrictions]
  if (kind.clubAt) restrictions.push(apart('club', 0))
  if (kind.federationAt) restrictions.push(apart('federation', 1))
  return playOut({ ...entered, players, settings: { ...entered.settings, restrictions } }, recipe, roll)
}
