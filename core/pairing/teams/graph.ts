import { Graph } from '../matching'
import type { Entrant } from './colours'

/** Joins the teams that may meet (C.04.6 2.1.1 [C1]). A team's vertex is its index in the list. */
export function graphOf(teams: readonly Entrant[]): Graph {
  const vertices = new Map(teams.map(({ id }, vertex) => [id, vertex]))
  const graph = Graph.complete(teams.length)
  teams.forEach(({ barred }, vertex) => {
    for (const id of barred) {
      const other = vertices.get(id)
      if (other !== undefined) graph.disconnect(vertex, other)
    }
  })
  return graph
}
