import type { Work } from '../work'
import { add, type Bits, bitsBetween, bitsOf, has, keepOnly, NONE, noBits, remove, removeAll, verticesOf } from './bits'
import { CheapestMatching } from './cheapest'
import { Duals, type EdgeCost } from './duals'
import { Graph } from './graph'
import { Matching } from './matching'
import { splitBy } from './split'
import { TwoSidedMatchings } from './two-sided'

export interface Cost {
  readonly of: EdgeCost
  /**
   * Vertices of one kind must have equal costs to every other vertex. `of` is then asked only about
   * the first of each kind, also against itself. Without this, every vertex is a kind of its own.
   */
  readonly kindOf?: (vertex: number) => number
}

/**
 * All the perfect matchings of a graph that are still in the running, and one example of them.
 * Each call narrows them further, so criteria in falling priority are calls in that order, and no
 * weight ever has to hold more than one criterion.
 *
 * They are the perfect matchings of `graph` that leave each of `oddSets` by exactly one edge.
 */
export class PerfectMatchings {
  private readonly graph: Graph
  private readonly example: Matching
  /** The vertices whose partner is not settled yet. */
  private readonly open: Bits
  private oddSets: Bits[] = []
  private lastRefused = NONE

  private constructor(graph: Graph, example: Matching, open: Bits) {
    this.graph = graph
    this.example = example
    this.open = open
  }

  /** Takes the graph over and changes it. Null if it has no perfect matching. */
  static of(graph: Graph, start = new Matching(graph.size)): PerfectMatchings | null {
    const everyone = bitsBetween(graph.size, 0, graph.size)
    return start.maximise(graph, everyone, 0) === 0 ? new PerfectMatchings(graph, start, everyone) : null
  }

  /** Each vertex's partner in the example. */
  get mate(): readonly number[] {
    return this.example.mate
  }

  /** The same matchings, to be narrowed in another way. */
  copy(): PerfectMatchings {
    const { size } = this.graph
    const copy = new PerfectMatchings(new Graph(size), new Matching(size), noBits(size))
    copy.resetTo(this)
    return copy
  }

  /** Becomes a copy of others on as many vertices, without taking more memory. */
  resetTo(source: PerfectMatchings): void {
    this.graph.rows.set(source.graph.rows)
    this.example.restore(source.mate)
    this.open.set(source.open)
    this.oddSets = source.oddSets
  }

  /** `mate` must be one of the matchings in the running. A search for something much like it then has little to do. */
  takeExample(mate: readonly number[]): void {
    this.example.restore(mate)
  }

  /** The same matchings, once every pair of each is known to have exactly one vertex in `side`. This uses them up. */
  twoSided(side: Bits): TwoSidedMatchings {
    const { graph, mate } = this
    const allBut = (some: Bits): Bits => {
      const others = bitsBetween(graph.size, 0, graph.size)
      removeAll(others, some)
      return others
    }
    const rest = allBut(side)
    graph.separate(side, side)
    graph.separate(rest, rest)
    const settled = allBut(this.open)
    graph.separate(settled, bitsBetween(graph.size, 0, graph.size))
    for (const vertex of verticesOf(settled)) graph.connect(vertex, mate[vertex]!)
    // An odd set has one vertex too many on one side. If only that side may leave it, exactly one edge does.
    for (const set of this.oddSets) {
      const leaving = verticesOf(set).find((vertex) => !has(set, mate[vertex]!))!
      const staying = set.slice()
      removeAll(staying, has(side, leaving) ? side : rest)
      graph.separate(staying, allBut(set))
    }
    return new TwoSidedMatchings(graph, side, mate)
  }

  /** False only if no matching in the running pairs the vertex with one of these. */
  mayPair(vertex: number, among: Bits): boolean {
    const { rows, words } = this.graph
    for (let word = 0; word < words; word++) {
      if ((rows[vertex * words + word]! & among[word]! & this.open[word]!) !== 0) return true
    }
    return false
  }

  /** Keeps the matchings with the least total cost, and returns that cost. Settled pairs do not count. */
  *minimise(cost: Cost): Work<number> {
    const { graph, example, oddSets } = this
    const vertices = verticesOf(this.open)
    let kinds = splitBy(vertices, cost.kindOf ?? ((vertex) => vertex))
    const present = this.total(vertices, cost.of)
    if (present === 0) {
      const duals = new Duals(graph, cost.of, kinds)
      duals.keepTightEdges(graph)
      yield duals.effort
      return 0
    }
    for (const set of oddSets) kinds = kinds.flatMap((kind) => splitBy(kind, (vertex) => Number(has(set, vertex))))
    // A second edge out of an odd set costs more than the example does, so no cheapest matching has one.
    const withOddSets: EdgeCost = (a, b) => {
      let value = cost.of(a, b)
      for (const set of oddSets) if (has(set, a) !== has(set, b)) value += present + 1
      return value
    }
    const duals = new Duals(graph, withOddSets, kinds)
    this.oddSets = yield* new CheapestMatching(graph, example, duals, this.open).solve()
    return this.total(vertices, cost.of)
  }

  /** Keeps the matchings with no pair inside any of these sets, if one plain search finds such, and says whether. */
  *avoid(sets: readonly Bits[]): Work<boolean> {
    const without = this.copy()
    const { graph, example, open } = without
    for (const set of sets) graph.separate(set, set)
    for (const vertex of verticesOf(open)) {
      const partner = example.mate[vertex]!
      if (partner > vertex && !graph.joins(vertex, partner)) example.unlink(vertex)
    }
    const found = example.maximise(graph, open, 0) === 0 && without.keepsOddSets(this.mate)
    if (found) {
      this.graph.rows.set(graph.rows)
      this.example.restore(example.mate)
    }
    yield example.takeSteps() + graph.rows.length
    return found
  }

