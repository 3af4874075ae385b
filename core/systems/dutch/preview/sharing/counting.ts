import { type Graph, NONE } from '../../../../matching'
import type { Points } from '../../../../model/points'
import type { Work } from '../../../../work'
import { boundColour } from '../../engine/absolute'
import { type Bracket, factsOf, type RankedPair, reachesBye } from '../../engine/bracket'
import type { Candidate } from '../../engine/pair'
import type { DutchPlayer } from '../../engine/players'
import { colourFaults, type Faults, faultsIn, fewestColourFaults, KINDS, kindOf } from './faults'

export interface Bye {
  /** Null in an even field. */
  readonly score: Points | null
  mayGoTo(player: DutchPlayer): boolean
}

/** The search gives up after taking back this many pairs. The engine is then the quicker way. */
const MOST_RETREATS = 300

const STEPS_PER_PLAYER = 20
const STEPS_PER_LOOK = 2

/** A bracket's residents, of whom those not yet paired are counted by kind. Each goes by their place in the list. */
class Search {
  looks = 0
  private readonly residents: readonly DutchPlayer[]
  private readonly allowed: Graph
  private readonly faults: Faults
  private readonly kinds: readonly number[]
  private readonly unpaired = new Int32Array(KINDS)
  /** The fewest faults of a downfloater of each kind. */
  private readonly floatFaults = new Float64Array(KINDS).fill(Infinity)
  /** 1 for each resident who floats with that few faults, as the downfloater of a best candidate must. */
  private readonly mayFloat: readonly number[]
  /** How many of those are still available, by kind. Null where nobody floats. */
  private readonly floaters: Int32Array | null

  constructor(residents: readonly DutchPlayer[], allowed: Graph, faults: Faults, asDownfloaters: number[] | null) {
    this.residents = residents
    this.allowed = allowed
    this.faults = faults
    const { floatFaults } = this
    const kinds = (this.kinds = residents.map(kindOf))
    asDownfloaters?.forEach((own, at) => {
      if (own < floatFaults[kinds[at]!]!) floatFaults[kinds[at]!] = own
    })
    this.mayFloat = kinds.map((kind, at) => (asDownfloaters?.[at] === floatFaults[kind] ? 1 : 0))
    this.floaters = asDownfloaters && new Int32Array(KINDS)
    for (let at = 0; at < kinds.length; at++) this.count(at, 1)
  }

  /** A lower bound on the faults of those not yet paired. */
  bound(): number {
    const { unpaired, floaters, floatFaults } = this
    if (!floaters) return fewestColourFaults(unpaired)
    let least = Infinity
    for (let kind = 0; kind < KINDS; kind++) {
      if (floaters[kind] === 0 || unpaired[kind] === 0) continue
      unpaired[kind]!--
      least = Math.min(least, floatFaults[kind]! + fewestColourFaults(unpaired))
      unpaired[kind]!++
    }
    return least
  }

  /** Takes out the first opponent with whom the whole bracket's bound is lowest. `NONE` if that bound cannot be met. */
  takeOpponentOf(mdp: DutchPlayer): number {
    const { residents, kinds, unpaired } = this
    // The opponent still counts as a possible downfloater here. Without them a dearer one might float, and be the best.
    const boundsWithout = Array.from(unpaired, (_, kind) => {
      unpaired[kind]!--
      const bound = this.bound()
      unpaired[kind]!++
      return bound
    })
    let [first, least] = [NONE, Infinity]
    for (let at = 0; at < residents.length; at++) {
      const rest = boundsWithout[kinds[at]!]!
      const colours = colourFaults(kindOf(mdp), kinds[at]!)
      if ((colours < Infinity && rest + colours >= least) || !this.mayMeet(mdp, residents[at]!)) continue
      const total = rest + this.faults.ofPair(mdp, residents[at]!)
      if (total < least) [first, least] = [at, total]
    }
    if (first === NONE) return NONE
    this.count(first, -1)
    return this.bound() === boundsWithout[kinds[first]!] ? first : NONE
  }

