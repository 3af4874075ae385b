import { bitsBetween } from '../../../matching'
import type { Work } from '../../../work'
import { chooseExchange, leadsPair, type Subgroups } from './exchange'
import type { View } from './view'

/** C7 has fixed how many MDPs on each score are paired. If higher-ranked ones fill those places, this one floats. */
function hasPlaceLeft(view: View, order: readonly number[], turn: number): boolean {
  const { players } = view
  const { score } = players[order[turn]!]!
  for (let later = turn; later < order.length && players[order[later]!]!.score === score; later++) {
    if (leadsPair(view, order[later]!)) return true
  }
  return false
}

/** The set of MDPs who are paired (4.4). `order` and the answer have their vertices by rank. */
export function* chooseMdps(view: View, order: readonly number[]): Work<number[]> {
  const { candidates, size, mdpsEnd, bracketEnd } = view
  if (size > bracketEnd && mdpsEnd > 1) {
    const residents = bitsBetween(size, mdpsEnd, bracketEnd)
    // The example shows that these can be paired, so they need not be held to it until it is changed.
    const paired: number[] = []
    for (let turn = 0; turn < order.length; turn++) {
      const mdp = order[turn]!
      if (leadsPair(view, mdp)) paired.push(mdp)
      else if (candidates.mayPair(mdp, residents) && hasPlaceLeft(view, order, turn)) {
        candidates.holdTo(paired.splice(0), residents)
        yield* candidates.prefer(mdp, residents)
      }
    }
    candidates.holdTo(paired, residents)
  }
  return order.filter((mdp) => leadsPair(view, mdp))
}

export const mdpsIn = ({ mdpsEnd }: View): number[] => Array.from({ length: mdpsEnd }, (_, mdp) => mdp)

/** The set of MDPs, and then their opponents (4.2). */
export function* pairMdps(view: View): Work<void> {
  if (view.mdpsEnd === 0) return
  for (const mdp of yield* chooseMdps(view, mdpsIn(view))) yield* view.candidates.settleFirst(mdp)
}

/** The residents left once the MDPs have their opponents (C.04.3 1.3.4). */
export function remainderOf(view: View): Subgroups {
  const vertices: number[] = []
  let pairs = 0
  for (let vertex = view.mdpsEnd; vertex < view.bracketEnd; vertex++) {
    if (view.candidates.mate[vertex]! >= view.mdpsEnd) vertices.push(vertex)
    if (leadsPair(view, vertex)) pairs++
  }
  return { s1: vertices.slice(0, pairs), s2: vertices.slice(pairs) }
}

/** The exchange (4.3), and then the transposition (4.2). */
export function* pairRemainder(view: View, remainder: Subgroups, manyMovers?: number): Work<void> {
  if (remainder.s1.length === 0) return
  yield* chooseExchange(view, remainder, manyMovers)
  for (let vertex = view.mdpsEnd; vertex < view.bracketEnd; vertex++) {
    if (leadsPair(view, vertex)) yield* view.candidates.settleFirst(vertex)
  }
}

/** Narrows equal candidates to the one that comes first in the sequence of C.04.3 3.6, 3.7 and Article 4. */
export function* takeEarliest(view: View, manyMovers: number): Work<void> {
  yield* pairMdps(view)
  yield* pairRemainder(view, remainderOf(view), manyMovers)
}
