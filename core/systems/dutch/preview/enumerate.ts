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

/** Pairs each combination as the round would be paired. Gives their pairings one after the other. */
export function* pairCombinations(position: Position, { results, combinations }: Slice): Work<Uint16Array> {
  const places = new Map(entrantsOf(position).map((id, place) => [id, place]))
  const inputsOf = inputsAt(position, results)
  const pairings = new Uint16Array(combinations.length * places.size).fill(NOBODY)
  for (const [index, combination] of combinations.entries()) {
    const answers: Pairs<PlayerId>[] = []
    for (const input of inputsOf(combination)) {
      const answer = yield* dutchEngine.pair(input)
      if (answer) answers.push(answer)
    }
    yield STEPS_PER_PLAYER * places.size
    if (answers.length < position.fields.length) continue
    let seat = index * places.size
    for (const { pairs } of answers) for (const pair of pairs) for (const id of pair) pairings[seat++] = places.get(id)!
    for (const { byes } of answers) for (const id of byes) pairings[seat++] = places.get(id)!
  }
  return pairings
}

export function pairingIn(pairings: Uint16Array, index: number, entrants: number): PackedPairing {
  return pairings.subarray(index * entrants, (index + 1) * entrants)
}
