import { type Dice, dice } from '../../cli/generator/dice'
import { entryList } from '../../cli/generator/entry-list'
import type { Recipe } from '../../cli/generator/recipe'
import { generateTournament, playOut } from '../../cli/generator/tournament'
import type { Tournament } from '../../core/tournament/model'
import { laterRounds, pairAgain, warmUp } from './dutch-rounds'
import { fastest, median, ms, target } from './timing'

const SIZES = [100, 200, 400, 700, 1000]
/** Set ROUNDCALL_DEPTH to hunt through that many times as many events. */
const EVENTS_PER_SIZE = 48 * Number(process.env.ROUNDCALL_DEPTH ?? 1)

interface Kind {
  readonly recipe?: Recipe
  /** A player's club, from their place in the starting list: 0 at the top, 1 at the bottom. */
  readonly clubAt?: (place: number, roll: Dice) => string
  readonly wish?: 'strong-wish' | 'weak-wish'
}

const USUAL: Recipe = { DrawPercentage: 30, ForfeitRate: 40, RetiredRate: 30, HalfPointByeRate: 20 }

const clubs = (count: number): Kind => ({ clubAt: (_, roll) => `Club ${roll.between(1, count)}` })

const KINDS: Record<string, Kind> = {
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
  'a home federation': { clubAt: (place, roll) => (roll.fraction() < 0.1 + 0.55 * place ? 'Home' : '') },
  'a strong wish': { ...clubs(2), wish: 'strong-wish' },
  'a weak wish': { ...clubs(30), wish: 'weak-wish' },
  everything: { ...clubs(6), recipe: { Baku: 1, ForbiddenGroups: 20, HalfPointByeRate: 4, PointsForPAB: 0.5 } },
}

/** The slowest that hunting has found: whole scoregroups cannot meet, so up to 40% of the field floats. */
const EXTREME_KINDS: Record<string, Kind> = {
  'the top 40% kept apart': { clubAt: (place) => (place < 0.4 ? 'Top' : '') },
  'the bottom 40% kept apart': { clubAt: (place) => (place >= 0.6 ? 'Bottom' : '') },
  'four clubs by rating': { clubAt: (place) => `Club ${Math.floor(place * 4)}` },
}

function eventOf({ recipe: own, clubAt, wish }: Kind, PlayersNumber: number, seed: number): Tournament {
  const roll = dice(seed)
  const recipe = { ...USUAL, ...own, PlayersNumber, RoundsNumber: roll.between(5, 13), ClubsNumber: clubAt ? 1 : 0 }
  const entered = entryList(recipe, 'Open', roll)
  const players = entered.players.map((player, at) => ({ ...player, club: clubAt?.(at / PlayersNumber, roll) ?? '' }))
  const restrictions = entered.settings.restrictions.map((rule) => ({ ...rule, strength: wish ?? rule.strength }))
  return playOut({ ...entered, players, settings: { ...entered.settings, restrictions } }, recipe, roll)
}

/** Every kind comes odd and even, and each event is played to its last round. */
function hunt(kinds: Record<string, Kind>, size: number, events: number) {
  const times: number[] = []
  let slowest = { time: 0, label: '' }
  for (let event = 0; event < events; event++) {
    const [name, kind] = Object.entries(kinds)[(event >> 1) % Object.keys(kinds).length]!
    const tournament = eventOf(kind, size - (event % 2), 100_000 * size + event)
    for (const round of laterRounds(tournament)) {
      const pair = (): unknown => pairAgain(tournament, round)
      let time = fastest(pair, 3)
      // A new record is timed some more, in case the machine was busy.
      if (time > slowest.time) time = Math.min(time, fastest(pair, 7))
      if (time > slowest.time) slowest = { time, label: `${ms(time)} (${name}, round ${round}), times the median` }
      times.push(time)
    }
  }
  return { times, slowest }
}

export function benchCliff(): boolean {
  warmUp(generateTournament({ PlayersNumber: 201, RoundsNumber: 9 }, 1), 30)
  const holds = SIZES.flatMap((size) => {
    const { times, slowest } = hunt(KINDS, size, EVENTS_PER_SIZE)
    const extreme = hunt(EXTREME_KINDS, size, 6).slowest
    console.log(`  ${size} players, ${EVENTS_PER_SIZE} events, ${times.length} rounds: median ${ms(median(times))}`)
    return [
      target(`  slowest ${slowest.label}`, slowest.time / median(times), 'at most', 20),
      target(`  extreme ${extreme.label}`, extreme.time / median(times), 'at most', 20),
    ]
  })
  return holds.every(Boolean)
}