  /** The first transposition that meets the bound, as S2 in its new order; null if none was found. */
  transpose(s1: readonly number[], s2: readonly number[], hasWishes: boolean): number[] | null {
    const { kinds } = this
    let allowance = this.bound()
    if (allowance === Infinity) return null
    // Without an exchange, nobody of S1 floats.
    for (const at of s1) if (this.floaters) this.floaters[kinds[at]!]! -= this.mayFloat[at]!
    // `order` has the opponents so far and then the rest of S2 by rank. `origins` says where each was taken from.
    const order = [...s2]
    const origins: number[] = []
    let [retreats, from] = [0, 0]
    while (origins.length < s1.length) {
      const pair = origins.length
      this.unpaired[kinds[s1[pair]!]!]!--
      const origin = this.firstFitting(s1[pair]!, order, from, allowance, hasWishes)
      if (origin !== NONE) {
        move(order, origin, pair)
        this.count(order[pair]!, -1)
        allowance -= colourFaults(kinds[s1[pair]!]!, kinds[order[pair]!]!)
        origins.push(origin)
        from = pair + 1
        continue
      }
      if (pair === 0 || ++retreats > MOST_RETREATS) return null
      const [higher, lower, lastOrigin] = [s1[pair - 1]!, order[pair - 1]!, origins.pop()!]
      this.unpaired[kinds[s1[pair]!]!]!++
      this.unpaired[kinds[higher]!]!++
      this.count(lower, 1)
      allowance += colourFaults(kinds[higher]!, kinds[lower]!)
      move(order, pair - 1, lastOrigin)
      from = lastOrigin + 1
    }
    return this.bound() === allowance ? order : null
  }

  /** The first place in `order`, from this one on, with an opponent after whom the bound can still be met. */
  private firstFitting(own: number, order: number[], from: number, allowance: number, hasWishes: boolean): number {
    const { residents, kinds, mayFloat, allowed } = this
    const higher = residents[own]!
    let tooDear = 0
    for (let place = from; place < order.length; place++) {
      this.looks++
      const other = order[place]!
      const sort = 1 << (2 * kinds[other]! + mayFloat[other]!)
      if ((tooDear & sort) !== 0) continue
      const colours = colourFaults(kinds[own]!, kinds[other]!)
      const lower = residents[other]!
      if (colours > allowance || colours + this.boundWithout(other) > allowance) tooDear |= sort
      else if (allowed.joins(higher.index, lower.index)) {
        if (!hasWishes || this.faults.ofPair(higher, lower) === colours) return place
      }
    }
    return NONE
  }

  private mayMeet(one: DutchPlayer, other: DutchPlayer): boolean {
    const bound = boundColour(one)
    return this.allowed.joins(one.index, other.index) && (bound === null || bound !== boundColour(other))
  }

  private boundWithout(at: number): number {
    this.count(at, -1)
    const bound = this.bound()
    this.count(at, 1)
    return bound
  }

  private count(at: number, change: number): void {
    const kind = this.kinds[at]!
    this.unpaired[kind]! += change
    if (this.floaters) this.floaters[kind]! += change * this.mayFloat[at]!
  }
}

function move(list: number[], from: number, to: number): void {
  const item = list[from]!
  for (let at = from; at > to; at--) list[at] = list[at - 1]!
  for (let at = from; at < to; at++) list[at] = list[at + 1]!
  list[to] = item
}

/**
 * The winner of a bracket taken alone, found by counting; null where counting does not settle it. It serves the usual
 * bracket: at most one MDP, who is paired, at most one downfloater, and no exchange. Nothing does better on C6 and C7.
 *
 * Counting the colours wanted gives a lower bound on all other faults, exchanges included. The search goes through the
 * candidates in the order of Article 4, and skips only those that cannot meet the bound. So the first that meets it is
 * a best candidate, and the earliest. It tries only the MDP's first possible opponent, because an exchange with that
 * opponent would come before any candidate with the next.
 *
 * `allowed` joins the indices of those whom C1 and the organiser's rules let meet.
 */
export function* winnerByCounting(bracket: Bracket, allowed: Graph, bye: Bye): Work<Candidate | null> {
  const { mdps, residents } = bracket
  const downfloaters = (mdps.length + residents.length) % 2
  const facts = factsOf(bracket, downfloaters, bye.score)
  if (mdps.length > 1 || reachesBye(residents, bye.score) !== facts.decidesBye) return null
  const faults = faultsIn(facts)
  const asDownfloater = (player: DutchPlayer): number =>
    facts.decidesBye && !bye.mayGoTo(player) ? Infinity : faults.ofDownfloater(player)
  const search = new Search(residents, allowed, faults, downfloaters > 0 ? residents.map(asDownfloater) : null)

  const opponent = mdps[0] ? search.takeOpponentOf(mdps[0]) : NONE
  if (mdps[0] && opponent === NONE) return null
  const remainder = residents.map((_, at) => at).filter((at) => at !== opponent)
  const s1 = remainder.slice(0, remainder.length >> 1)
  const s2 = search.transpose(s1, remainder.slice(s1.length), facts.hasWishes)
  yield STEPS_PER_PLAYER * residents.length + STEPS_PER_LOOK * search.looks
  if (!s2) return null

  const pairs = s1.map((at, pair): RankedPair => [residents[at]!, residents[s2[pair]!]!])
  if (mdps[0]) pairs.unshift([mdps[0], residents[opponent]!])
  return { pairs, downfloaters: s2.slice(s1.length).map((at) => residents[at]!), nextPairs: [] }
}
