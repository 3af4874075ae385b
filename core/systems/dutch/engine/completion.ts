import { type Bits, bitsBetween, type Graph } from '../../../matching'
import { add, has, remove } from '../../../matching/bits'
import { Matching } from '../../../matching/matching'
import type { Points } from '../../../model/points'
import { byeCandidates } from './bye'
import type { Constraints } from './constraints'
import type { DutchPlayer } from './players'

export type Edge = readonly [number, number]

/**
 * One way to finish the round, kept and repaired from bracket to bracket: the proof of C4. The bye
 * is a vertex joined only to those who may take it under C2 and C5, so it proves those too.
 */
export class Completion {
  readonly players: readonly DutchPlayer[]
  readonly graph: Graph
  /** The score of the player who will take the bye; null in an even field. */
  readonly byeScore: Points | null
  private readonly matching: Matching
  private unpaired: Bits

  private constructor(players: readonly DutchPlayer[], graph: Graph, matching: Matching, byeScore: Points | null) {
    this.players = players
    this.graph = graph
    this.matching = matching
    this.byeScore = byeScore
    this.unpaired = bitsBetween(graph.size, 0, graph.size)
  }

  /** Null when the round has no complete pairing (C.04.3 1.9.3). */
  static of(players: readonly DutchPlayer[], graph: Graph, constraints: Constraints): Completion | null {
    const bye = players.length
    const matching = new Matching(graph.size)
    const leftOver = matching.maximise(graph, bitsBetween(graph.size, 0, players.length), 1)
    if (leftOver === 0) return constraints.bye ? null : new Completion(players, graph, matching, null)
    if (leftOver > 1) return null
    const mustPlay = new Set(constraints.forcedPairs?.flat())
    for (const { player } of constraints.stays ?? []) mustPlay.add(player)
    const possible = players.filter(({ id, rank }) => has(matching.even, rank) && !mustPlay.has(id))
    const candidates = byeCandidates(possible, constraints)
    if (candidates.length === 0) return null
    for (const { rank } of candidates) graph.connect(rank, bye)
    matching.maximise(graph, bitsBetween(graph.size, 0, graph.size))
    return new Completion(players, graph, matching, candidates[0]!.score)
  }

  /** For a round that is paired but for the `rest`. The graph has the edges of the bye, and none between two MDPs. */
  static ofRest(
    players: readonly DutchPlayer[],
    graph: Graph,
    rest: readonly DutchPlayer[],
    byeScore: Points | null,
  ): Completion | null {
    const completion = new Completion(players, graph, new Matching(graph.size), byeScore)
    completion.unpaired = bitsBetween(graph.size, players.length, graph.size)
    for (const { rank } of rest) add(completion.unpaired, rank)
    return completion.accept([], []) ? completion : null
  }

  get mate(): readonly number[] {
    return this.matching.mate
  }

  /** Tries to finish the round with these pairs and the `following` ones. If it can, `pairs` become final. */
  accept(pairs: readonly Edge[], following: readonly Edge[]): boolean {
    const { matching } = this
    const before = matching.mate.slice()
    const rest = this.unpaired.slice()
    const take = (edges: readonly Edge[]): void => {
      for (const [a, b] of edges) {
        matching.link(a, b)
        remove(rest, a)
        remove(rest, b)
      }
    }
    take(pairs)
    const unpaired = rest.slice()
    take(following)
    const complete = matching.maximise(this.graph, rest, 0) === 0
    if (complete) this.unpaired = unpaired
    else matching.restore(before)
    return complete
  }

  takeSteps(): number {
    return this.matching.takeSteps()
  }
}
