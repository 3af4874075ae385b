import { filled, Graph, NONE } from '../../../matching'
import type { Entrant } from './colours'

/** Joins the teams that may meet (C.04.6 2.1.1 [C1]). A team's vertex is its index in the list. */
export function graphOf(teams: readonly Entrant[]): Graph {
  const vertexOf = filled(Math.max(0, ...teams.map(({ order }) => order + 1)), NONE)
  teams.forEach(({ order }, vertex) => {
    vertexOf[order] = vertex
  })
  const graph = Graph.complete(teams.length)
  teams.forEach(({ barred }, vertex) => {
    for (const order of barred) if ((vertexOf[order] ?? NONE) > vertex) graph.disconnect(vertex, vertexOf[order]!)
  })
  return graph
}
