import type { Work } from '../work'
import type { Graph } from './graph'
import { type Cost, PerfectMatchings } from './perfect-matchings'

export { type Bits, bitsBetween, bitsOf, filled, NONE } from './bits'
export { Graph } from './graph'
export { type Cost, PerfectMatchings } from './perfect-matchings'
export type { TwoSidedMatchings } from './two-sided'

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
