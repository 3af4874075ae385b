import { type Bits, bitsBetween, type Cost, filled } from '../../../matching'
import { has, removeAll } from '../../../matching/bits'
import type { Work } from '../../../work'
import { copyOf, type View } from './view'

/** The original S1 and S2 of a homogeneous bracket or a remainder (C.04.3 3.2, 3.3). */
export interface Subgroups {
  readonly s1: readonly number[]
  readonly s2: readonly number[]
}

/** Whether the vertex is the higher-ranked player of a pair, and so belongs in S1. */
export const leadsPair = ({ candidates, bracketEnd }: View, vertex: number): boolean =>
  vertex < candidates.mate[vertex]! && candidates.mate[vertex]! < bracketEnd

/** Someone whom a candidate may move to the other subgroup. */
interface Mover {
  readonly vertex: number
  /** From the border between S1 and S2, in bracket sequence numbers. */
  readonly distance: number
  /** The partners that mean such a move, and all others. */
  readonly moving: Bits
  readonly staying: Bits
}

/** Those of one subgroup whom only some candidates move to the other, and how many of them each moves. */
interface Movers {
  readonly nearestFirst: readonly Mover[]
  readonly count: number
  /** Those whom every candidate moves, and who therefore decide nothing. */
  readonly forced: readonly number[]
}

/**
 * In a finished pairing, S1 is whoever meets a lower-ranked player of the bracket. So a player of S2 moves by meeting
 * one, and a player of S1 by meeting anyone else.
 */
function moversOf(view: View, fromBorder: readonly number[], inS1: boolean): Movers {
  const { candidates, size, bracketEnd } = view
  const moves = (vertex: number): boolean => leadsPair(view, vertex) !== inS1
  const nearestFirst: Mover[] = []
  const forced: number[] = []
  if (!fromBorder.some(moves)) return { nearestFirst, count: 0, forced }
  fromBorder.forEach((vertex, place) => {
    const below = bitsBetween(size, vertex + 1, bracketEnd)
    const elsewhere = bitsBetween(size, 0, size)
    removeAll(elsewhere, below)
    const [moving, staying] = inS1 ? [elsewhere, below] : [below, elsewhere]
    if (!candidates.mayPair(vertex, staying)) forced.push(vertex)
    else if (candidates.mayPair(vertex, moving)) nearestFirst.push({ vertex, distance: place + 1, moving, staying })
  })
  return { nearestFirst, count: nearestFirst.filter(({ vertex }) => moves(vertex)).length, forced }
}

/**
 * The second test of 4.3.2 asks that those who move are, in total, as near to the border as possible. Every candidate
 * moves equally many, so the ideal is that the nearest move. The cost is how far a candidate is
 * from that ideal: one of the nearest costs something by staying, and any other by moving. This orders the candidates
 * as the test does, and the search ends sooner because the best cost is mostly zero.
 */
function distanceCost(size: number, { s1, s2 }: Subgroups, leavers: Movers, entrants: Movers): Cost {
  // S1 is negative, S2 positive, and anyone in neither is zero.
  // Those who cannot move stand at their subgroup's far end, and those who must at the border.
  const positions = filled(size, 0)
  for (const vertex of s1) positions[vertex] = -size
  for (const vertex of s2) positions[vertex] = size
  for (const vertex of leavers.forced) positions[vertex] = -1
  for (const vertex of entrants.forced) positions[vertex] = 1
  for (const { vertex, distance } of leavers.nearestFirst) positions[vertex] = -1 - distance
  for (const { vertex, distance } of entrants.nearestFirst) positions[vertex] = 1 + distance

  const excess = filled(size, 0)
  for (const { nearestFirst, count } of [leavers, entrants]) {
    const farthest = nearestFirst[count - 1]?.distance ?? 0
    for (const { vertex, distance } of nearestFirst) excess[vertex] = distance - farthest
  }
  const pays = (vertex: number, partner: number): number => {
    const own = positions[vertex]!
    const other = positions[partner]!
    const isInS2 = own > 0
    const meetsLowerInBracket = other > own && other !== 0
    const moves = isInS2 === meetsLowerInBracket
    return Math.max(0, moves ? excess[vertex]! : -excess[vertex]!)
  }
  return { kindOf: (vertex) => positions[vertex]!, of: (a, b) => pays(a, b) + pays(b, a) }
}

/** The third and fourth tests of 4.3.2: on each side, those nearest to the border move if they can. */
function* moveNearest({ candidates }: View, { nearestFirst, count }: Movers): Work<void> {
  let moved = 0
  for (const { vertex, moving } of nearestFirst) {
    if (moved === count) return
    if (yield* candidates.prefer(vertex, moving)) moved++
  }
}

/** With more movers than this, it pays to rule out the far ones before each two of them are given a cost. */
export const MANY_MOVERS = 32

/**
 * Makes the example one in which the nearest move if they can, one after another, and returns its `distanceCost`.
 * That is mostly the least or close to it.
 */
function* tryNearest(view: View, sides: readonly Movers[]): Work<number> {
  const tried = copyOf(view)
  for (const side of sides) yield* moveNearest(tried, side)
  const { mate } = tried.candidates
  view.candidates.takeExample(mate)
  let cost = 0
  for (const { nearestFirst, count } of sides) {
    nearestFirst.forEach(({ vertex, distance, moving }, place) => {
      if (has(moving, mate[vertex]!)) cost += distance
      if (place < count) cost -= distance
    })
  }
  return cost
}

/** Holds in place those whose move alone would cost more than the example does, and returns the others. */
function withinReach({ candidates }: View, movers: Movers, cost: number): Movers {
  const { nearestFirst, count } = movers
  const reach = count === 0 ? 0 : nearestFirst[count - 1]!.distance + cost
  for (const { vertex, distance, staying } of nearestFirst) if (distance > reach) candidates.holdTo([vertex], staying)
  return { ...movers, nearestFirst: nearestFirst.filter(({ distance }) => distance <= reach) }
}

/** Keeps the candidates that the earliest possible exchange leads to, in the order of C.04.3 4.3.2. */
export function* chooseExchange(view: View, subgroups: Subgroups, manyMovers = MANY_MOVERS): Work<void> {
  const inS2 = filled(view.size, 0)
  for (const vertex of subgroups.s2) inS2[vertex] = 1
  // The first test: as few players as possible move. Each pair inside S2 means that one of the two has moved to S1.
  const swapped = yield* view.candidates.minimise({
    kindOf: (vertex) => inS2[vertex]!,
    of: (a, b) => inS2[a]! * inS2[b]!,
  })
  if (swapped === 0) return

  let leavers = moversOf(view, subgroups.s1.toReversed(), true)
  let entrants = moversOf(view, subgroups.s2, false)
  const areMany = leavers.nearestFirst.length + entrants.nearestFirst.length > manyMovers
  const atMost = areMany ? yield* tryNearest(view, [leavers, entrants]) : Infinity
  if (atMost > 0) {
    leavers = withinReach(view, leavers, atMost)
    entrants = withinReach(view, entrants, atMost)
    yield* view.candidates.minimise(distanceCost(view.size, subgroups, leavers, entrants))
  }
  yield* moveNearest(view, leavers)
  yield* moveNearest(view, entrants)
}
