import { oneAfterAnother, type Work } from '../../../work'
import type { DutchInput } from '../engine/input'
import { type FieldInput, inputsAt } from './inputs'
import { entrantsOf, type Position } from './position'
import type { ResultLetters } from './results'
import { Outcomes } from './sharing/outcomes'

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

/** For reading a field and building its graph, and for writing a pairing down. */
const STEPS_PER_PLAYER_READ = 400
const STEPS_PER_SEAT = 10

/**
 * The combinations that are paired without a break. Each part is compressed by itself, so fewer take more room. But other
 * tournaments wait for a part, and a hard pairing grows with the square of the field, so above 1,000 players it has fewer.
 */
export const partSize = (entrants: number): number => Math.min(27, Math.ceil(27 * (1_000 / entrants) ** 2))

/**
 * The work of pairing each combination as the round would be paired, in parts. Each gives its pairings one after the
 * other. A part uses what earlier ones found, and gives the same without them.
 */
export function pairCombinations(position: Position, { results, combinations }: Slice): Work<Uint16Array>[] {
  const entrants = entrantsOf(position).length
  const inputsOf = inputsAt(position, results)
  const known = new WeakMap<DutchInput, Outcomes>()

  function* pairField({ shared, scores }: FieldInput): Work<Uint16Array | null> {
    if (!known.has(shared)) {
      known.set(shared, new Outcomes(shared, new Set(scores.keys())))
      yield STEPS_PER_PLAYER_READ * shared.ids.length
    }
    return yield* known.get(shared)!.pair(scores)
  }

  function* pairPart(part: readonly number[]): Work<Uint16Array> {
    const pairings = new Uint16Array(part.length * entrants).fill(NOBODY)
    for (const [index, combination] of part.entries()) {
      const fields = yield* oneAfterAnother(inputsOf(combination).map(pairField))
      if (fields.every((seats) => seats !== null)) join(fields, pairingIn(pairings, index, entrants))
      yield STEPS_PER_SEAT * entrants
    }
    return pairings
  }

  return piecesOfSize(partSize(entrants), combinations).map(pairPart)
}

export const piecesOfSize = (size: number, combinations: readonly number[]): number[][] =>
  Array.from({ length: Math.ceil(combinations.length / size) }, (_, piece) =>
    combinations.slice(piece * size, (piece + 1) * size),
  )

/** Each field numbers its own players from 0, and has its bye last. */
function join(fields: readonly Uint16Array[], pairing: PackedPairing): void {
  let [seat, firstPlace] = [0, 0]
  let byeSeat = pairing.length - fields.filter(({ length }) => length % 2 === 1).length
  for (const seats of fields) {
    const playing = seats.length - (seats.length % 2)
    for (let at = 0; at < playing; at++) pairing[seat++] = firstPlace + seats[at]!
    if (playing < seats.length) pairing[byeSeat++] = firstPlace + seats[playing]!
    firstPlace += seats.length
  }
}

export function pairingIn(pairings: Uint16Array, index: number, entrants: number): PackedPairing {
  return pairings.subarray(index * entrants, (index + 1) * entrants)
}
