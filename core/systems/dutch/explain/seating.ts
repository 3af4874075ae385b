import { bitsBetween, bitsOf, Graph, PerfectMatchings } from '../../../matching'
import { verticesOf } from '../../../matching/bits'
import { Matching } from '../../../matching/matching'
import type { Points } from '../../../model/points'
import type { Work } from '../../../work'
import type { Bracket } from '../engine/bracket'
import { FLOAT_CRITERIA } from '../engine/criteria'
import type { DutchPlayer } from '../engine/players'
import { keepBest } from '../engine/quality'
import type { View } from '../engine/view'
import { membersOf } from './study'

/**
 * Ways to pair a bracket in which one of the `waiting` vertices takes an empty seat. The vertices are the bracket's
 * members, the seat, and a stand-in for each other downfloater. Null if there is no way.
 */
export type Seating = (waiting: readonly number[]) => Work<PerfectMatchings | null>

/** Who must be paired in the bracket, and who must leave it as well. */
interface Bound {
  readonly stays?: DutchPlayer
  readonly floats?: DutchPlayer | undefined
}

/** With the fewest downfloaters, as if anybody could be paired further down. `allowed` is for the whole field. */
export function looseSeating(allowed: Graph, bracket: Bracket, { stays, floats }: Bound = {}): Seating {
  const { mdps, residents, next } = bracket
  const members = membersOf(bracket)
  const seat = members.length
  function graphWith(waiting: readonly number[], standIns: number): Graph {
    const ranks = mdps.map(({ rank }) => rank)
    const graph = allowed.excerpt(ranks, residents[0]!.rank, residents.at(-1)!.rank + 1, 1 + standIns)
    for (const vertex of waiting) graph.connect(vertex, seat)
    members.forEach((player, vertex) => {
      if (player === floats) graph.confine(bitsOf(graph.size, [vertex]))
      if (player === stays) return
      for (let standIn = seat + 1; standIn < graph.size; standIn++) graph.connect(vertex, standIn)
    })
    return graph
  }
  return function* (waiting) {
    const most = new Matching(seat + 1)
    const standIns = most.maximise(graphWith(waiting, 0), bitsBetween(seat + 1, 0, seat + 1))
    const start = new Matching(seat + 1 + standIns)
    start.restore(most.mate)
    yield most.takeSteps() + start.mate.length ** 2 / 4
    return standIns > 0 && next.length === 0 ? null : PerfectMatchings.of(graphWith(waiting, standIns), start)
  }
}

/** All that a float question asks of the players below its bracket. */
export interface Surroundings {
  /** Who may meet whom in the whole field. */
  readonly allowed: Graph
  readonly lower: readonly DutchPlayer[]
  /** Who may get the bye. Null in an even field. */
  readonly takers: ReadonlySet<DutchPlayer> | null
  readonly stays: DutchPlayer
}

/** The scores of those whom a bracket leaves over, and of those whom the next one does: all that C6 to C8 judge. */
export type FloatScores = readonly [readonly Points[], readonly Points[]]

/** The vertices are the members, the seat, the proxy, the lower players and any bye. */
function graphWithProxy(
  bracket: Bracket,
  { allowed, lower, takers, stays }: Surroundings,
  leftOut: readonly DutchPlayer[],
): Graph {
  const members = membersOf(bracket)
  const seat = members.length
  const proxy = seat + 1
  const bye = proxy + 1 + lower.length
  const first = bracket.residents[0]!.rank
  const ranks = bracket.mdps.map(({ rank }) => rank)
  const players = allowed.excerpt(ranks, first, lower.at(-1)!.rank + 1, takers ? 1 : 0)
  const graph = players.withGap(seat, 2)
  const vertices = new Map(members.map((player, vertex) => [player, vertex]))
  for (const [place, player] of lower.entries()) vertices.set(player, proxy + 1 + place)
  for (const taker of takers ?? []) graph.connect(vertices.get(taker)!, bye)
  const below = bitsBetween(graph.size, proxy + 1, graph.size)
  graph.separate(bitsOf(graph.size, [vertices.get(stays)!]), below)
  const waiting = leftOut.map((player) => vertices.get(player)!)
  for (const vertex of verticesOf(graph.neighbours(waiting))) if (vertex > proxy) graph.connect(proxy, vertex)
  for (const vertex of waiting) graph.connect(vertex, seat)
  return graph
}

function floatScoresIn({ players, candidates, bracketEnd, nextEnd }: View): FloatScores {
  const leaving = (end: number): Points[] =>
    players
      .filter((_, vertex) => vertex < end && candidates.mate[vertex]! >= end)
      .map(({ score }) => score)
      .sort((a, b) => b - a)
  return [leaving(bracketEnd), leaving(nextEnd)]
}

/**
 * For a bracket that must send players down for the sake of the lower ones. Whoever is `leftOut`, all on one score,
 * takes the seat, and a proxy floats for them who may meet anybody that one of them may. So none of them can do better
 * on C6 to C8 than the `best` of the whole field with that proxy, and the seating has every pairing that does as well.
 * If the seating's winner really reaches `best`, it is therefore the true winner.
 */
export function* crowdedSeating(
  bracket: Bracket,
  surroundings: Surroundings,
  leftOut: readonly DutchPlayer[],
): Work<{ seating: Seating; best: FloatScores } | null> {
  const members = membersOf(bracket)
  const seat = members.length
  const field = graphWithProxy(bracket, surroundings, leftOut)
  const candidates = PerfectMatchings.of(field)
  yield field.size ** 2 / 2
  if (!candidates) return null
  const view: View = {
    horizon: 'field',
    size: field.size,
    players: [...members, leftOut[0]!, leftOut[0]!, ...surroundings.lower],
    mdpsEnd: bracket.mdps.length,
    bracketEnd: seat + 2,
    nextEnd: seat + 2 + bracket.next.length,
    candidates,
  }
  yield* keepBest(view, bracket, null, true, FLOAT_CRITERIA)
  const best = floatScoresIn(view)
  // The search has cut the graph down to the pairs that a best candidate may have.
  const graph = field.excerpt([], 0, seat + 1, best[0].length - 1)
  const below = bitsBetween(field.size, view.bracketEnd, field.size)
  for (let vertex = 0; vertex < seat; vertex++) {
    if (!candidates.mayPair(vertex, below)) continue
    for (let standIn = seat + 1; standIn < graph.size; standIn++) graph.connect(vertex, standIn)
  }
  function* seating(waiting: readonly number[]): Work<PerfectMatchings | null> {
    const narrowed = graph.copy()
    for (let vertex = 0; vertex < seat; vertex++) if (!waiting.includes(vertex)) narrowed.disconnect(vertex, seat)
    yield graph.size ** 2 / 4
    return PerfectMatchings.of(narrowed)
  }
  return { seating, best }
}
