import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import { expect, test } from 'vitest'
import { bitsBetween, cheapestPerfectMatching, Graph, NONE, PerfectMatchings } from '../../../core/matching'
import { Matching } from '../../../core/matching/matching'
import { finish } from '../../../core/work'

/** Every matching, with those that give small vertices small partners first. */
function* matchings(graph, leaveSingles, mate = Array.from({ length: graph.size })) {
  const vertex = mate.indexOf(undefined)
  if (vertex < 0) return yield mate
  for (let other = vertex + 1; other < graph.size; other++) {
    if (mate[other] !== undefined || !graph.joins(vertex, other)) continue
    yield* matchings(graph, leaveSingles, mate.with(vertex, other).with(other, vertex))
  }
  if (leaveSingles) yield* matchings(graph, leaveSingles, mate.with(vertex, NONE))
}

function maximumMatching(graph) {
  const matching = new Matching(graph.size)
  matching.maximise(graph, bitsBetween(graph.size, 0, graph.size))
  return matching.mate
}

const singles = (mate) => mate.filter((partner) => partner === NONE).length
const total = (mate, cost) => mate.reduce((sum, b, a) => (a < b ? sum + cost.of(a, b) : sum), 0)

function dice(seed) {
  const generator = xoroshiro128plus(seed)
  return (sides) => uniformInt(generator, 0, sides - 1)
}

test('a path through an odd cycle is found', () => {
  const edges = ['0-1', '1-2', '2-3', '3-4', '0-4', '1-5']
  const graph = Graph.of(6, (a, b) => edges.includes(`${a}-${b}`))
  expect(maximumMatching(graph)).toEqual([4, 5, 3, 2, 0, 1])
})

test('a maximum matching is as large as any, on random graphs', () => {
  const roll = dice(1)
  for (let run = 0; run < 400; run++) {
    const density = 15 + roll(30)
    const graph = Graph.of(1 + roll(12), () => roll(100) < density)
    const mate = maximumMatching(graph)
    expect(mate.every((b, a) => b === NONE || (mate[b] === a && graph.joins(a, b)))).toBe(true)
    expect(singles(mate)).toBe(Math.min(...[...matchings(graph, true)].map(singles)))
  }
})

test('the cheapest perfect matching is the first of the best, on random graphs with several costs', () => {
  const roll = dice(2)
  for (let run = 0; run < 1500; run++) {
    const size = 2 + 2 * roll(6)
    const density = 30 + roll(size > 10 ? 30 : 70)
    const graph = Graph.of(size, () => roll(100) < density)
    const costs = Array.from({ length: roll(4) }, () => {
      const kinds = Array.from({ length: size }, (_, vertex) => (run % 2 ? vertex : roll(4)))
      const range = [2, 2, 3, 50][roll(4)]
      const table = Array.from({ length: 144 }, () => roll(range))
      const of = (a, b) => table[12 * Math.min(kinds[a], kinds[b]) + Math.max(kinds[a], kinds[b])]
      return { of, kindOf: (vertex) => kinds[vertex] }
    })
    let best = [...matchings(graph, false)]
    for (const cost of costs) {
      const least = Math.min(...best.map((mate) => total(mate, cost)))
      best = best.filter((mate) => total(mate, cost) === least)
    }
    expect(finish(cheapestPerfectMatching(graph, costs)), `run ${run}`).toEqual(best[0] ?? null)
  }
})

test('a gap in a graph moves the later vertices up and changes no edge', () => {
  const roll = dice(3)
  for (let run = 0; run < 100; run++) {
    const graph = Graph.of(1 + roll(100), () => roll(2) === 0)
    const [at, count] = [roll(graph.size + 1), roll(4)]
    const isOld = (vertex) => vertex < at || vertex >= at + count
    const old = (vertex) => (vertex < at ? vertex : vertex - count)
    const expected = Graph.of(graph.size + count, (a, b) => isOld(a) && isOld(b) && graph.joins(old(a), old(b)))
    expect(graph.withGap(at, count), `run ${run}`).toEqual(expected)
  }
})

test('settling a pair counts the steps of making room for it', () => {
  const start = new Matching(4)
  start.restore([3, 2, 1, 0])
  const matchings = PerfectMatchings.of(Graph.complete(4), start)
  start.takeSteps()
  const [steps] = [...matchings.settleFirst(0)]
  expect(matchings.mate).toEqual([1, 0, 3, 2])
  expect(steps).toBeGreaterThan(0)
})
