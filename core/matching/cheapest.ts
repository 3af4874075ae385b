import type { Work } from '../work'
import { add, type Bits, bitsOf, filled, has, NONE, remove, verticesOf } from './bits'
import type { Direction, Duals, OddSet } from './duals'
import { Graph } from './graph'
import type { Matching } from './matching'
import { splitBy } from './split'

/**
 * Edmonds' primal-dual method for a perfect matching of least cost, in phases: match as many as
 * possible on the tight edges, with the odd sets contracted; if some stay single, move the duals
 * until more edges are tight. Duals are whole numbers or halves, so the arithmetic is exact.
 */
export class CheapestMatching {
  private readonly graph: Graph
  private readonly matching: Matching
  private readonly duals: Duals
  private readonly tight: Graph
  /** The tight edges, with each outermost odd set contracted to its base. */
  private contracted: Graph
  /** The vertices of that contracted graph. */
  private readonly nodes: Bits
  private outermost: OddSet[] = []

  /** `vertices` must have a perfect matching, and `duals` must cover them. */
  constructor(graph: Graph, matching: Matching, duals: Duals, vertices: Bits) {
    this.graph = graph
    this.matching = matching
    this.duals = duals
    this.tight = new Graph(graph.size)
    this.contracted = this.tight
    this.nodes = vertices.slice()
  }

  /**
   * Makes the matching a cheapest one, cuts the graph down to its tight edges and returns the odd
   * sets. By complementary slackness, the cheapest matchings are exactly the perfect matchings of
   * what is left that leave each of these sets by one edge.
   */
  *solve(): Work<Bits[]> {
    const { graph, matching, tight, nodes } = this
    this.findTightEdges()
    for (const vertex of verticesOf(nodes)) {
      const partner = matching.mate[vertex]!
      if (partner !== NONE && !tight.joins(vertex, partner)) matching.unlink(vertex)
    }
    while (matching.maximise(this.contracted, nodes) > 0) {
      this.moveDuals()
      this.findTightEdges()
      for (const set of this.outermost) if (set.dual === 0) this.discard(set)
      yield matching.takeSteps() + 2 * this.duals.effort
    }
    graph.rows.set(this.tight.rows)
    const oddSets: Bits[] = []
    for (let set = this.outermost[0]; set; set = this.outermost[0]) {
      oddSets.push(bitsOf(graph.size, set.vertices))
      this.open(set)
    }
    return oddSets
  }

  private findTightEdges(): void {
    this.duals.keepTightEdges(this.tight)
    this.contractTightEdges()
  }

  private contractTightEdges(): void {
    if (this.outermost.length === 0) {
      this.contracted = this.tight
      return
    }
    if (this.contracted === this.tight) this.contracted = new Graph(this.tight.size)
    this.contracted.rows.set(this.tight.rows)
    for (const set of this.outermost) this.contracted.contract(set.vertices, set.base)
  }

  /** Each blossom of the last search becomes an odd set. Returns the new set around each vertex. */
  private contractBlossoms(): (OddSet | null)[] {
    const { matching } = this
    const baseOf = (node: number): number => matching.baseOf(node)
    const absorbed = verticesOf(matching.even).filter((node) => baseOf(node) !== node)
    const around = filled<OddSet | null>(this.graph.size, null)
    for (const others of splitBy(absorbed, baseOf)) {
      const set = this.contract(baseOf(others[0]!), others)
      for (const vertex of set.vertices) around[vertex] = set
    }
    return around
  }

  private contract(base: number, others: readonly number[]): OddSet {
    const parts = [base, ...others]
    const inner = this.outermost.filter((set) => parts.includes(set.base))
    const vertices = parts.concat(...inner.map((set) => set.vertices.filter((vertex) => vertex !== set.base)))
    const set: OddSet = { vertices, base, parts, inner, dual: 0 }
    this.outermost = [...this.outermost.filter((other) => !inner.includes(other)), set]
    for (const part of others) remove(this.nodes, part)
    return set
  }

  private direction(node: number): Direction {
    if (has(this.matching.even, node)) return 1
    return has(this.matching.unreached, node) ? 0 : -1
  }

  private moveDuals(): void {
    const directionOf = (node: number): Direction => this.direction(node)
    this.duals.regroup(this.contractBlossoms(), directionOf)
    const step = this.duals.move(directionOf)
    for (const set of this.outermost) set.dual += step * this.direction(set.base)
  }

  private discard(set: OddSet): void {
    this.duals.drop(set)
    this.open(set)
  }

  /** Replaces a matched odd set by its parts: one takes over its partner, and the others match among themselves. */
  private open(set: OddSet): void {
    const { matching } = this
    this.outermost = [...this.outermost.filter((other) => other !== set), ...set.inner]
    for (const part of set.parts) add(this.nodes, part)
    this.contractTightEdges()
    const parts = bitsOf(this.graph.size, set.parts)
    const partner = matching.mate[set.base]!
    const entry = this.contracted.firstNeighbour(partner, parts)
    matching.link(entry, partner)
    remove(parts, entry)
    matching.maximise(this.contracted, parts)
  }
}
