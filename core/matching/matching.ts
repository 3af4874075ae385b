import { add, addAll, type Bits, bitsBetween, filled, has, lowestIn, NONE, noBits, remove, verticesOf } from './bits'
import type { Graph } from './graph'

/**
 * A matching that can be enlarged by Edmonds' blossom search.
 *
 * A search grows a tree of alternating paths from a single vertex. A vertex is *even* when such a
 * path of even length reaches it, so that it could be left single in the root's place. The others
 * in the tree are *odd*. An odd cycle is a *blossom*: all of it is even, and it acts as its *base*.
 */
export class Matching {
  /** Each vertex's partner, or `NONE`. */
  readonly mate: number[]
  /** After `maximise`: the vertices that some largest matching leaves single. */
  readonly even: Bits
  /** After `maximise`: the vertices that are neither even nor odd. */
  readonly unreached: Bits
  private readonly single: Bits
  /** Single vertices that may end the path being sought. */
  private readonly targets: Bits
  /** Every vertex next to a target, and perhaps others. Worked out when the first tree is needed. */
  private nearTargets: Bits | null = null
  private readonly parent: number[]
  private readonly towardsBase: number[]
  private readonly blossoms: (Bits | undefined)[]
  private readonly visited: number[]
  private visit = 0
  private queue: number[] = []
  private odds: number[] = []
  private steps = 0

  constructor(size: number) {
    this.mate = filled(size, NONE)
    this.parent = this.mate.slice()
    this.towardsBase = this.mate.slice()
    this.visited = this.mate.slice()
    this.blossoms = filled<Bits | undefined>(size, undefined)
    this.single = bitsBetween(size, 0, size)
    this.targets = noBits(size)
    this.even = noBits(size)
    this.unreached = noBits(size)
  }

  /** Matches the two, leaving their former partners single. */
  link(a: number, b: number): void {
    this.unlink(a)
    this.unlink(b)
    this.mate[a] = b
    this.mate[b] = a
    remove(this.single, a)
    remove(this.single, b)
  }

  unlink(vertex: number): void {
    const partner = this.mate[vertex]!
    if (partner === NONE) return
    this.mate[vertex] = this.mate[partner] = NONE
    add(this.single, vertex)
    add(this.single, partner)
  }

  /** Goes back to a copy of `mate`. */
  restore(mate: readonly number[]): void {
    for (let vertex = 0; vertex < mate.length; vertex++) {
      if (mate[vertex] === this.mate[vertex]) continue
      if (mate[vertex] === NONE) this.unlink(vertex)
      else this.link(vertex, mate[vertex]!)
    }
  }

  /**
   * Makes the matching a largest one inside `within`, which no present pair may straddle, and
   * returns how many stay single. Smaller vertices are served first, and nobody loses a partner.
   * The search stops once more than `tolerated` are known to stay single.
   */
  maximise(graph: Graph, within: Bits, tolerated = Infinity): number {
    const { targets, single, even, unreached } = this
    for (let word = 0; word < targets.length; word++) {
      targets[word] = single[word]! & within[word]!
      unreached[word] = within[word]!
      even[word] = 0
    }
    this.nearTargets = null
    let left = 0
    for (let word = 0; word < targets.length; word++) {
      while (targets[word] !== 0 && left <= tolerated) {
        if (!this.augment(graph, lowestIn(word, targets[word]!))) left++
      }
    }
    return left
  }

  /** The base of the blossom that holds an even vertex; itself if there is none. */
  baseOf(vertex: number): number {
    const { towardsBase } = this
    let base = vertex
    while (towardsBase[base] !== base) base = towardsBase[base] = towardsBase[towardsBase[base]!]!
    return base
  }

  /** The work done since the last call. */
  takeSteps(): number {
    const { steps } = this
    this.steps = 0
    return steps
  }

  /** A tree that finds no path keeps its marks: no later path can pass through it. */
  private augment(graph: Graph, root: number): boolean {
    remove(this.targets, root)
    this.steps += graph.words
    if (this.finishAt(graph, root)) return true
    this.nearTargets ??= graph.neighbours(verticesOf(this.targets))
    this.queue = []
    this.odds = []
    this.markEven(root)
    for (let next = 0; next < this.queue.length; next++) {
      const vertex = this.queue[next]!
      if (!this.leadsOn(graph, vertex)) continue
      if (this.grow(graph, vertex) || this.shrinkBlossomsAt(graph, vertex)) {
        this.clearTree()
        return true
      }
    }
    return false
  }

