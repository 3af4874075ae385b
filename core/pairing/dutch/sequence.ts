import type { Work } from '../../work'
import { type Bits, bitsBetween, filled } from '../matching'
import { removeAll } from '../matching/bits'
import type { View } from './view'

/** The residents left once the MDPs have their opponents (C.04.3 1.3.4), numbered afresh (4.1). */
interface Remainder {
  readonly s1: readonly number[]
  readonly s2: readonly number[]
  /** For each vertex: its distance from the border of S1 and S2, negative in S1; 0 outside the remainder. */
  readonly offsets: readonly number[]
}

/** Whether the vertex is the higher-ranked player of a pair, and so belongs in S1. */
const leadsPair = ({ candidates, bracketEnd }: View, vertex: number): boolean =>
  vertex < candidates.mate[vertex]! && candidates.mate[vertex]! < bracketEnd

/** The set of MDPs (4.4), and then their opponents (4.2). */
function* pairMdps(view: View): Work<void> {
  const { candidates, mdpsEnd } = view
  if (mdpsEnd === 0) return
  const residents = bitsBetween(view.size, mdpsEnd, view.bracketEnd)
  if (view.size > view.bracketEnd && mdpsEnd > 1) {
    for (let mdp = 0; mdp < mdpsEnd; mdp++) yield* candidates.prefer(mdp, residents)
  }
  for (let mdp = 0; mdp < mdpsEnd; mdp++) if (leadsPair(view, mdp)) yield* candidates.settleFirst(mdp)
}

function remainderOf(view: View): Remainder {
  const vertices: number[] = []
  let pairs = 0
  for (let vertex = view.mdpsEnd; vertex < view.bracketEnd; vertex++) {
    if (view.candidates.mate[vertex]! >= view.mdpsEnd) vertices.push(vertex)
    if (leadsPair(view, vertex)) pairs++
  }
  const offsets = filled(view.size, 0)
  vertices.forEach((vertex, place) => {
    offsets[vertex] = place < pairs ? place - pairs : place - pairs + 1
  })
  return { s1: vertices.slice(0, pairs), s2: vertices.slice(pairs), offsets }
}

/**
 * The second test of 4.3.2, measured from the border so that only exchanged players cost anything.
 * A pair inside S2 brings its higher player into S1; a pair inside S1 sends its lower player out,
 * and so does floating from S1.
 */
function distanceExchanged({ offsets }: Remainder, a: number, b: number): number {
  const higher = Math.min(offsets[a]!, offsets[b]!)
  const lower = Math.max(offsets[a]!, offsets[b]!)
  if (higher > 0) return higher
  if (lower < 0) return -lower
  return lower === 0 ? -higher : 0
}

/** Every candidate left gets the same exchange: the first in the order of 4.3.2. */
function* chooseExchange(view: View, remainder: Remainder): Work<void> {
  const { candidates, size, bracketEnd } = view
  const { s1, s2, offsets } = remainder
  const swapped = yield* candidates.minimise({
    kindOf: (vertex) => Number(offsets[vertex]! > 0),
    of: (a, b) => Number(offsets[a]! > 0 && offsets[b]! > 0),
  })
  if (swapped === 0) return
  yield* candidates.minimise({
    kindOf: (vertex) => offsets[vertex]!,
    of: (a, b) => distanceExchanged(remainder, a, b),
  })

  const below = (vertex: number): Bits => bitsBetween(size, vertex + 1, bracketEnd)
  let leaving = 0
  for (const vertex of s1.toReversed()) {
    const elsewhere = bitsBetween(size, 0, size)
    removeAll(elsewhere, below(vertex))
    if ((yield* candidates.prefer(vertex, elsewhere)) && ++leaving === swapped) break
  }
  let entering = 0
  for (const vertex of s2) {
    if ((yield* candidates.prefer(vertex, below(vertex))) && ++entering === swapped) break
  }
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
