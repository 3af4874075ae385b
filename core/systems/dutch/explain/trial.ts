import type { Pairs, PlayerId } from '../../../model'
import type { Points } from '../../../model/points'
import type { Work } from '../../../work'
import { valuesIn } from '../engine/account'
import type { RankedPair } from '../engine/bracket'
import { allocateColours } from '../engine/colours'
import type { Constraints } from '../engine/constraints'
import type { DutchInput } from '../engine/input'
import { pairDutch } from '../engine/pair'
import type { DutchPlayer } from '../engine/players'
import { obstacleBetween } from './obstacles'
import type { PairedBracket, Study } from './study'

/** The round as it would have gone under a condition. */
export interface Trial {
  /** The pairs that the real round lacks, White first. */
  readonly pairs: Pairs<PlayerId>['pairs']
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
  return {
    ...input,
    ids: only(input.ids),
    pairingNumbers: only(input.pairingNumbers),
    places: only(input.places),
    scores: only(input.scores),
    histories: only(input.histories),
    floats: only(input.floats),
    opponents: only(input.opponents).map((met) => met.map((index) => (index < 0 ? -1 : (moved[index] ?? -1)))),
  }
}

function trialOf(study: Study, boards: Trial['pairs'], bye: DutchPlayer | null): Trial {
  const opponents = study.players.map((player) => study.opponentOf(player))
  const pairs = boards.filter((pair) => {
    const white = study.player(pair[0])
    const black = study.player(pair[1])
    opponents[white.rank] = black
    opponents[black.rank] = white
    return study.opponentOf(white) !== black
  })
  if (bye) opponents[bye.rank] = null
  return { pairs, bye, opponentOf: ({ rank }) => opponents[rank] ?? null }
}

const restInputs = new WeakMap<PairedBracket, DutchInput>()

/** Everyone who was still unpaired when this bracket's turn came. */
function restFrom({ input }: Study, bracket: PairedBracket): DutchInput {
  const known = restInputs.get(bracket)
  if (known) return known
  const mdps = new Set(bracket.mdps.map(({ index }) => index))
  const rest = narrowed(
    input,
    input.scores.flatMap((score, index) => (score <= bracket.score || mdps.has(index) ? index : [])),
  )
  restInputs.set(bracket, rest)
  return rest
}

/**
 * Pairs again from one bracket down, as the engine would have at that point: the brackets above are final by then
 * (C.04.3 1.9.2). Null if the round cannot be completed. Once the condition is met, on score `metBy`, and a bracket
 * hands down the same players as in the real round, the rest is the same too and is not paired again.
 */
export function* tryFrom(
  study: Study,
  bracket: PairedBracket,
  condition: Constraints,
  metBy: Points | null,
): Work<Trial | null> {
  const from = bracket.mdps.at(-1)?.score ?? bracket.score
  const downfloaters = [...bracket.mdps.map(({ id }) => ({ player: id, from })), ...(condition.downfloaters ?? [])]
  let rejoined = false
  const until = (score: Points, left: readonly PlayerId[]): boolean => {
    if (metBy === null || score > metBy) return false
    const real = study.bracketOn(score).downfloaters
    rejoined = real.length === left.length && real.every(({ id }) => left.includes(id))
    return rejoined
  }
  const answer = yield* pairDutch(restFrom(study, bracket), { ...condition, downfloaters, until })
  if (!answer) return null

  const [left] = answer.byes
  const bye = rejoined || !left ? study.bye : study.player(left)
  return trialOf(study, answer.pairs, bye)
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
  const boards = pairs.map(([higher, lower]) =>
    allocateColours(higher, lower, input.initialColour).colour === 'white'
      ? ([higher.id, lower.id] as const)
      : ([lower.id, higher.id] as const),
  )
  return trialOf(study, boards, bye)
}
