import { bitsOf, type TwoSidedMatchings } from '../../../matching'
import type { Work } from '../../../work'
import type { Bracket } from '../engine/bracket'
import { chooseExchange, leadsPair } from '../engine/exchange'
import type { DutchPlayer } from '../engine/players'
import { keepBest } from '../engine/quality'
import { mdpsIn, pairMdps, remainderOf } from '../engine/sequence'
import { copyOf, type View } from '../engine/view'
import { Endings, type Mates } from './endings'
import type { Seating } from './seating'
import { type Candidate, candidateOf, membersOf } from './study'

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

/**
 * Pairs one bracket with each of many members left out in turn, as far as a `Seating` knows the lower ones.
 *
 * Whoever is left out takes an empty seat that is added to the bracket. The engine's own search, with the seat open to
 * all of them, finds the best values on the criteria, then the opponents of the moved-down players, and then the
 * exchange. What is best for all together is also best for each one who can take the seat with it, and mostly hundreds
 * can. Only the transposition is left to find for each. The search is then repeated for those who remain.
 *
 * A moved-down player, or one whom a moved-down player would take, shares the values but not the opponents. Each of
 * those has a search of their own from there on, which mostly soon runs into one of the `Endings` of the others.
 */
export class OneLeftOut {
  readonly #seating: Seating
  readonly #bracket: Bracket
  readonly #members: readonly DutchPlayer[]
  /** The vertex of the empty seat. Stand-ins for any other downfloaters follow it. */
  readonly #seat: number
  /** The vertices of those for whom no search has been made yet. */
  readonly #waiting: Set<number>
  readonly #transpositions = new Map<number, TwoSidedMatchings>()
  /** The vertices of those who need a search of their own. */
  readonly #loners: Set<number>
  readonly #ofLoners = new Map<number, Mates>()
  /** The candidates that are best on the criteria, for some who are waiting. */
  #best: View | null = null
  /** Those of them in which the moved-down players have their first opponents. */
  #earliest: View | null = null
  #endings: Endings | null = null
  #countsInS1 = false

  constructor(seating: Seating, bracket: Bracket, leftOut: readonly DutchPlayer[]) {
    this.#seating = seating
    this.#bracket = bracket
    this.#members = membersOf(bracket)
    this.#seat = this.#members.length
    this.#waiting = new Set(leftOut.map((player) => this.#vertexOf(player)))
    this.#loners = new Set(bracket.mdps.keys())
  }

  /** Null if the seating has no way. In the last bracket, where nobody else can float, there is then no pairing. */
  *without(player: DutchPlayer): Work<Candidate | null> {
    const vertex = this.#vertexOf(player)
    while (this.#waiting.has(vertex)) yield* this.#search()
    const own = this.#ofLoners.get(vertex)
    if (own) return candidateOf(this.#members, own)
    const transpositions = this.#transpositions.get(vertex)
    if (!transpositions) return null
    const candidate = candidateOf(this.#members, transpositions.firstWith(this.#seat, vertex))
    yield transpositions.takeSteps()
    return candidate
  }

  #vertexOf(player: DutchPlayer): number {
    const { mdps, residents } = this.#bracket
    const place = player.rank - residents[0]!.rank
    return place < 0 ? mdps.indexOf(player) : mdps.length + place
  }

  /** Serves at least one of those who are waiting, or finds that none of them can be left out. */
  *#search(): Work<void> {
    if (!(yield* this.#servesMore(this.#earliest))) {
      this.#earliest = null
      if (!(yield* this.#servesMore(this.#best))) this.#best = yield* this.#bestForWaiting()
      if (!this.#best) return this.#waiting.clear()
      if (this.#loners.has(this.#best.candidates.mate[this.#seat]!)) return yield* this.#searchAlone(this.#best)
      this.#earliest = copyOf(this.#best)
      yield* pairMdps(this.#earliest)
      const { mate } = this.#earliest.candidates
      this.#best.candidates.takeExample(mate)
      for (const mdp of mdpsIn(this.#best)) this.#loners.add(mate[mdp]!)
    }
    const best = this.#earliest!
    const transpositions = yield* this.#afterExchange(copyOf(best))
    for (const vertex of transpositions.partnersOf(this.#seat)) {
      this.#waiting.delete(vertex)
      this.#transpositions.set(vertex, transpositions)
    }
    yield transpositions.takeSteps() + best.size ** 2 / 4
  }

  /** Serves the one who has the seat in the example. */
  *#searchAlone(best: View): Work<void> {
    const seat = this.#seat
    const vertex = best.candidates.mate[seat]!
    this.#endings ??= new Endings({ ...best, bracketEnd: seat })
    this.#ofLoners.set(vertex, yield* this.#endings.earliest(mdpsIn(best), [vertex, seat]))
    this.#waiting.delete(vertex)
  }

  /** Keeps the view's candidates that seat somebody who is waiting, if it has any. */
  *#servesMore(view: View | null): Work<boolean> {
    // A moved-down player who took the seat has been settled in it.
    if (!view || (view === this.#earliest && view.candidates.mate[this.#seat]! < view.mdpsEnd)) return false
    return yield* view.candidates.prefer(this.#seat, bitsOf(view.size, [...this.#waiting]))
  }

  *#bestForWaiting(): Work<View | null> {
    const { mdps, residents } = this.#bracket
    const seat = this.#seat
    const candidates = yield* this.#seating([...this.#waiting])
    if (!candidates) return null
    this.#endings = null
    const view: View = {
      horizon: 'bracket',
      size: candidates.mate.length,
      players: [...this.#members, blankLike(residents[0]!)],
      mdpsEnd: mdps.length,
      bracketEnd: seat + 1,
      nextEnd: seat + 1,
      candidates,
    }
    // C9 judges only a single downfloater, who is then the one left out, so the score of the bye is of no account.
    yield* keepBest(view, this.#bracket, null, true)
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
    if (s1.length > 0) yield* chooseExchange(view, { s1, s2: countsInS1 ? [...s2, this.#seat] : s2 })
    const choosers = Array.from({ length: view.size }, (_, vertex) => vertex).filter(
      (vertex) => vertex >= view.bracketEnd || leadsPair(view, vertex),
    )
    return view.candidates.twoSided(bitsOf(view.size, choosers))
  }
}