  private markEven(vertex: number): void {
    add(this.even, vertex)
    remove(this.unreached, vertex)
    this.towardsBase[vertex] = vertex
    this.blossoms[vertex] = undefined
    this.queue.push(vertex)
  }

  /** Whether an even vertex has any edge to follow. In a dense graph most have none, and this finds out quickest. */
  private leadsOn({ rows, words }: Graph, vertex: number): boolean {
    const { unreached, even } = this
    const own = this.blossoms[this.baseOf(vertex)]
    const row = vertex * words
    let found = 0
    if (own)
      for (let word = 0; word < words; word++)
        found |= rows[row + word]! & (unreached[word]! | (even[word]! ^ own[word]!))
    else for (let word = 0; word < words; word++) found |= rows[row + word]! & (unreached[word]! | even[word]!)
    return found !== 0
  }

  /** Adds the matched neighbours of an even vertex to the tree, until one gives a path. */
  private grow(graph: Graph, vertex: number): boolean {
    const { unreached, targets } = this
    const { rows, words } = graph
    for (let word = 0; word < words; word++) {
      for (;;) {
        const found = rows[vertex * words + word]! & unreached[word]! & ~targets[word]!
        if (found === 0) break
        const odd = lowestIn(word, found)
        remove(unreached, odd)
        this.odds.push(odd)
        this.parent[odd] = vertex
        this.markEven(this.mate[odd]!)
        this.steps += 4 * graph.words
        if (this.finishAt(graph, this.mate[odd]!)) return true
      }
    }
    return false
  }

  /** If an even vertex has a single neighbour, swaps the edges along the path from there to the root. */
  private finishAt(graph: Graph, last: number): boolean {
    const { nearTargets } = this
    if (nearTargets && !has(nearTargets, last)) return false
    let vertex = graph.firstNeighbour(last, this.targets)
    if (vertex === NONE) {
      if (nearTargets) remove(nearTargets, last)
      return false
    }
    remove(this.targets, vertex)
    this.parent[vertex] = last
    while (vertex !== NONE) {
      const partner = this.parent[vertex]!
      const displaced = this.mate[partner]!
      this.link(vertex, partner)
      vertex = displaced
    }
    return true
  }

  private clearTree(): void {
    for (const vertex of this.queue) this.unmark(vertex)
    for (const vertex of this.odds) this.unmark(vertex)
  }

  private unmark(vertex: number): void {
    remove(this.even, vertex)
    add(this.unreached, vertex)
  }

  /** Makes blossoms of the odd cycles through an even vertex, until one gives a path. */
  private shrinkBlossomsAt(graph: Graph, vertex: number): boolean {
    const { rows, words } = graph
    const { even, queue } = this
    let checked = queue.length
    let own = this.blossoms[this.baseOf(vertex)]
    for (let word = 0; word < words; word++) {
      for (;;) {
        const found = rows[vertex * words + word]! & even[word]! & ~(own ? own[word]! : 0)
        if (found === 0) break
        const other = lowestIn(word, found)
        const base = this.commonBase(vertex, other)
        own = this.blossoms[base] ??= noBits(graph.size)
        add(own, base)
        this.absorbPath(vertex, other, base)
        this.absorbPath(other, vertex, base)
        while (checked < queue.length) if (this.finishAt(graph, queue[checked++]!)) return true
      }
    }
    return false
  }

  /** Where the paths from two even vertices to the root meet. */
  private commonBase(a: number, b: number): number {
    this.visit++
    let here = a
    let there = b
    for (;;) {
      if (here !== NONE) {
        const base = this.baseOf(here)
        if (this.visited[base] === this.visit) return base
        this.visited[base] = this.visit
        here = this.mate[base] === NONE ? NONE : this.parent[this.mate[base]!]!
      }
      const swapped = here
      here = there
      there = swapped
    }
  }

  /** Takes one side of an odd cycle into the blossom, noting the way round by the other side. */
  private absorbPath(start: number, across: number, base: number): void {
    let previous = across
    for (let vertex = start; this.baseOf(vertex) !== base; vertex = this.parent[previous]!) {
      this.parent[vertex] = previous
      previous = this.mate[vertex]!
      if (!has(this.even, previous)) this.markEven(previous)
      this.absorb(vertex, base)
      this.absorb(previous, base)
    }
  }

  private absorb(vertex: number, base: number): void {
    if (this.towardsBase[vertex] !== vertex) return
    this.towardsBase[vertex] = base
    const inner = this.blossoms[vertex]
    if (inner) addAll(this.blossoms[base]!, inner)
    else add(this.blossoms[base]!, vertex)
  }
}
