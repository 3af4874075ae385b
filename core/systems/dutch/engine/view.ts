import { bitsBetween, type Graph, PerfectMatchings } from '../../../matching'
import { remove } from '../../../matching/bits'
import { Matching } from '../../../matching/matching'
import { type Bracket, reachesBye } from './bracket'
import type { Completion } from './completion'
import type { DutchPlayer } from './players'

/**
 * How far below a bracket the search looks: not at all, at the next scoregroup, or at everyone who is left. Only
 * `field` is sure to give the answer. The shorter ones are quicker, and their answer is checked afterwards.
 */
export type Horizon = 'bracket' | 'next' | 'field'

/**
 * A bracket's candidate pairings, as the perfect matchings of a graph. Its vertices are, in this order: the players who
 * moved down (MDPs), the bracket's own players (residents), lower players as far as the horizon, and lastly the bye or
 * stand-ins. A stand-in is a made-up opponent who represents someone beyond the horizon.
 * A player of the bracket who is matched outside it floats down, and so does an MDP who is left out of the graph.
 */
export interface View {
  readonly horizon: Horizon
  readonly size: number
  /** The player at each vertex, up to the first that is not one. */
  readonly players: readonly DutchPlayer[]
  /** Where the MDPs, the bracket and the next scoregroup end. */
  readonly mdpsEnd: number
  readonly bracketEnd: number
  readonly nextEnd: number
  readonly candidates: PerfectMatchings
}

export const copyOf = (view: View): View => ({ ...view, candidates: view.candidates.copy() })

/** All that a short view needs to know of the round. */
type Surroundings = Pick<Completion, 'players' | 'graph' | 'byeScore'>

/** With more stand-ins than this, the answer of a short view often fails its check, and the work is wasted. */
const FEW_STAND_INS = 8

/** The MDPs and the ranks from the first resident's up to `end`. Two MDPs are never paired. */
function graphOf({ mdps, residents }: Bracket, completion: Surroundings, end: number, spare: number): Graph {
  const ranks = mdps.map(({ rank }) => rank)
  return completion.graph.excerpt(ranks, residents[0]!.rank, end, spare)
}

function viewOf(
  bracket: Bracket,
  horizon: Horizon,
  lower: readonly DutchPlayer[],
  graph: Graph,
  start: Matching,
): View | null {
  const candidates = PerfectMatchings.of(graph, start)
  const bracketEnd = bracket.mdps.length + bracket.residents.length
  return (
    candidates && {
      horizon,
      size: graph.size,
      players: bracket.mdps.concat(bracket.residents, lower),
      mdpsEnd: bracket.mdps.length,
      bracketEnd,
      nextEnd: bracketEnd + Math.min(bracket.next.length, lower.length),
      candidates,
    }
  )
}

/** Everybody still unpaired, and the bye. The search starts from the known way to finish the round. */
export function fieldView(bracket: Bracket, completion: Completion): View {
  const { mdps, residents } = bracket
  const first = residents[0]!.rank
  const graph = graphOf(bracket, completion, completion.graph.size, 0)
  const start = new Matching(graph.size)
  const vertexOf = (rank: number): number => rank - first + mdps.length
  for (let rank = first; rank < completion.graph.size; rank++) {
    const partner = completion.mate[rank]!
    if (partner > rank) start.link(vertexOf(rank), vertexOf(partner))
  }
  return viewOf(bracket, 'field', completion.players.slice(first + residents.length), graph, start)!
}

/**
 * The MDPs who can still be paired in a best candidate. `mate` pairs the highest scores first, which is the best that
 * C7 allows, so anyone with a lower score than the lowest paired there floats down whatever else happens.
 */
function contenders(mdps: readonly DutchPlayer[], { mate }: Matching): readonly DutchPlayer[] {
  const lowest = mdps.findLast((_, vertex) => mate[vertex]! >= 0)
  return lowest ? mdps.filter(({ score }) => score >= lowest.score) : []
}

/** The bye is the vertex after the last player. */
const mayTakeBye = ({ rank }: DutchPlayer, { graph, players }: Surroundings): boolean =>
  graph.joins(rank, players.length)

/**
 * The bracket, with or without the next scoregroup, as if anybody could be paired further down.
 * There are as many stand-ins as are left over when the bracket is paired as well as C6 and C7
 * allow, and then the next one with its downfloaters.
 */
export function shortView(bracket: Bracket, completion: Surroundings, horizon: Horizon): View | null {
  const lower = horizon === 'next' ? bracket.next : []
  const end = bracket.residents.at(-1)!.rank + 1 + lower.length
  const bracketEnd = bracket.mdps.length + bracket.residents.length
  const size = bracketEnd + lower.length
  let graph = graphOf(bracket, completion, end, size % 2)
  let start = new Matching(graph.size)
  let standIns = start.maximise(graph, bitsBetween(graph.size, 0, bracketEnd))
  if (horizon === 'next') {
    const nextBracket = bitsBetween(graph.size, 0, size)
    for (let vertex = 0; vertex < bracketEnd; vertex++) if (start.mate[vertex]! >= 0) remove(nextBracket, vertex)
    standIns = start.maximise(graph, nextBracket)
  }
  // Where the bracket decides who gets the bye, the bye is the only stand-in, so exactly one player may be left over.
  const decidesBye = horizon === 'bracket' && reachesBye(bracket.residents, completion.byeScore)
  if (decidesBye && standIns !== 1) return null
  const leftOversFloatDown = horizon === 'bracket' && !decidesBye
  if (leftOversFloatDown) {
    const mdps = contenders(bracket.mdps, start)
    if (mdps.length < bracket.mdps.length) return shortView({ ...bracket, mdps }, completion, horizon)
  }
  const fieldSize = size + completion.graph.size - end
  const savesLittle = size + standIns > fieldSize / 2
  if (standIns > FEW_STAND_INS && savesLittle) return null
  const needsMoreVertices = standIns > size % 2
  if (needsMoreVertices) {
    const { mate } = start
    graph = graphOf(bracket, completion, end, standIns)
    start = new Matching(graph.size)
    start.restore(mate)
  }
  const players = bracket.mdps.concat(bracket.residents)
  for (let standIn = size; standIn < graph.size; standIn++) {
    // With the next scoregroup in view, fewer players may float out of it than were counted, so stand-ins can meet too.
    const partnersEnd = horizon === 'next' ? standIn : size
    for (let vertex = 0; vertex < partnersEnd; vertex++) {
      if (!decidesBye || mayTakeBye(players[vertex]!, completion)) graph.connect(vertex, standIn)
    }
  }
  return viewOf(bracket, horizon, lower, graph, start)
}

/** Null when this horizon is of no use for the bracket. */
export function viewTo(horizon: Horizon, bracket: Bracket, completion: Completion): View | null {
  const { next, residents } = bracket
  if (horizon === 'field') return fieldView(bracket, completion)
  if (horizon === 'bracket') return next.length === 0 ? null : shortView(bracket, completion, horizon)
  const isWholeField = residents.at(-1)!.rank + 1 + next.length === completion.players.length
  const nextDecidesBye = reachesBye(next, completion.byeScore)
  return isWholeField || nextDecidesBye ? null : shortView(bracket, completion, horizon)
}
