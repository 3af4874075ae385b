import { bitsBetween, bitsOf, type Graph, PerfectMatchings, type TwoSidedMatchings } from '../../../matching'
import { Matching } from '../../../matching/matching'
import type { Work } from '../../../work'
import type { Bracket, RankedPair } from '../engine/bracket'
import { chooseExchange, leadsPair } from '../engine/exchange'
import type { DutchPlayer } from '../engine/players'
import { keepBest } from '../engine/quality'
import { pairMdps, remainderOf } from '../engine/sequence'
import type { View } from '../engine/view'
import { type Candidate, membersOf } from './study'

const NO_WISHES = { groups: [], kind: 0 }

/** A resident whom anybody can meet without a fault on any criterion. */
const blankLike = (resident: DutchPlayer): DutchPlayer => ({
  ...resident,
  preference: null,
  lastFloat: null,
  floatBeforeLast: null,
  strongWishes: NO_WISHES,
  weakWishes: NO_WISHES,
})

/** Who must be paired in the bracket, and who must leave it as well. */
interface Bound {
  readonly stays?: DutchPlayer
  readonly floats?: DutchPlayer | undefined
}

/**
 * Pairs one bracket with each of many residents left out in turn, as if anybody could be paired further down.
 *
 * Whoever is left out takes an empty seat that is added to the bracket. The engine's own search, with the seat open to
 * all of them, finds the best values on the criteria, then the opponents of the moved-down players, and then the
 * exchange. What is best for all together is also best for each one who can take the seat with it, and mostly hundreds
 * can. Only the transposition is left to find for each. The search is then repeated for those who remain.
 */
export class OneLeftOut {
  readonly #allowed: Graph
  readonly #bracket: Bracket
  readonly #members: readonly DutchPlayer[]
  readonly #bound: Bound
  /** The vertex of the empty seat. Stand-ins for any other downfloaters follow it. */
  readonly #seat: number
  /** The vertices of those for whom no search has been made yet. */
  readonly #waiting: Set<number>
  readonly #transpositions = new Map<number, TwoSidedMatchings>()
  /** The candidates that are best up to the exchange, for some who are waiting. */
  #best: View | null = null
  #countsInS1 = false

  /** `allowed` says who may meet whom in the whole field. */
  constructor(allowed: Graph, bracket: Bracket, leftOut: readonly DutchPlayer[], bound: Bound = {}) {
    this.#allowed = allowed
    this.#bracket = bracket
    this.#members = membersOf(bracket)
    this.#bound = bound
    this.#seat = this.#members.length
    this.#waiting = new Set(leftOut.map((player) => this.#vertexOf(player)))
  }

  /** Null if none is found. In the last bracket, where nobody else can float, that means that there is none. */
  *without(player: DutchPlayer): Work<Candidate | null> {
    const vertex = this.#vertexOf(player)
    while (this.#waiting.has(vertex)) yield* this.#search()
    const transpositions = this.#transpositions.get(vertex)
    if (!transpositions) return null
    const candidate = this.#candidateOf(transpositions.firstWith(this.#seat, vertex))
    yield transpositions.takeSteps()
    return candidate
  }

  #vertexOf({ rank }: DutchPlayer): number {
    const { mdps, residents } = this.#bracket
    return mdps.length + rank - residents[0]!.rank
  }

  #candidateOf(mate: readonly number[]): Candidate {
    const members = this.#members
    const pairs: RankedPair[] = []
    const downfloaters: DutchPlayer[] = []
    for (let vertex = 0; vertex < members.length; vertex++) {
      const partner = mate[vertex]!
      if (partner >= members.length) downfloaters.push(members[vertex]!)
      else if (partner > vertex) pairs.push([members[vertex]!, members[partner]!])
    }
    return { pairs, downfloaters }
  }

  /** Serves at least one of those who are waiting, or finds that none of them can be left out. */
  *#search(): Work<void> {
    const last = this.#best
    const servesMore = last && (yield* last.candidates.prefer(this.#seat, bitsOf(last.size, [...this.#waiting])))
    const best = servesMore ? last : yield* this.#bestForWaiting()
    this.#best = best
    if (!best) return this.#waiting.clear()
    const transpositions = yield* this.#afterExchange({ ...best, candidates: best.candidates.copy() })
    for (const vertex of transpositions.partnersOf(this.#seat)) {
      this.#waiting.delete(vertex)
      this.#transpositions.set(vertex, transpositions)
    }
    yield transpositions.takeSteps() + best.size ** 2 / 4
  }

  /** The bracket, the seat, and stand-ins who can take anybody's place. */
  #graphWith(standIns: number): Graph {
    const { mdps, residents } = this.#bracket
    const { stays, floats } = this.#bound
    const seat = this.#seat
    const ranks = mdps.map(({ rank }) => rank)
    const graph = this.#allowed.excerpt(ranks, residents[0]!.rank, residents.at(-1)!.rank + 1, 1 + standIns)
    for (const vertex of this.#waiting) graph.connect(vertex, seat)
    this.#members.forEach((player, vertex) => {
      if (player === floats) graph.confine(bitsOf(graph.size, [vertex]))
      if (player === stays) return
      for (let standIn = seat + 1; standIn < graph.size; standIn++) graph.connect(vertex, standIn)
    })
    return graph
  }

  *#bestForWaiting(): Work<View | null> {
    const { mdps, residents, next } = this.#bracket
    const seat = this.#seat
    const most = new Matching(seat + 1)
    const standIns = most.maximise(this.#graphWith(0), bitsBetween(seat + 1, 0, seat + 1))
    const size = seat + 1 + standIns
    const start = new Matching(size)
    start.restore(most.mate)
    const candidates = standIns > 0 && next.length === 0 ? null : PerfectMatchings.of(this.#graphWith(standIns), start)
    yield most.takeSteps() + size ** 2 / 4
    if (!candidates) return null
    const view: View = {
      horizon: 'bracket',
      size,
      players: [...this.#members, blankLike(residents[0]!)],
      mdpsEnd: mdps.length,
      bracketEnd: seat + 1,
      nextEnd: seat + 1,
      candidates,
    }
    // C9 judges only a single downfloater, who is then the one left out, so the score of the bye is of no account.
    yield* keepBest(view, this.#bracket, null, true)
    yield* pairMdps(view)
    return view
  }

  /**
   * Whether the player left out is counted in S1 or in S2 does not change the order of the exchanges without them. It
   * does decide who can share one: those who would end up in that subgroup anyway. So the searches take turns.
   */
  *#afterExchange(withSeat: View): Work<TwoSidedMatchings> {
    const withoutSeat = { ...withSeat, bracketEnd: this.#seat }
    const { s1, s2 } = remainderOf(withoutSeat)
    const countsInS1 = this.#countsInS1 && s1.length > 0
    this.#countsInS1 = !this.#countsInS1
    const view = countsInS1 ? withSeat : withoutSeat
    if (s1.length > 0) yield* chooseExchange(view, { s1, s2: countsInS1 ? [...s2, this.#seat] : s2 }, true)
    const choosers = Array.from({ length: view.size }, (_, vertex) => vertex).filter(
      (vertex) => vertex >= view.bracketEnd || leadsPair(view, vertex),
    )
    return view.candidates.twoSided(bitsOf(view.size, choosers))
  }
}
