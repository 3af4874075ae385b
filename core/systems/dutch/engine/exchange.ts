import { type Bits, bitsBetween, type Cost, filled } from '../../../matching'
import { removeAll } from '../../../matching/bits'
import type { Work } from '../../../work'
import type { View } from './view'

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
  /** The partners that mean such a move. */
  readonly moving: Bits
}

/** Those who may move out of one subgroup, and how many of them do. */
interface Movers {
  readonly nearestFirst: readonly Mover[]
  readonly count: number
}

/**
 * Those of one subgroup whom some candidate moves to the other, nearest to the border first. In a finished pairing, S1
 * is whoever meets a lower-ranked player of the bracket. So a player of S2 moves by meeting one, and a player of S1 by
 * meeting anyone else.
 */
function moversOf({ candidates, size, bracketEnd }: View, fromBorder: readonly number[], inS1: boolean): Mover[] {
  return fromBorder
    .map((vertex, place): Mover => {
      const below = bitsBetween(size, vertex + 1, bracketEnd)
      if (!inS1) return { vertex, distance: place + 1, moving: below }
      const elsewhere = bitsBetween(size, 0, size)
      removeAll(elsewhere, below)
      return { vertex, distance: place + 1, moving: elsewhere }
    })
    .filter(({ vertex, moving }) => candidates.mayPair(vertex, moving))
}

/**
 * The second test of 4.3.2 asks that those who move are, in total, as near to the border as possible. Every candidate
 * moves equally many, so the ideal is that the nearest move. The cost is how far a candidate is
 * from that ideal: one of the nearest costs something by staying, and any other by moving. This orders the candidates
 * as the test does, and the search ends sooner because the best cost is mostly zero.
 */
function distanceCost(size: number, { s1, s2 }: Subgroups, leavers: Movers, entrants: Movers): Cost {
  // S1 is negative, S2 positive, and anyone in neither is zero. Those who cannot move stand at their subgroup's far end.
  const positions = filled(size, 0)
  for (const vertex of s1) positions[vertex] = -size
  for (const vertex of s2) positions[vertex] = size
  for (const { vertex, distance } of leavers.nearestFirst) positions[vertex] = -distance
  for (const { vertex, distance } of entrants.nearestFirst) positions[vertex] = distance

  const excess = filled(size, 0)
  for (const { nearestFirst, count } of [leavers, entrants]) {
    for (const { vertex, distance } of nearestFirst) excess[vertex] = distance - nearestFirst[count - 1]!.distance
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
    const canMove = yield* candidates.prefer(vertex, moving)
    if (canMove) moved++
    if (moved === count) return
  }
}

/** Whether the very nearest on both sides can all move. No exchange of as many players comes before that one. */
function* canMoveNearest(view: View, sides: readonly Movers[]): Work<boolean> {
  const candidates = view.candidates.copy()
  for (const { vertex, moving } of sides.flatMap(({ nearestFirst, count }) => nearestFirst.slice(0, count))) {
    if (!(yield* candidates.prefer(vertex, moving))) return false
  }
  return true
}

/**
 * Keeps the candidates that the earliest possible exchange leads to, in the order of C.04.3 4.3.2.
 * With `tryNearest` it gives the same, and in a large bracket mostly much sooner.
 */
export function* chooseExchange(view: View, subgroups: Subgroups, tryNearest = false): Work<void> {
  const inS2 = filled(view.size, 0)
  for (const vertex of subgroups.s2) inS2[vertex] = 1
  // The first test: as few players as possible move. Each pair inside S2 means that one of the two has moved to S1.
  const swapped = yield* view.candidates.minimise({
    kindOf: (vertex) => inS2[vertex]!,
    of: (a, b) => inS2[a]! * inS2[b]!,
  })
  if (swapped === 0) return

  // As many leave S1 as enter it, unless the caller has added a pair of its own to S2.
  const leaving = subgroups.s1.filter((vertex) => !leadsPair(view, vertex)).length
  const leavers = { nearestFirst: leaving > 0 ? moversOf(view, subgroups.s1.toReversed(), true) : [], count: leaving }
  const entrants = { nearestFirst: moversOf(view, subgroups.s2, false), count: swapped }
  const nearestWillDo = tryNearest && (yield* canMoveNearest(view, [leavers, entrants]))
  if (!nearestWillDo) yield* view.candidates.minimise(distanceCost(view.size, subgroups, leavers, entrants))
  yield* moveNearest(view, leavers)
  yield* moveNearest(view, entrants)
}
