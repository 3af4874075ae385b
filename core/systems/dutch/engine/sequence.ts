import { bitsBetween } from '../../../matching'
import type { Work } from '../../../work'
import { chooseExchange, leadsPair, type Subgroups } from './exchange'
import type { View } from './view'

/** C7 has fixed how many MDPs on each score are paired. If the higher-ranked ones fill those places, this one floats. */
function hasPlaceLeft(view: View, mdp: number): boolean {
  const { players } = view
  for (let other = mdp; players[other]!.score === players[mdp]!.score; other++) if (leadsPair(view, other)) return true
  return false
}

/** The set of MDPs (4.4), and then their opponents (4.2). */
export function* pairMdps(view: View): Work<void> {
  const { candidates, mdpsEnd } = view
  if (mdpsEnd === 0) return
  const residents = bitsBetween(view.size, mdpsEnd, view.bracketEnd)
  if (view.size > view.bracketEnd && mdpsEnd > 1) {
    for (let mdp = 0; mdp < mdpsEnd; mdp++) if (hasPlaceLeft(view, mdp)) yield* candidates.prefer(mdp, residents)
  }
  for (let mdp = 0; mdp < mdpsEnd; mdp++) if (leadsPair(view, mdp)) yield* candidates.settleFirst(mdp)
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

/** Narrows equal candidates to the one that comes first in the sequence of C.04.3 3.6, 3.7 and Article 4. */
export function* takeEarliest(view: View): Work<void> {
  yield* pairMdps(view)
  const remainder = remainderOf(view)
  if (remainder.s1.length === 0) return
  yield* chooseExchange(view, remainder)
  for (let vertex = view.mdpsEnd; vertex < view.bracketEnd; vertex++) {
    if (leadsPair(view, vertex)) yield* view.candidates.settleFirst(vertex)
  }
}
