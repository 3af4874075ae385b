import { bitsBetween } from '../matching'
import { Matching } from '../matching/matching'
import { type Bracket, reachesBye } from './bracket'
import type { Completion, Edge } from './completion'
import type { DutchPlayer } from './players'

/**
 * Pairs for the next bracket that no other choice of downfloaters could better on C8, by counting:
 * the downfloaters all find opponents and at most one resident is left, or else the highest
 * downfloaters take all the residents. Null when these downfloaters do not reach that.
 */
export function idealNextPairs(
  downfloaters: readonly DutchPlayer[],
  { next, residents }: Bracket,
  completion: Completion,
): Edge[] | null {
  // Without a downfloater, or with one who takes the bye, the next bracket is the same for all candidates.
  if (downfloaters.length === 0 || reachesBye(residents, completion.byeScore)) return []

  const ranks = downfloaters.slice(0, next.length).map(({ rank }) => rank)
  const players = ranks.length + next.length
  const withBye = reachesBye(next, completion.byeScore) && players % 2 === 1
  const graph = completion.graph.excerpt(ranks, next[0]!.rank, next[0]!.rank + next.length, Number(withBye))
  const rankAt = (vertex: number): number => ranks[vertex] ?? next[0]!.rank + vertex - ranks.length
  for (let vertex = ranks.length; withBye && vertex < players; vertex++) {
    if (completion.graph.joins(rankAt(vertex), completion.players.length)) graph.connect(vertex, players)
  }
  const matching = new Matching(graph.size)
  if (matching.maximise(graph, bitsBetween(graph.size, 0, graph.size), 1) > graph.size % 2) return null

  const pairs: Edge[] = []
  for (let vertex = 0; vertex < players; vertex++) {
    const partner = matching.mate[vertex]!
    if (partner < 0 && vertex < ranks.length) return null
    if (partner > vertex && partner < players) pairs.push([rankAt(vertex), rankAt(partner)])
  }
  return pairs
}
