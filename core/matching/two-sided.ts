import { add, type Bits, bitsBetween, filled, lowestIn, NONE, noBits, remove, removeAll, verticesOf } from './bits'
import type { Graph } from './graph'

/**
 * The perfect matchings of a graph whose edges all run between one side and the rest. Such a graph has no blossoms, so
 * its first matching is found in a few steps per pair, and the graph stays as it is for the next question.
 */
export class TwoSidedMatchings {
  private readonly graph: Graph
  private readonly side: readonly number[]
  /** One of the matchings. The last answer is kept here, since the next one is mostly much like it. */
  private readonly mate: number[]
  /** For each vertex that a search reached, the one that would take its partner. */
  private readonly displacedBy: number[]
  /** The partners that the last search could not get at. */
  private readonly unseen: Bits
  private reached: number[] = []
  private steps = 0

  constructor(graph: Graph, side: Bits, example: readonly number[]) {
    this.graph = graph
    this.side = verticesOf(side)
    this.mate = example.slice()
    this.displacedBy = filled(graph.size, NONE)
    this.unseen = noBits(graph.size)
  }

  /** Everyone whom some matching pairs with this vertex. */
  partnersOf(vertex: number): number[] {
    const { graph } = this
    this.search(this.mate[vertex]!, NONE, bitsBetween(graph.size, 0, graph.size), vertex)
    return this.reached.filter((other) => graph.joins(vertex, other))
  }

  /**
   * Of the matchings that pair `vertex` with one of its `partnersOf`, the one that gives the side's first vertex the
   * smallest partner, then the next vertex, and so on. The list holds each vertex's partner until the next call.
   */
  firstWith(vertex: number, partner: number): readonly number[] {
    const { graph, mate } = this
    const free = bitsBetween(graph.size, 0, graph.size)
    remove(free, vertex)
    if (!this.reroute(vertex, partner, free)) throw new Error('No perfect matching has this pair')
    remove(free, partner)
    const choices = filled(graph.size, free)
    for (const next of this.side) {
      if (next === vertex || next === partner) continue
      const choice = choices[next]!
      while (!this.reroute(next, graph.firstNeighbour(next, choice), choice)) this.setAside(choice, choices)
      remove(choice, mate[next]!)
    }
    this.steps += this.side.length * graph.words
    return mate
  }

  /** The work done since the last call. */
  takeSteps(): number {
    const { steps } = this
    this.steps = 0
    return steps
  }

  /** Brings a pair into the matching, if the others can make room by taking partners from `among`. */
  private reroute(vertex: number, partner: number, among: Bits): boolean {
    const { mate } = this
    let freed = mate[vertex]!
    if (freed === partner) return true
    const displaced = mate[partner]!
    let taker = this.graph.joins(displaced, freed) ? displaced : this.search(displaced, freed, among, partner)
    if (taker === NONE) return false
    for (;;) {
      const given = mate[taker]!
      this.link(taker, freed)
      if (taker === displaced) break
      freed = given
      taker = this.displacedBy[taker]!
    }
    this.link(vertex, partner)
    return true
  }

  /** Follows who could take whose partner, from `start`, which has `lost` its own, until one can take `goal`. */
  private search(start: number, goal: number, among: Bits, lost: number): number {
    const { graph, mate, unseen } = this
    const { rows, words } = graph
    unseen.set(among)
    remove(unseen, lost)
    const reached = (this.reached = [start])
    for (const vertex of reached) {
      this.steps += words
      for (let word = 0; word < words; word++) {
        for (let found = rows[vertex * words + word]! & unseen[word]!; found !== 0; found &= found - 1) {
          const taken = lowestIn(word, found)
          const next = mate[taken]!
          remove(unseen, taken)
          this.displacedBy[next] = vertex
          this.steps++
          if (goal !== NONE && graph.joins(next, goal)) return next
          reached.push(next)
        }
      }
    }
    return NONE
  }

  /** Those whom a failed search reached have only just enough partners (Hall), so these are kept for them alone. */
  private setAside(choice: Bits, choices: Bits[]): void {
    const theirs = noBits(this.graph.size)
    for (const vertex of this.reached) {
      add(theirs, this.mate[vertex]!)
      choices[vertex] = theirs
    }
    removeAll(choice, theirs)
  }

  private link(a: number, b: number): void {
    this.mate[a] = b
    this.mate[b] = a
  }
}
