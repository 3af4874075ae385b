import { add, addAll, type Bits, bitsOf, noBits, overlap } from './bits'
import type { Graph } from './graph'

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
export interface Group {
  readonly vertices: readonly number[]
  readonly bits: Bits
  /** The dual of each vertex, plus those of the sets around it. */
  potential: number
  /** The odd sets around it, outermost first. */
  sets: readonly OddSet[]
}

export function groupOf(size: number, vertices: readonly number[], from?: Group): Group {
  return { vertices, bits: bitsOf(size, vertices), potential: from?.potential ?? 0, sets: from?.sets ?? [] }
}

/** How much dearer the edges between two groups are than the duals allow for. An edge without slack is *tight*. */
export function slack(cost: EdgeCost, some: Group, others: Group): number {
  const a = some.vertices[0]!
  const b = others.vertices[0]!
  let value = (a < b ? cost(a, b) : cost(b, a)) - some.potential - others.potential
  const depth = Math.min(some.sets.length, others.sets.length)
  for (let level = 0; level < depth && some.sets[level] === others.sets[level]; level++) {
    value += 2 * some.sets[level]!.dual
  }
  return value
}

/** Writes the tight edges of `graph` into `target`, which may be the same graph. */
export function keepTightEdges(graph: Graph, cost: EdgeCost, groups: readonly Group[], target: Graph): void {
  const tight = noBits(graph.size)
  for (const group of groups) {
    for (let word = 0; word < tight.length; word++) tight[word] = 0
    for (const other of groups) {
      if (slack(cost, group, other) !== 0) continue
      if (other.vertices.length === 1) add(tight, other.vertices[0]!)
      else addAll(tight, other.bits)
    }
    for (const vertex of group.vertices) target.copyRow(vertex, graph, tight)
  }
}

/** Which way a group's dual moves: up for even vertices, down for odd ones. */
export type Direction = 1 | 0 | -1

/** How far the duals can move before an edge's slack, or the dual of an odd set, would fall below zero. */
export function largestStep(
  graph: Graph,
  cost: EdgeCost,
  groups: readonly Group[],
  directions: readonly Direction[],
): number {
  let step = Infinity
  groups.forEach((group, index) => {
    const outermost = group.sets[0]
    if (directions[index] === -1 && outermost) step = Math.min(step, outermost.dual)
    if (directions[index] !== 1) return
    const around = graph.neighbours(group.vertices)
    groups.forEach((other, otherIndex) => {
      const speed = 1 + directions[otherIndex]!
      if (speed === 0 || (outermost && other.sets[0] === outermost)) return
      const room = slack(cost, group, other) / speed
      if (room < step && overlap(around, other.bits)) step = room
    })
  })
  return step
}
