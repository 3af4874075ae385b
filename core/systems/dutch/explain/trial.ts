import { remembered, rememberedPer } from '../../../maps'
import type { PlayerId } from '../../../model'
import type { Points } from '../../../model/points'
import type { Work } from '../../../work'
import { valuesIn } from '../engine/account'
import type { RankedPair } from '../engine/bracket'
import type { Constraints } from '../engine/constraints'
import type { DutchInput } from '../engine/input'
import { pairDutch } from '../engine/pair'
import type { DutchPlayer } from '../engine/players'
import { obstacleBetween } from './obstacles'
import type { PairedBracket, Study } from './study'

/** The steps per player that stand for setting up a trial, which the engine's own count leaves out. */
export const SET_UP_STEPS = 20

/** The round as it would have gone under a condition. */
export interface Trial {
  /** The pairs that the real round lacks. */
  readonly pairs: readonly RankedPair[]
  readonly bye: DutchPlayer | null
  opponentOf(player: DutchPlayer): DutchPlayer | null
}

/** The input for some of its players, given by their places in its lists, ascending. */
function narrowed(input: DutchInput, indices: readonly number[]): DutchInput {
  if (indices.length === input.ids.length) return input
  const moved = input.ids.map(() => -1)
  indices.forEach((index, place) => {
    moved[index] = place
  })
  const only = <Item>(list: readonly Item[]): Item[] => indices.map((index) => list[index] as Item)
  const ids = only(input.ids)
  const present = new Set(ids)
  return {
    ...input,
    ids,
    pairingNumbers: only(input.pairingNumbers),
    places: only(input.places),
    scores: only(input.scores),
    histories: only(input.histories),
    floats: only(input.floats),
    opponents: only(input.opponents).map((met) => met.map((index) => (index < 0 ? -1 : (moved[index] ?? -1)))),
    apart: input.apart.filter(({ players }) => players.some((id) => present.has(id))),
  }
}

/** The real round with these pairs and this bye put into it. */
export function trialOf(study: Study, pairs: readonly RankedPair[], bye: DutchPlayer | null): Trial {
  const opponents = study.players.map((player) => study.opponentOf(player))
  const changed = pairs.filter((pair) => {
    opponents[pair[0].rank] = pair[1]
    opponents[pair[1].rank] = pair[0]
    return study.opponentOf(pair[0]) !== pair[1]
  })
  if (bye) opponents[bye.rank] = null
  return { pairs: changed, bye, opponentOf: ({ rank }) => opponents[rank] ?? null }
}

/** Everyone who is still unpaired when the turn of one bracket comes. */
export interface Rest {
  readonly input: DutchInput
  /** Keeps the moved-down players from meeting each other. */
  readonly downfloaters: NonNullable<Constraints['downfloaters']>
}

export function restOf(input: DutchInput, mdps: readonly DutchPlayer[], score: Points): Rest {
  const movedDown = new Set(mdps.map(({ index }) => index))
  const indices = input.ids.map((_, index) => index).filter((at) => input.scores[at]! <= score || movedDown.has(at))
  return {
    input: narrowed(input, indices),
    downfloaters: mdps.map(({ id }) => ({ player: id, from: mdps.at(-1)!.score })),
  }
}

export interface Paired {
  readonly pairs: readonly RankedPair[]
  /** Whoever takes the bye, or the downfloaters of the bracket after which the pairing was cut short. */
  readonly left: readonly DutchPlayer[]
}

export function* pairRest(study: Study, rest: Rest, condition: Constraints): Work<Paired | null> {
  const downfloaters = [...rest.downfloaters, ...(condition.downfloaters ?? [])]
  const answer = yield* pairDutch(rest.input, { ...condition, downfloaters })
  if (!answer) return null
  const pairs = answer.pairs.map((board): RankedPair => {
    const [white, black] = [study.player(board[0]), study.player(board[1])]
    return white.rank < black.rank ? [white, black] : [black, white]
  })
  return { pairs, left: answer.byes.map((id) => study.player(id)) }
}

const realRests = rememberedPer((study: Study) =>
  remembered(({ mdps, score }: PairedBracket) => restOf(study.input, mdps, score)),
)

/**
 * Pairs again from one bracket down, as the engine would have: the brackets above are final by then (C.04.3 1.9.2).
 * Null if the round cannot be completed. Once the condition is met, on score `metBy`, and a bracket hands down the same
 * players as in the real round, the rest is the same too and is not paired again.
 */
export function* tryFrom(
  study: Study,
  bracket: PairedBracket,
  condition: Constraints,
  metBy: Points | null,
): Work<Trial | null> {
  let rejoined = false
  const until = (score: Points, left: readonly PlayerId[]): boolean => {
    if (metBy === null || score > metBy) return false
    const real = study.bracketOn(score).downfloaters
    rejoined = real.length === left.length && real.every(({ id }) => left.includes(id))
    return rejoined
  }
  const paired = yield* pairRest(study, realRests(study)(bracket), { ...condition, until })
  return paired && trialOf(study, paired.pairs, rejoined ? study.bye : (paired.left[0] ?? study.bye))
}

/**
 * A shortcut for the bye in a last bracket without moved-down players, as in round 1. Upper half against lower half is
 * the first candidate that leaves this player over, so if it has no fault it is the answer (3.4). Null otherwise.
 */
export function byeWithoutSearch(study: Study, bracket: PairedBracket, bye: DutchPlayer): Trial | null {
  const { input } = study
  if (bracket.mdps.length + bracket.next.length > 0) return null
  const rest = bracket.residents.filter((player) => player !== bye)
  const half = rest.length / 2
  const pairs = rest.slice(0, half).map((higher, at): RankedPair => [higher, rest[half + at] as DutchPlayer])
  if (pairs.some(([higher, lower]) => obstacleBetween(input, higher, lower))) return null
  const values = valuesIn(bracket, { pairs, downfloaters: [], nextDownfloaters: [] }, null)
  if (Object.values(values).some((value) => value.some((faults) => faults > 0))) return null
  return trialOf(study, pairs, bye)
}
