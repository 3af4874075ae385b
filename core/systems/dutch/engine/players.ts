import type { ByeWish, PlayerId, RestrictionStrength } from '../../../model'
import type { Points } from '../../../model/points'
import { type ColourRecord, colourRecord } from './colours'
import type { Float } from './history'
import type { DutchInput } from './input'

/** What a player's history means for the pairing. */
interface Past extends ColourRecord {
  readonly unplayedRounds: number
  /** C2. */
  readonly mayTakeBye: boolean
}

interface Wishes {
  /** The groups kept apart by a wish that the player is in, as indices in the input's `apart`. */
  readonly groups: readonly number[]
  /** The same for players in the same groups, and 0 for those in none. */
  readonly kind: number
}

export interface DutchPlayer extends Past {
  readonly id: PlayerId
  /** Where the player stands in the input's lists. */
  readonly index: number
  /** From 0, by score and then pairing number (C.04.3 1.2). */
  readonly rank: number
  readonly place: number
  readonly score: Points
  readonly topscorer: boolean
  readonly lastFloat: Float
  readonly floatBeforeLast: Float
  readonly byeWish: ByeWish | null
  readonly strongWishes: Wishes
  readonly weakWishes: Wishes
}

const NO_WISHES: Wishes = { groups: [], kind: 0 }

function floatNamed(letter: string | undefined): Float {
  if (letter === 'd') return 'down'
  return letter === 'u' ? 'up' : null
}

function pastOf(history: string): Past {
  let colours = ''
  let mayTakeBye = true
  for (let round = 0; round < history.length; round++) {
    const letter = history[round]
    if (letter === 'w' || letter === 'b') colours += letter
    else if (letter !== '-') mayTakeBye = false
  }
  const { colourDifference, preference } = colourRecord(colours)
  return { colours, colourDifference, preference, unplayedRounds: history.length - colours.length, mayTakeBye }
}

function wishesByPlayer(input: DutchInput, strength: RestrictionStrength): Map<PlayerId, Wishes> {
  const wishes = new Map<PlayerId, Wishes>()
  let kinds = 0
  input.apart.forEach((group, index) => {
    if (group.strength !== strength) return
    const withThisGroup = new Map<Wishes, Wishes>()
    for (const id of group.players) {
      const before = wishes.get(id) ?? NO_WISHES
      const after = withThisGroup.get(before) ?? { groups: [...before.groups, index], kind: ++kinds }
      withThisGroup.set(before, after)
      wishes.set(id, after)
    }
  })
  return wishes
}

/** Reads the player at an index of the input, and gives them this rank and score. */
export type PlayerReader = (index: number, rank: number, score: Points) => DutchPlayer

export function playerReader(input: DutchInput): PlayerReader {
  const { ids, topscorersAbove } = input
  const strongWishes = wishesByPlayer(input, 'strong-wish')
  const weakWishes = wishesByPlayer(input, 'weak-wish')
  return (index, rank, score) => {
    const id = ids[index]!
    const past = pastOf(input.histories[index]!)
    return {
      id,
      index,
      rank,
      place: input.places[index]!,
      score,
      topscorer: topscorersAbove !== null && score > topscorersAbove,
      colours: past.colours,
      colourDifference: past.colourDifference,
      preference: past.preference,
      unplayedRounds: past.unplayedRounds,
      mayTakeBye: past.mayTakeBye,
      lastFloat: floatNamed(input.floats[index]![0]),
      floatBeforeLast: floatNamed(input.floats[index]![1]),
      byeWish: input.byeWishes[id] ?? null,
      strongWishes: strongWishes.get(id) ?? NO_WISHES,
      weakWishes: weakWishes.get(id) ?? NO_WISHES,
    }
  }
}

/** The field in the order of rank. */
export function rankedPlayers(input: DutchInput): DutchPlayer[] {
  const { ids, scores } = input
  const read = playerReader(input)
  const order = ids.map((_, index) => index).sort((a, b) => scores[b]! - scores[a]! || a - b)
  return order.map((index, rank) => read(index, rank, scores[index]!))
}

export const idsOf = (players: readonly DutchPlayer[]): PlayerId[] => players.map(({ id }) => id)

/** The scoregroups from the top down (C.04.3 1.3.1). */
export function scoregroups(players: readonly DutchPlayer[]): DutchPlayer[][] {
  const groups: DutchPlayer[][] = []
  for (const player of players) {
    const last = groups.at(-1)
    if (last && last[0]!.score === player.score) last.push(player)
    else groups.push([player])
  }
  return groups
}
