import type { Points } from '../../../model/points'
import type { Work } from '../../../work'
import type { RankedPair } from '../engine/bracket'
import type { DutchInput } from '../engine/input'
import type { DutchPlayer } from '../engine/players'
import { groupsWithBoth } from './obstacles'
import type { Study } from './study'
import { restOf, SET_UP_STEPS, type Trial, tryRest } from './trial'

/** What is taken into account of a floater, besides the colour that they are due and their wish about the bye. */
interface Known {
  /** Earlier floats, byes and missed games, which count only if they float on. */
  readonly record: boolean
  /** Former opponents, as indices in the input. */
  readonly met: readonly number[]
  /** Rules and wishes, as indices in the input's `apart`. */
  readonly groups: readonly number[]
}

/** The input with all else about the floater forgotten, which can only make them easier to pair. */
function withOnly(input: DutchInput, { id, index, colours }: DutchPlayer, known: Known): DutchInput {
  const opponents = input.opponents.map((met, own) => {
    if (own === index) return known.met
    return met.includes(index) ? met.filter((other) => other !== index) : met
  })
  return {
    ...input,
    opponents,
    histories: known.record ? input.histories : input.histories.with(index, colours),
    floats: known.record ? input.floats : input.floats.with(index, '--'),
    apart: input.apart.map((group, at) =>
      known.groups.includes(at) ? group : { ...group, players: group.players.filter((other) => other !== id) },
    ),
  }
}

/** The same for two floaters whom `withOnly` leaves alike. C10 and C11 look at all colours of a topscorer. */
function likeness(input: DutchInput, floater: DutchPlayer, { record, met, groups }: Known): string {
  const { id, preference, topscorer, colours, lastFloat, floatBeforeLast, unplayedRounds, mayTakeBye } = floater
  return JSON.stringify([
    preference,
    input.byeWishes[id],
    topscorer && preference?.strength === 'absolute' && colours,
    record && [lastFloat, floatBeforeLast, unplayedRounds, mayTakeBye],
    met,
    groups,
  ])
}

/** The changed pairs of the lower brackets, and the bye. */
export type Lower = Pick<Trial, 'pairs' | 'bye'>

interface Tried {
  /** The floater with whom it was tried. */
  readonly twin: DutchPlayer
  readonly trial: Trial | null
}

/**
 * Pairs the brackets from one score down for each of many floaters, once for all who are alike. They are first paired
 * with nearly everything about them forgotten. If that breaks nothing that was forgotten, it is their best pairing too.
 * Otherwise what it broke is taken into account, and they are paired again.
 */
export class Below {
  readonly #study: Study
  readonly #input: DutchInput
  readonly #score: Points
  readonly #tried = new Map<string, Tried>()

  constructor(study: Study, input: DutchInput, score: Points) {
    this.#study = study
    this.#input = input
    this.#score = score
  }

  /** `mdps` has the floater in it. Null if the round cannot be completed. */
  *after(floater: DutchPlayer, mdps: readonly DutchPlayer[]): Work<Lower | null> {
    for (let known: Known = { record: false, met: [], groups: [] }; ; ) {
      const { twin, trial } = yield* this.#try(floater, mdps, known)
      if (!trial) return null
      const more = this.#overlooked(floater, trial.opponentOf(twin), known)
      if (!more) {
        const pairs = trial.pairs.map((pair): RankedPair => (pair[0] === twin ? [floater, pair[1]] : pair))
        return { pairs, bye: trial.bye === twin ? floater : trial.bye }
      }
      known = more
    }
  }

  *#try(floater: DutchPlayer, mdps: readonly DutchPlayer[], known: Known): Work<Tried> {
    const key = mdps.map((mdp) => (mdp === floater ? likeness(this.#input, floater, known) : mdp.rank)).join()
    let tried = this.#tried.get(key)
    if (!tried) {
      const rest = restOf(withOnly(this.#input, floater, known), mdps, this.#score)
      tried = { twin: floater, trial: yield* tryRest(this.#study, rest, {}, this.#score) }
      this.#tried.set(key, tried)
      yield SET_UP_STEPS * this.#study.players.length
    }
    return tried
  }

  /** What must be known as well, if the floater is to have this opponent or the bye. Null if nothing. */
  #overlooked(floater: DutchPlayer, opponent: DutchPlayer | null, known: Known): Known | null {
    if (!known.record && opponent?.score !== this.#score) return { ...known, record: true }
    if (!opponent) return null
    const haveMet = this.#input.opponents[floater.index]!.includes(opponent.index)
    if (haveMet) return { ...known, met: [...known.met, opponent.index] }
    const groups = groupsWithBoth(this.#study.input, floater, opponent).filter((each) => !known.groups.includes(each))
    return groups.length > 0 ? { ...known, groups: [...known.groups, ...groups] } : null
  }
}
