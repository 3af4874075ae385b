import { type Bits, bitsBetween, type Cost, filled } from '../../../matching'
import { removeAll } from '../../../matching/bits'
import type { Work } from '../../../work'
import type { View } from './view'

/** The original S1 and S2 of a homogeneous bracket or a remainder (C.04.3 3.2, 3.3). */
export interface Subgroups {
  readonly s1: readonly number[]
  readonly s2: readonly number[]
}

/** Someone whom a candidate may move to the other subgroup. */
interface Mover {
  readonly vertex: number
  /** From the border between S1 and S2, in bracket sequence numbers. */
  readonly distance: number
  /** The partners that mean such a move. */
  readonly moving: Bits
}

/**
 * A player of S2 enters S1 by meeting a lower player of the bracket; a player of S1 leaves it by
 * not doing so. Nearest to the border first.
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
 * The second test of 4.3.2 asks for the least total distance of those who move. As `swapped` move
 * each way in every candidate, it may be counted from the nearest `swapped` instead: these pay for
 * staying and the others for moving. That changes all totals alike, and the best is mostly near zero.
 */
function distanceCost(size: number, { s1, s2 }: Subgroups, leavers: Mover[], entrants: Mover[], swapped: number): Cost {
  // Zero is outside the remainder. Those who cannot move count as the far end of their subgroup.
  const positions = filled(size, 0)
  for (const vertex of s1) positions[vertex] = -size
  for (const vertex of s2) positions[vertex] = size
  for (const { vertex, distance } of leavers) positions[vertex] = -distance
  for (const { vertex, distance } of entrants) positions[vertex] = distance

  const excess = filled(size, 0)
  for (const movers of [leavers, entrants]) {
    for (const { vertex, distance } of movers) excess[vertex] = distance - movers[swapped - 1]!.distance
  }
  const pays = (vertex: number, partner: number): number => {
    const own = positions[vertex]!
    const other = positions[partner]!
    const moves = own > 0 ? other > own : other < own || other === 0
    return Math.max(0, moves ? excess[vertex]! : -excess[vertex]!)
  }
  return { kindOf: (vertex) => positions[vertex]!, of: (a, b) => pays(a, b) + pays(b, a) }
}

/** The third and fourth tests of 4.3.2: on each side, those nearest to the border move if they can. */
function* moveNearest({ candidates }: View, movers: readonly Mover[], swapped: number): Work<void> {
  let moved = 0
  for (const { vertex, moving } of movers) {
    if ((yield* candidates.prefer(vertex, moving)) && ++moved === swapped) return
  }
}

/** Keeps the candidates that the earliest possible exchange leads to, in the order of C.04.3 4.3.2. */
export function* chooseExchange(view: View, subgroups: Subgroups): Work<void> {
  const inS2 = filled(view.size, 0)
  for (const vertex of subgroups.s2) inS2[vertex] = 1
  // Each pair inside S2 takes one player swapped.
  const swapped = yield* view.candidates.minimise({
    kindOf: (vertex) => inS2[vertex]!,
    of: (a, b) => inS2[a]! * inS2[b]!,
  })
  if (swapped === 0) return

  const leavers = moversOf(view, subgroups.s1.toReversed(), true)
  const entrants = moversOf(view, subgroups.s2, false)
  yield* view.candidates.minimise(distanceCost(view.size, subgroups, leavers, entrants, swapped))
  yield* moveNearest(view, leavers, swapped)
  yield* moveNearest(view, entrants, swapped)
}
