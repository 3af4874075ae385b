import { type PackedPairing, pairingIn, piecesOfSize, type Slice } from './enumerate'
import { combinationCount, digitIn, digitOf, ENDINGS, OPEN, openPlaces, type ResultLetters } from './results'

// A preview pairs every combination of results of the open games, and stores the pairings in slices. When one of those
// games ends, the stored combinations that had its result are still right. This file finds them, so that only the
// combinations that are missing need to be paired.

/** The combinations that are paired and stored together: all those of five games. More would not fit a row. */
export const SLICE_SIZE = 243

/** Marks a stored combination that can no longer happen. */
const IMPOSSIBLE = -1

/** Whether a game that had ended on both occasions has another result now. */
function wasCorrected(then: ResultLetters, now: ResultLetters): boolean {
  for (let place = 0; place < then.length; place++) {
    const hasEndedInBoth = then[place] !== OPEN && now[place] !== OPEN
    if (hasEndedInBoth && then[place] !== now[place]) return true
  }
  return false
}

/**
 * A combination's number depends on which games are open. This gives, for each combination of a stored slice, the number
 * that the same results have now, or `IMPOSSIBLE`.
 */
function combinationsNow({ results, combinations }: Slice, now: ResultLetters): number[] {
  if (wasCorrected(results, now)) return combinations.map(() => IMPOSSIBLE)
  const [openThen, openNow] = [openPlaces(results), openPlaces(now)]
  return combinations.map((combination) => {
    const digitAt = (place: number): number =>
      results[place] === OPEN ? digitIn(combination, openThen.indexOf(place), openThen.length) : digitOf(results[place])
    const cameTrue = openThen.every((place) => now[place] === OPEN || digitOf(now[place]) === digitAt(place))
    const digits = openNow.map(digitAt)
    // A game that had a forfeit then, and is open again now, has no digit: no combination supposes a forfeit.
    const hasAllDigits = digits.every((digit) => digit >= 0)
    return cameTrue && hasAllDigits ? digits.reduce((sum, digit) => sum * ENDINGS.length + digit, 0) : IMPOSSIBLE
  })
}

/** Whether any combination of a stored slice can still happen. */
export const isOfUse = (slice: Slice, now: ResultLetters): boolean =>
  combinationsNow(slice, now).some((each) => each !== IMPOSSIBLE)

export function missingCombinations(known: readonly Slice[], now: ResultLetters): number[] {
  const covered = new Set(known.flatMap((slice) => combinationsNow(slice, now)))
  const all = Array.from({ length: combinationCount(openPlaces(now).length) }, (_, combination) => combination)
  return all.filter((combination) => !covered.has(combination))
}

/** The combinations that no stored slice has, cut into slices. */
export function slicesToPair(known: readonly Slice[], now: ResultLetters): Slice[] {
  return piecesOfSize(SLICE_SIZE, missingCombinations(known, now)).map((combinations) => ({
    results: now,
    combinations,
  }))
}

/** The places of the games that were open in a stored slice, and then ended as no preview supposes, as by forfeit. */
export function unforeseenPlaces(known: readonly Slice[], now: ResultLetters): number[] {
  const wereOpen = new Set(known.flatMap(({ results }) => openPlaces(results)))
  return [...wereOpen].filter((place) => now[place] !== OPEN && digitOf(now[place]) < 0).sort((a, b) => a - b)
}

/** A slice with its pairings, one after the other. */
export interface PairedSlice extends Slice {
  readonly pairings: Uint16Array
}

/** A pairing for each combination of the open games, or null unless these slices have them all. */
export function pairingsNow(slices: readonly PairedSlice[], now: ResultLetters): PackedPairing[] | null {
  const found = new Map<number, PackedPairing>()
  for (const slice of slices) {
    const entrants = slice.pairings.length / slice.combinations.length
    combinationsNow(slice, now).forEach((combination, index) => {
      if (combination !== IMPOSSIBLE) found.set(combination, pairingIn(slice.pairings, index, entrants))
    })
  }
  const total = combinationCount(openPlaces(now).length)
  return found.size < total ? null : Array.from({ length: total }, (_, combination) => found.get(combination)!)
}
