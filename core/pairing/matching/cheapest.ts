import type { Work } from '../../work'
import { add, type Bits, bitsOf, has, NONE, noBits, remove, verticesOf } from './bits'
import { type Direction, type EdgeCost, type Group, groupOf, keepTightEdges, largestStep, type OddSet } from './duals'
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
  private readonly cost: EdgeCost
  private groups: Group[]
  private readonly tight: Graph
  /** The tight edges, with each outermost odd set contracted to its base. */
  private contracted: Graph
  /** The vertices of that contracted graph. */
  private readonly nodes: Bits
  private outermost: OddSet[] = []

  /** `groups` holds the vertices to match, with duals of zero. A perfect matching of them must exist. */
  constructor(graph: Graph, matching: Matching, cost: EdgeCost, groups: Group[]) {
    this.graph = graph
    this.matching = matching
    this.cost = cost
    this.groups = groups
    this.tight = new Graph(graph.size)
    this.contracted = this.tight
    this.nodes = noBits(graph.size)
    for (const group of groups) for (const vertex of group.vertices) add(this.nodes, vertex)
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
      this.contractBlossoms()
      this.moveDuals()
      this.findTightEdges()
      for (const set of this.outermost) if (set.dual === 0) this.discard(set)
      yield matching.takeSteps() + 2 * this.groups.length ** 2 + graph.rows.length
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
    keepTightEdges(this.graph, this.cost, this.groups, this.tight)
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

  /** Each blossom of the last search becomes an odd set, and groups split where their duals will now differ. */
  private contractBlossoms(): void {
    const { matching, graph } = this
    const blossoms = splitBy(verticesOf(matching.even), (node) => matching.baseOf(node))
    const around = new Map<number, OddSet>()
    for (const parts of blossoms) {
      if (parts.length === 1) continue
      const set = this.contract(parts, matching.baseOf(parts[0]!))
      for (const vertex of set.vertices) around.set(vertex, set)
    }
    this.groups = this.groups.flatMap((group) => {
      const keyOf = (vertex: number): number => around.get(vertex)?.base ?? this.direction(vertex) - 2
      const parts = group.sets.length > 0 ? [group.vertices] : splitBy(group.vertices, keyOf)
      return parts.map((vertices) => {
        const part = parts.length === 1 ? group : groupOf(graph.size, vertices, group)
        const set = around.get(vertices[0]!)
        if (set) part.sets = [set, ...part.sets]
        return part
      })
    })
  }

  private contract(parts: readonly number[], base: number): OddSet {
    const inner = this.outermost.filter((set) => parts.includes(set.base))
    const vertices = [...new Set([...parts, ...inner.flatMap((set) => set.vertices)])]
    const set: OddSet = { vertices, base, parts, inner, dual: 0 }
    this.outermost = [...this.outermost.filter((other) => !inner.includes(other)), set]
    for (const part of parts) if (part !== base) remove(this.nodes, part)
    return set
  }

  private direction(node: number): Direction {
    if (has(this.matching.even, node)) return 1
    return has(this.matching.unreached, node) ? 0 : -1
  }

  private moveDuals(): void {
    const directions = this.groups.map((group) => this.direction(group.sets[0]?.base ?? group.vertices[0]!))
    const step = largestStep(this.graph, this.cost, this.groups, directions)
    if (step === Infinity) throw new Error('The graph has no perfect matching')
    this.groups.forEach((group, index) => {
      group.potential += step * directions[index]!
    })
    for (const set of this.outermost) set.dual += step * this.direction(set.base)
  }

  private discard(set: OddSet): void {
    for (const group of this.groups) if (group.sets[0] === set) group.sets = group.sets.slice(1)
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
