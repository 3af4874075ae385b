import { bitsOf, type Graph } from '../../../matching'
import type { Work } from '../../../work'
import { boundColour } from '../engine/absolute'
import type { Bracket, RankedPair } from '../engine/bracket'
import { Completion } from '../engine/completion'
import { pairBracket } from '../engine/pair'
import type { DutchPlayer } from '../engine/players'
import { AnyPlace } from './any-place'
import { groupsWithBoth } from './obstacles'
import type { Surroundings } from './seating'
import type { Candidate, PairedBracket, Study } from './study'
import { SET_UP_STEPS, type Trial } from './trial'

/** What is taken into account of a floater, besides their score, their colour due and their claim to the bye. */
export interface Known {
  /** Earlier downfloats and missed games, which count only if they float on. */
  readonly record: boolean
  /** Former opponents, as indices in the input. */
  readonly met: readonly number[]
  /** Rules and wishes, as indices in the input's `apart`. */
  readonly groups: readonly number[]
}

export const NOTHING_KNOWN: Known = { record: false, met: [], groups: [] }

/** No player's wishes are of this kind. */
const OWN_KIND = 2 ** 24

/** Among more moved-down players than this, floaters who are alike stand in many different places. */
const MANY_MDPS = 8

/** A Worker has 128 MB, so searches that take more than this are forgotten, and made again if need be. */
const MOST_BYTES = 24_000_000

/** A floater with all that is not known forgotten, which can only make them easier to pair. */
interface Sketch {
  readonly floater: DutchPlayer
  readonly known: Known
  readonly player: DutchPlayer
  /** The same for two sketches on one score who may meet the same players. */
  readonly reach: string
  /** The same for two sketches that no rule can tell apart. */
  readonly likeness: string
}

function sketchOf(floater: DutchPlayer, known: Known, mayGetBye: boolean): Sketch {
  const { score, preference, topscorer, colours } = floater
  const down = (float: DutchPlayer['lastFloat']) => (known.record && float === 'down' ? float : null)
  const record = {
    lastFloat: down(floater.lastFloat),
    floatBeforeLast: down(floater.floatBeforeLast),
    unplayedRounds: known.record && mayGetBye ? floater.unplayedRounds : 0,
  }
  const wishes = (all: DutchPlayer['strongWishes']): DutchPlayer['strongWishes'] => {
    const groups = all.groups.filter((group) => known.groups.includes(group))
    return { groups, kind: groups.length > 0 ? OWN_KIND : 0 }
  }
  // C10 and C11 look at all colours where two absolute preferences meet, which only a topscorer's can.
  const allColours = topscorer && preference?.strength === 'absolute' && colours
  return {
    floater,
    known,
    player: {
      ...floater,
      ...record,
      strongWishes: wishes(floater.strongWishes),
      weakWishes: wishes(floater.weakWishes),
    },
    reach: JSON.stringify([score, boundColour(floater), mayGetBye, known.met, known.groups]),
    likeness: JSON.stringify([score, preference, allColours, mayGetBye, record, known.met, known.groups]),
  }
}

/** The pairs of the lower brackets, as far as they may differ from the real ones, and the bye. */
export type Lower = Pick<Trial, 'pairs' | 'bye'>

/** One bracket's pairing, and the sketched player with whom it was made. */
interface Tried extends Candidate {
  readonly twin: DutchPlayer
}

/**
 * Pairs the lower brackets for each of many floaters, and each bracket only once for moved-down players who are alike.
 * A floater is first paired with nearly everything about them forgotten. If that breaks nothing that was forgotten, it
 * is their best pairing too. Otherwise what it broke is taken into account, and they are paired again.
 */
export class Below {
  readonly #study: Study
  readonly #surroundings: Surroundings
  readonly #brackets: readonly PairedBracket[]
  readonly #tried = new Map<string, Tried | null>()
  readonly #anyPlaces = new Map<string, AnyPlace | null>()

  constructor(study: Study, surroundings: Surroundings) {
    this.#study = study
    this.#surroundings = surroundings
    this.#brackets = study.brackets.filter(({ score }) => score <= surroundings.lower[0]!.score)
  }

  /** `mdps` has the floater in it. Null if the round cannot be completed. What is `known` only saves tries. */
  *after(floater: DutchPlayer, mdps: readonly DutchPlayer[], known: Known): Work<Lower | null> {
    const lower = yield* this.#pairAll(sketchOf(floater, known, Boolean(this.#surroundings.takers?.has(floater))), mdps)
    const more = lower && this.#overlooked(floater, lower.pairs.find(([higher]) => higher === floater)?.[1], known)
    return more ? yield* this.after(floater, mdps, more) : lower
  }

