import type { PlayerId } from '../../../model'
import { compareValues } from '../engine/account'
import type { Bracket, RankedPair } from '../engine/bracket'
import type { DutchPlayer } from '../engine/players'
import type { Candidate } from './study'

/** Who changes halves (C.04.3 4.3). Both lists are empty when nobody does. */
export interface Exchange {
  readonly down: readonly PlayerId[]
  readonly up: readonly PlayerId[]
}

/** The first point of Article 4 on which two equally good candidates differ: `earlier` is how the first one has it. */
export type OrderStep =
  | { readonly step: 'moved-down'; readonly earlier: PlayerId; readonly later: PlayerId }
  | {
      readonly step: 'opponent' | 'transposition'
      readonly player: PlayerId
      readonly earlier: PlayerId
      readonly later: PlayerId
    }
  | { readonly step: 'exchange'; readonly earlier: Exchange; readonly later: Exchange }

export interface Halves {
  readonly upper: readonly DutchPlayer[]
  readonly lower: readonly DutchPlayer[]
}

export function mdpPairsOf({ pairs }: Candidate): RankedPair[] {
  const firstOfResidents = pairs.findIndex(([higher, lower]) => higher.score === lower.score)
  return pairs.slice(0, firstOfResidents < 0 ? pairs.length : firstOfResidents)
}

/** The original S1 and S2 of the residents whom no moved-down player took (3.2, 3.3). */
export function halvesOf({ residents }: Bracket, candidate: Candidate): Halves {
  const taken = new Set(mdpPairsOf(candidate).map(([, lower]) => lower))
  const remainder = residents.filter((player) => !taken.has(player))
  const size = candidate.pairs.length - taken.size
  return { upper: remainder.slice(0, size), lower: remainder.slice(size) }
}

/** Someone who changes halves, with their place among the residents of both. */
interface Moved {
  readonly id: PlayerId
  readonly number: number
}

/** The first exchange that gives these pairs, and its place in the order of the four tests of 4.3.2. */
function exchangeOf({ upper, lower }: Halves, { pairs }: Candidate): { exchange: Exchange; place: number[] } {
  const down: Moved[] = []
  const up: Moved[] = []
  // The halves and the pairs are both in the order of rank, so one walk finds who is the higher player of a pair.
  let next = 0
  upper.concat(lower).forEach(({ id, rank }, number) => {
    while (next < pairs.length - 1 && pairs[next]![0].rank < rank) next++
    const leads = pairs[next]?.[0].rank === rank
    if (leads && number >= upper.length) up.push({ id, number })
    if (!leads && number < upper.length) down.push({ id, number })
  })
  const sum = (moved: readonly Moved[]): number => moved.reduce((total, { number }) => total + number, 0)
  return {
    exchange: { down: down.map(({ id }) => id), up: up.map(({ id }) => id) },
    place: [
      down.length,
      sum(up) - sum(down),
      ...down.map(({ number }) => -number).reverse(),
      ...up.map(({ number }) => number),
    ],
  }
}

interface Comparison {
  readonly step: OrderStep
  /** Whether the second candidate comes before the first. */
  readonly reversed: boolean
}

/** The first pair in which two lists have different players on one side: 0 for the higher-ranked, 1 for the lower. */
function firstChange(first: readonly RankedPair[], second: readonly RankedPair[], side: 0 | 1) {
  const at = first.findIndex((pair, index) => pair[side] !== second[index]?.[side])
  const [one, other] = [first[at], second[at]]
  if (!one || !other) return null
  const reversed = other[side].rank < one[side].rank
  const [earlier, later] = reversed ? [other[side].id, one[side].id] : [one[side].id, other[side].id]
  return { player: one[0].id, earlier, later, reversed }
}

/** For two candidates that are equal on every criterion: the step of 3.6, 3.7 and Article 4 that puts one first. */
export function compareInOrder(bracket: Bracket, first: Candidate, second: Candidate): Comparison {
  const set = firstChange(mdpPairsOf(first), mdpPairsOf(second), 0)
  if (set) return { step: { step: 'moved-down', earlier: set.earlier, later: set.later }, reversed: set.reversed }
  const opponent = firstChange(mdpPairsOf(first), mdpPairsOf(second), 1)
  if (opponent) {
    const { reversed, ...facts } = opponent
    return { step: { step: 'opponent', ...facts }, reversed }
  }
  const halves = halvesOf(bracket, first)
  const [one, other] = [exchangeOf(halves, first), exchangeOf(halves, second)]
  const order = compareValues(one.place, other.place)
  if (order !== 0) {
    const [earlier, later] = order < 0 ? [one.exchange, other.exchange] : [other.exchange, one.exchange]
    return { step: { step: 'exchange', earlier, later }, reversed: order > 0 }
  }
  const transposed = firstChange(first.pairs, second.pairs, 1)
  if (!transposed) throw new Error('The two candidates are the same')
  const { reversed, ...facts } = transposed
  return { step: { step: 'transposition', ...facts }, reversed }
}