  /** Keeps the matchings that give `vertex` one of the `wanted` partners, if there are any, and says whether. */
  *prefer(vertex: number, wanted: Bits): Work<boolean> {
    const choice = this.open.slice()
    keepOnly(choice, wanted)
    while (!has(wanted, this.mate[vertex]!)) {
      const partner = this.graph.firstNeighbour(vertex, choice)
      if (partner === NONE) return false
      const possible = this.reroute(vertex, partner)
      if (possible === null) return yield* this.insist(vertex, wanted)
      if (!possible) this.graph.disconnect(vertex, partner)
      yield this.example.takeSteps()
    }
    this.holdTo([vertex], wanted)
    return true
  }

  /** Keeps the matchings that give each of these one of the `wanted` partners, as the example must. */
  holdTo(vertices: readonly number[], wanted: Bits): void {
    if (vertices.length === 0) return
    const unwanted = this.open.slice()
    removeAll(unwanted, wanted)
    this.graph.separate(bitsOf(this.graph.size, vertices), unwanted)
  }

  /** Settles `vertex` with the smallest partner that any matching in the running gives it, and returns that one. */
  *settleFirst(vertex: number): Work<number> {
    for (;;) {
      const partner = this.graph.firstNeighbour(vertex, this.open)
      const rerouted = this.mate[vertex] !== partner
      const possible =
        !rerouted || (this.reroute(vertex, partner) ?? (yield* this.insist(vertex, bitsOf(this.graph.size, [partner]))))
      if (possible) {
        this.settle(vertex)
        if (rerouted) yield this.example.takeSteps()
        return partner
      }
      this.graph.disconnect(vertex, partner)
      yield this.example.takeSteps()
    }
  }

  /** Keeps the matchings that give `vertex` its partner in the example. */
  settle(vertex: number): void {
    const partner = this.mate[vertex]!
    remove(this.open, vertex)
    remove(this.open, partner)
    if (this.oddSets.length === 0) return
    const left = this.oddSets.filter((set) => has(set, vertex) !== has(set, partner))
    this.oddSets = this.oddSets.filter((set) => !left.includes(set))
    // The pair is the one edge out of each of these sets, so their other vertices match inside.
    for (const set of left) this.graph.confine(set)
  }

  /** As `prefer`, by the general method. */
  private *insist(vertex: number, wanted: Bits): Work<boolean> {
    const missed = yield* this.minimise({
      kindOf: (other) => (other === vertex ? 2 : Number(has(wanted, other))),
      of: (a, b) => Number((a === vertex && !has(wanted, b)) || (b === vertex && !has(wanted, a))),
    })
    return missed === 0
  }

  private total(vertices: readonly number[], cost: EdgeCost): number {
    const { mate } = this.example
    let sum = 0
    for (const vertex of vertices) if (vertex < mate[vertex]!) sum += cost(vertex, mate[vertex]!)
    return sum
  }

  /** Tries to bring a pair into the example by one plain search. Null when the odd sets leave the answer open. */
  private reroute(vertex: number, partner: number): boolean | null {
    const { example, open } = this
    const before = this.oddSets.length > 0 ? example.mate.slice() : null
    const ownMate = example.mate[vertex]!
    const partnersMate = example.mate[partner]!
    example.link(vertex, partner)
    remove(open, vertex)
    remove(open, partner)
    const found = example.maximise(this.graph, open, 0) === 0
    add(open, partner)
    add(open, vertex)
    if (!found) {
      example.link(partner, partnersMate)
      example.link(vertex, ownMate)
      this.dropUselessEdges(vertex)
      // A partner who is needed elsewhere would otherwise be tried in vain by one vertex after another.
      if (partner === this.lastRefused) this.dropUselessEdges(partner)
      this.lastRefused = partner
    }
    if (!found || !before || this.keepsOddSets(before)) return found
    example.restore(before)
    return null
  }

  /**
   * Searches from a vertex's partner, with the vertex taken out. It and the odd vertices are only just enough for the
   * even blossoms (Tutte), so no perfect matching gives them any other partner. This saves failing again.
   */
  private dropUselessEdges(vertex: number): void {
    const { example, graph, open } = this
    const partner = example.mate[vertex]!
    example.unlink(vertex)
    remove(open, vertex)
    example.maximise(graph, open)
    add(open, vertex)
    example.link(vertex, partner)
    const notEven = bitsBetween(graph.size, 0, graph.size)
    removeAll(notEven, example.even)
    const needed = notEven.slice()
    removeAll(needed, example.unreached)
    graph.separate(needed, notEven)
  }

  /** Whether the example still leaves each odd set by one edge, as it did `before`. Only changed pairs can differ. */
  private keepsOddSets(before: readonly number[]): boolean {
    const { mate } = this.example
    const changed: number[] = []
    for (let vertex = 0; vertex < mate.length; vertex++) if (mate[vertex] !== before[vertex]) changed.push(vertex)
    const leaving = (set: Bits, partners: readonly number[]): number =>
      changed.filter((vertex) => has(set, vertex) && !has(set, partners[vertex]!)).length
    return this.oddSets.every((set) => leaving(set, mate) === leaving(set, before))
  }
}
