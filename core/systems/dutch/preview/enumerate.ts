import type { Pairs, PlayerId } from '../../../model'
import type { Work } from '../../../work'
import { dutchEngine } from '../engine'
import { inputsAt } from './inputs'
import { entrantsOf, type Position } from './position'
import type { ResultLetters } from './results'

/** Some of the combinations in which the open games among `results` can end. */
export interface Slice {
  readonly results: ResultLetters
  readonly combinations: readonly number[]
}

/**
 * One pairing in two bytes a player. It lists White and Black of board 1, of board 2 and so on, and then the
 * pairing-allocated byes, each by their place among the entrants.
 */
export type PackedPairing = Uint16Array

/** Fills the pairing of a combination that has no legal pairing. */
const NOBODY = 0xffff

export const isUnpairable = (pairing: PackedPairing): boolean => pairing[0] === NOBODY

/** The engine counts only its search. This stands for the rest of a pairing, so that callers pause often enough. */
const STEPS_PER_PLAYER = 600

/** For each combination, the work of pairing it as the round would be paired. Any of them may be left out. */
export function pairCombinations(position: Position, { results, combinations }: Slice): Work<PackedPairing>[] {
  const places = new Map(entrantsOf(position).map((id, place) => [id, place]))
  const inputsOf = inputsAt(position, results)
  return combinations.map(function* (combination): Work<PackedPairing> {
    const answers: Pairs<PlayerId>[] = []
    for (const input of inputsOf(combination)) {
      const answer = yield* dutchEngine.pair(input)
      if (answer) answers.push(answer)
    }
    yield STEPS_PER_PLAYER * places.size
    const pairing = new Uint16Array(places.size).fill(NOBODY)
    if (answers.length < position.fields.length) return pairing
    let seat = 0
    for (const { pairs } of answers) for (const pair of pairs) for (const id of pair) pairing[seat++] = places.get(id)!
    for (const { byes } of answers) for (const id of byes) pairing[seat++] = places.get(id)!
    return pairing
  })
}

/** The pairings one after the other, as a slice stores them. */
export function joinPairings(pairings: readonly PackedPairing[]): Uint16Array {
  const joined = new Uint16Array(pairings.length * (pairings[0]?.length ?? 0))
  for (const [index, pairing] of pairings.entries()) joined.set(pairing, index * pairing.length)
  return joined
}

export function pairingIn(pairings: Uint16Array, index: number, entrants: number): PackedPairing {
  return pairings.subarray(index * entrants, (index + 1) * entrants)
}