  /** Stops, as a trial does, once a bracket hands down the same players as in the real round. */
  *#pairAll(sketch: Sketch, first: readonly DutchPlayer[]): Work<Lower | null> {
    const { floater, likeness } = sketch
    const pairs: RankedPair[] = []
    let mdps = first
    for (const bracket of this.#brackets) {
      const key = `${bracket.score} ${mdps.map((mdp) => (mdp === floater ? likeness : mdp.rank)).join()}`
      if (!this.#tried.has(key)) this.#tried.set(key, yield* this.#pair(bracket, mdps, sketch))
      const tried = this.#tried.get(key)
      if (!tried) return null
      for (const pair of tried.pairs) pairs.push(pair[0] === tried.twin ? [floater, pair[1]] : pair)
      mdps = tried.downfloaters.map((player) => (player === tried.twin ? floater : player))
      yield SET_UP_STEPS * mdps.length + tried.pairs.length
      const real = bracket.downfloaters
      if (real.length === mdps.length && mdps.every((mdp, at) => mdp === real[at]))
        return { pairs, bye: this.#study.bye }
    }
    return { pairs, bye: mdps[0] ?? null }
  }

  *#pair(real: PairedBracket, movedDown: readonly DutchPlayer[], sketch: Sketch): Work<Tried | null> {
    const { residents, next } = real
    const twin = sketch.player
    const bracket = { mdps: movedDown.map((mdp) => (mdp === sketch.floater ? twin : mdp)), residents, next }
    const place = bracket.mdps.indexOf(twin)
    if (place >= 0 && movedDown.length > MANY_MDPS) {
      const anyPlace = yield* this.#anyPlace(bracket, sketch)
      return anyPlace && { ...(yield* anyPlace.pairWith(twin, sketch.likeness, place)), twin }
    }
    const completion = yield* this.#completion(bracket, sketch)
    if (!completion) return null
    const { pairs, downfloaters } = yield* pairBracket(bracket, completion)
    yield completion.takeSteps()
    return { pairs, downfloaters, twin }
  }

  *#anyPlace(bracket: Bracket, sketch: Sketch): Work<AnyPlace | null> {
    const all = this.#anyPlaces
    if ([...all.values()].reduce((bytes, each) => bytes + (each?.bytes ?? 0), 0) > MOST_BYTES) all.clear()
    const others = bracket.mdps.filter((mdp) => mdp !== sketch.player).map(({ rank }) => rank)
    const key = `${bracket.residents[0]!.score} ${sketch.reach} ${others.join()}`
    if (!all.has(key)) {
      const completion = yield* this.#completion(bracket, sketch)
      all.set(key, completion && (yield* AnyPlace.of(bracket, completion, sketch.player)))
    }
    return all.get(key) ?? null
  }

  /** Null if the round cannot be completed from this bracket down. */
  *#completion({ mdps, residents }: Bracket, sketch: Sketch): Work<Completion | null> {
    const { players } = this.#study
    const { allowed, takers } = this.#surroundings
    const lower = players.slice(residents[0]!.rank)
    const graph = allowed.copy()
    const ranks = mdps.map(({ rank }) => rank)
    const above = bitsOf(graph.size, ranks)
    graph.separate(above, above)
    if (mdps.includes(sketch.player)) this.#forget(graph, sketch, lower)
    for (const { rank } of takers ?? []) graph.connect(rank, players.length)
    const [taker] = takers ?? []
    yield graph.rows.length + SET_UP_STEPS * players.length
    return Completion.ofRest(players, graph, mdps.concat(lower), taker?.score ?? null)
  }

  /** Lets the floater meet everybody from whom nothing that is known keeps them. */
  #forget(graph: Graph, { floater, known }: Sketch, lower: readonly DutchPlayer[]): void {
    const { input } = this.#study
    const colour = boundColour(floater)
    const isKnownRule = (group: number): boolean =>
      known.groups.includes(group) && input.apart[group]!.strength === 'rule'
    for (const other of lower) {
      if (graph.joins(floater.rank, other.rank) || known.met.includes(other.index)) continue
      const isBarred =
        (colour && colour === boundColour(other)) || groupsWithBoth(input, floater, other).some(isKnownRule)
      if (!isBarred) graph.connect(floater.rank, other.rank)
    }
  }

  /** What must be known as well, if the floater is to have this opponent or the bye. Null if nothing. */
  #overlooked(floater: DutchPlayer, opponent: DutchPlayer | undefined, known: Known): Known | null {
    const { input } = this.#study
    if (!known.record && opponent?.score !== this.#brackets[0]!.score) return { ...known, record: true }
    if (!opponent) return null
    const haveMet = input.opponents[floater.index]!.includes(opponent.index)
    if (haveMet) return { ...known, met: [...known.met, opponent.index] }
    const groups = groupsWithBoth(input, floater, opponent).filter((each) => !known.groups.includes(each))
    return groups.length > 0 ? { ...known, groups: [...known.groups, ...groups] } : null
  }
}
