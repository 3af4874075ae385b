import { addAll, type Bits, bitsOf, has, noBits, overlap, remove, removeAll } from './bits'
import type { Graph } from './graph'
import { splitBy } from './split'

/** The cost of an edge: a whole number, not negative. The smaller vertex comes first. */
export type EdgeCost = (a: number, b: number) => number

/** An odd number of vertices that every cheapest matching leaves by exactly one edge. */
export interface OddSet {
  readonly vertices: readonly number[]
  /** Stands for the whole set while it is contracted. */
  readonly base: number
  /** The vertices and bases of smaller sets that it was made from. */
  readonly parts: readonly number[]
  readonly inner: readonly OddSet[]
  dual: number
}

/** Vertices with equal costs and equal duals, so that one look at two groups settles all edges between them. */
interface Group {
  readonly kind: number
  readonly vertices: readonly number[]
  readonly bits: Bits
  /** The dual of each vertex, plus those of the sets around it. */
  potential: number
  /** The odd sets around it, outermost first. */
  sets: readonly OddSet[]
}

/** Which way a dual moves: up for an even vertex, down for an odd one. */
export type Direction = 1 | 0 | -1

const NO_SETS: readonly OddSet[] = []

/** Up to this many kinds, the costs between them are remembered. That takes 8 MB at most. */
const KINDS_REMEMBERED = 1000

function sharedDuals(some: readonly OddSet[], others: readonly OddSet[]): number {
  const depth = Math.min(some.length, others.length)
  let sum = 0
  for (let level = 0; level < depth && some[level] === others[level]; level++) sum += some[level]!.dual
  return sum
}

/**
 * The dual solution of a matching problem, starting from zero. An edge's *slack* is how much dearer
 * it is than the duals of its ends and of the sets that it leaves. An edge without slack is *tight*.
 */
export class Duals {
  private readonly graph: Graph
  private readonly cost: EdgeCost
  private readonly examples: readonly number[]
  private readonly costsByKind: (readonly number[] | undefined)[]
  /** The vertices of all groups. Edges to any others are left as they are. */
  private readonly covered: Bits
  private groups: Group[]

  constructor(graph: Graph, cost: EdgeCost, kinds: readonly (readonly number[])[]) {
    this.graph = graph
    this.cost = cost
    this.examples = kinds.map((vertices) => vertices[0]!)
    this.costsByKind = kinds.map(() => undefined)
    this.groups = kinds.map((vertices, kind) => this.group(kind, vertices, 0, NO_SETS))
    this.covered = noBits(graph.size)
    for (const { bits } of this.groups) addAll(this.covered, bits)
  }

  /** The steps that one look at all edges takes. */
  get effort(): number {
    return this.groups.length ** 2 + this.graph.rows.length
  }

  /** Writes the tight edges into `target`, which may be the graph itself. */
  keepTightEdges(target: Graph): void {
    const { graph, groups } = this
    if (target !== graph) target.rows.set(graph.rows)
    const loose = noBits(graph.size)
    for (const { kind, potential, sets, vertices } of groups) {
      const costs = this.costsFrom(kind)
      loose.set(this.covered)
      for (let index = 0; index < groups.length; index++) {
        const other = groups[index]!
        const slack = costs[other.kind]! - potential - other.potential
        // A set around both groups is in both potentials, though their edges do not leave it.
        if (slack > 0 || slack + 2 * sharedDuals(sets, other.sets) !== 0) continue
        if (other.vertices.length === 1) remove(loose, other.vertices[0]!)
        else removeAll(loose, other.bits)
      }
      target.removeFromRows(vertices, loose)
    }
  }

  /** Notes the new set around each vertex, if any, and splits groups whose vertices will move differently. */
  regroup(newSetAround: readonly (OddSet | null)[], directionOf: (node: number) => Direction): void {
    const keyOf = (vertex: number): number => newSetAround[vertex]?.base ?? directionOf(vertex) - 2
    const groups: Group[] = []
    for (const group of this.groups) {
      const { kind, vertices, potential, sets } = group
      const isWhole = sets.length > 0 || vertices.length === 1
      for (const part of isWhole ? [vertices] : splitBy(vertices, keyOf)) {
        const next = part.length === vertices.length ? group : this.group(kind, part, potential, sets)
        const set = newSetAround[part[0]!]
        if (set) next.sets = [set, ...sets]
        groups.push(next)
      }
    }
    this.groups = groups
  }

  /** Moves the vertices' duals as far as they can go, and returns how far. The caller moves those of the sets. */
  move(directionOf: (node: number) => Direction): number {
    const directions = this.groups.map(({ sets, vertices }) => directionOf(sets[0]?.base ?? vertices[0]!))
    const step = this.largestStep(directions)
    if (step === Infinity) throw new Error('The graph has no perfect matching')
    this.groups.forEach((group, index) => {
      group.potential += step * directions[index]!
    })
    return step
  }

  /** Forgets an outermost set whose dual is back at zero. */
  drop(set: OddSet): void {
    for (const group of this.groups) if (group.sets[0] === set) group.sets = group.sets.slice(1)
  }

  /** Any further, and the slack of an edge or the dual of an odd set would fall below zero. */
  private largestStep(directions: readonly Direction[]): number {
    const { groups } = this
    let step = Infinity
    for (let own = 0; own < groups.length; own++) {
      const { kind, potential, sets, vertices } = groups[own]!
      const outermost = sets[0]
      if (directions[own] === -1 && outermost) step = Math.min(step, outermost.dual)
      if (directions[own] !== 1) continue
      const costs = this.costsFrom(kind)
      const around = this.graph.neighbours(vertices)
      for (let index = 0; index < groups.length; index++) {
        const other = groups[index]!
        const speed = 1 + directions[index]!
        const slack = costs[other.kind]! - potential - other.potential
        if (speed === 0 || slack >= step * speed || (outermost && other.sets[0] === outermost)) continue
        const joined = other.vertices.length === 1 ? has(around, other.vertices[0]!) : overlap(around, other.bits)
        if (joined) step = slack / speed
      }
    }
    return step
  }

  private costsFrom(kind: number): readonly number[] {
    const { cost, examples } = this
    const a = examples[kind]!
    const costs = this.costsByKind[kind] ?? examples.map((b) => (a < b ? cost(a, b) : cost(b, a)))
    if (examples.length <= KINDS_REMEMBERED) this.costsByKind[kind] = costs
    return costs
  }

  private group(kind: number, vertices: readonly number[], potential: number, sets: readonly OddSet[]): Group {
    return { kind, vertices, bits: bitsOf(this.graph.size, vertices), potential, sets }
  }
}
