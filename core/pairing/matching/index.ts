import type { Work } from '../../work'
import { bitsBetween } from './bits'
import type { Graph } from './graph'
import { Matching } from './matching'
import { type Cost, PerfectMatchings } from './perfect-matchings'

export { type Bits, bitsBetween, bitsOf, filled, NONE } from './bits'
export { Graph } from './graph'
export { type Cost, PerfectMatchings } from './perfect-matchings'

/** A matching with as many pairs as possible: each vertex's partner, or `NONE`. */
export function maximumMatching(graph: Graph): readonly number[] {
  const matching = new Matching(graph.size)
  matching.maximise(graph, bitsBetween(graph.size, 0, graph.size))
  return matching.mate
}

/**
 * The perfect matching with the least total of the first cost, then of the second, and so on. Of
 * equals, it is the one that gives vertex 0 the smallest partner, then the next vertex, and so on.
 * Null if the graph has no perfect matching. The graph is used up.
 */
export function* cheapestPerfectMatching(graph: Graph, costs: readonly Cost[]): Work<readonly number[] | null> {
  const matchings = PerfectMatchings.of(graph)
  if (!matchings) return null
  for (const cost of costs) yield* matchings.minimise(cost)
  for (let vertex = 0; vertex < graph.size; vertex++) {
    if (matchings.mate[vertex]! > vertex) yield* matchings.settleFirst(vertex)
  }
  return matchings.mate
}
