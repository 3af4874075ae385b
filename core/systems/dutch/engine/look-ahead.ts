import { bitsBetween } from '../../../matching'
import { Matching } from '../../../matching/matching'
import type { Points } from '../../../model/points'
import { type Bracket, reachesBye } from './bracket'
import type { Completion, Edge } from './completion'
import type { DutchPlayer } from './players'

interface NextBracket {
  readonly pairs: Edge[]
  /** The downfloaters who find an opponent. */
  readonly paired: readonly DutchPlayer[]
}

/** The most pairs that these downfloaters and the next scoregroup can make, serving the highest downfloaters first. */
function pairNext(
  floaters: readonly DutchPlayer[],
  next: readonly DutchPlayer[],
  completion: Completion,
  withBye: boolean,
): NextBracket {
  const ranks = floaters.map(({ rank }) => rank)
  const players = ranks.length + next.length
  const graph = completion.graph.excerpt(ranks, next[0]!.rank, next[0]!.rank + next.length, Number(withBye))
  const rankAt = (vertex: number): number => ranks[vertex] ?? next[0]!.rank + vertex - ranks.length
  for (let vertex = ranks.length; withBye && vertex < players; vertex++) {
    if (completion.graph.joins(rankAt(vertex), completion.players.length)) graph.connect(vertex, players)
  }
  const matching = new Matching(graph.size)
  matching.maximise(graph, bitsBetween(graph.size, 0, graph.size))

  const pairs: Edge[] = []
  for (let vertex = 0; vertex < players; vertex++) {
    const partner = matching.mate[vertex]!
    if (partner > vertex && partner < players) pairs.push([rankAt(vertex), rankAt(partner)])
  }
  return { pairs, paired: floaters.filter((_, vertex) => matching.mate[vertex]! >= 0) }
}

const countFrom = (score: Points, players: readonly DutchPlayer[]): number =>
  players.filter((player) => player.score >= score).length

/**
 * Pairs the next bracket with these downfloaters, and tries to prove that no other choice of downfloaters would do
 * better there (C8). Null if the proof fails. Every other choice floats as many players on each score, so the two upper
 * bounds below hold for all of them, and a pairing that reaches either cannot be beaten.
 */
export function idealNextPairs(
  downfloaters: readonly DutchPlayer[],
  { mdps, residents, next }: Bracket,
  completion: Completion,
): Edge[] | null {
  // Without a downfloater, or with one who takes the bye, the next bracket is the same for all candidates.
  if (downfloaters.length === 0 || reachesBye(residents, completion.byeScore)) return []

  const oneIsLeft = downfloaters.length < next.length && (downfloaters.length + next.length) % 2 === 1
  const own = pairNext(downfloaters, next, completion, oneIsLeft && reachesBye(next, completion.byeScore))
  const scores = [...new Set(downfloaters.map(({ score }) => score))]
  const reaches = (mostPairs: number, mostPairedFrom: (score: Points) => number): boolean =>
    own.pairs.length >= Math.min(mostPairs, (downfloaters.length + next.length) >> 1) &&
    scores.every(
      (score) => countFrom(score, own.paired) >= Math.min(mostPairedFrom(score), countFrom(score, downfloaters)),
    )

  // The first bound: every pair takes a player of the next scoregroup.
  if (reaches(next.length, () => next.length)) return own.pairs
  // The second bound: no choice does better than if everybody on those scores floated at once.
  const everybody = mdps.concat(residents).filter(({ score }) => scores.includes(score))
  const widest = pairNext(everybody, next, completion, false)
  return reaches(widest.pairs.length, (score) => countFrom(score, widest.paired)) ? own.pairs : null
}
