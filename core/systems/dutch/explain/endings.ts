import { type Bits, bitsOf } from '../../../matching'
import { add, has } from '../../../matching/bits'
import type { Work } from '../../../work'
import { chooseMdps, pairRemainder, remainderOf } from '../engine/sequence'
import { type View } from '../engine/view'

/** Looking up where a search stands costs about as much as pairing this many moved-down players. */
const TURNS_PER_LOOK = 8

/** Each vertex's partner. */
export type Mates = readonly number[]

/**
 * Takes the earliest of one set of best candidates many times over, each time with another player set aside or with the
 * moved-down players in another order. How the sequence goes on depends on who is still unpaired, and not on how the
 * others were paired. So a search that leaves the same players as an earlier one ends as that one did.
 */
export class Endings {
  readonly #best: View
  /** The copy that each search narrows. */
  readonly #view: View
  readonly #afterMdps = new Map<string, Mates>()
  readonly #afterRemainder = new Map<string, Mates>()

  /** Several may have the same `spare` to work in, if their searches do not overlap. */
  constructor(best: View, spare = best.candidates.copy()) {
    this.#best = best
    this.#view = { ...best, candidates: spare }
  }

  /**
   * `order` has the vertices of the moved-down players by rank. Only candidates that pair the two `aside` count, and
   * the present example must be one of them.
   */
  *earliest(order: readonly number[], aside: readonly number[] = []): Work<Mates> {
    const view = this.#view
    const gone = bitsOf(view.size, aside)
    view.candidates.resetTo(this.#best.candidates)
    view.candidates.holdTo(aside, gone)
    yield* this.#pairMdps(yield* chooseMdps(view, order), gone)
    yield* this.#pairRemainder(gone)
    const mates = view.candidates.mate.slice()
    // The next search mostly begins as this one did.
    this.#best.candidates.takeExample(mates)
    yield view.size ** 2 / 16
    return mates
  }

  /** Adds these moved-down players and their opponents to those who are `gone`. */
  *#pairMdps(turns: readonly number[], gone: Bits): Work<void> {
    const { candidates } = this.#view
    const order = String.fromCharCode(...turns)
    const passed: string[] = []
    let known: Mates | undefined
    for (let turn = 0; turn < turns.length; turn++) {
      if (!known && (turns.length - turn) % TURNS_PER_LOOK === 0) {
        const key = `${gone.join()} ${order.slice(turn)}`
        known = this.#afterMdps.get(key)
        if (known) this.#endAs(known, gone)
        else passed.push(key)
      }
      const mdp = turns[turn]!
      if (known) candidates.settle(mdp)
      else yield* candidates.settleFirst(mdp)
      add(gone, mdp)
      add(gone, candidates.mate[mdp]!)
    }
    const mates = candidates.mate.slice()
    for (const key of passed) this.#afterMdps.set(key, mates)
  }

  *#pairRemainder(gone: Bits): Work<void> {
    const view = this.#view
    const remainder = remainderOf(view)
    // A resident who is set aside keeps a number in the bracket, and exchanges are ordered by those numbers.
    const place = remainder.s1.concat(remainder.s2).findIndex((vertex) => has(gone, vertex))
    const key = `${place} ${gone.join()}`
    const known = this.#afterRemainder.get(key)
    if (known) return this.#endAs(known, gone)
    yield* pairRemainder(view, remainder)
    this.#afterRemainder.set(key, view.candidates.mate.slice())
  }

  /** Pairs everyone who is not `gone` as an earlier search did. */
  #endAs(earlier: Mates, gone: Bits): void {
    const { candidates } = this.#view
    candidates.takeExample(candidates.mate.map((partner, vertex) => (has(gone, vertex) ? partner : earlier[vertex]!)))
  }
}
