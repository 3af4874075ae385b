import type { Slice } from './enumerate'
import { combinationCount, digitIn, digitOf, ENDINGS, OPEN, openPlaces, type Scoresheet } from './results'

/** Slices of one position serve any scoresheet of it, whichever games were open when they were paired. */

export const SLICE_SIZE = 81

function agreeOnClosedGames(one: Scoresheet, other: Scoresheet): boolean {
  for (let place = 0; place < one.length; place++) {
    if (one[place] !== other[place] && one[place] !== OPEN && other[place] !== OPEN) return false
  }
  return true
}

/** For each combination of the slice, which one of the present scoresheet it is; −1 if it can no longer happen. */
export function combinationsNow({ results, combinations }: Slice, now: Scoresheet): number[] {
  if (!agreeOnClosedGames(results, now)) return combinations.map(() => -1)
  const [openThen, openNow] = [openPlaces(results), openPlaces(now)]
  return combinations.map((combination) => {
    const digitAt = (place: number): number =>
      results[place] === OPEN ? digitIn(combination, openThen.indexOf(place), openThen.length) : digitOf(results[place])
    const digits = openNow.map(digitAt)
    const cameTrue = openThen.every((place) => now[place] === OPEN || digitOf(now[place]) === digitAt(place))
    return cameTrue && !digits.includes(-1) ? digits.reduce((sum, digit) => sum * ENDINGS.length + digit, 0) : -1
  })
}

export const isOfUse = (slice: Slice, now: Scoresheet): boolean => combinationsNow(slice, now).some((each) => each >= 0)

export function missingCombinations(known: readonly Slice[], now: Scoresheet): number[] {
  const covered = new Set(known.flatMap((slice) => combinationsNow(slice, now)))
  const all = Array.from({ length: combinationCount(openPlaces(now).length) }, (_, combination) => combination)
  return all.filter((combination) => !covered.has(combination))
}

/** The work that is left besides these slices. */
export function slicesToPair(known: readonly Slice[], now: Scoresheet): Slice[] {
  const missing = missingCombinations(known, now)
  return Array.from({ length: Math.ceil(missing.length / SLICE_SIZE) }, (_, index) => ({
    results: now,
    combinations: missing.slice(index * SLICE_SIZE, (index + 1) * SLICE_SIZE),
  }))
}

/** The places of the games that were open in some slice and then ended as none of its combinations had them. */
export function unforeseenPlaces(known: readonly Slice[], now: Scoresheet): number[] {
  const wereOpen = new Set(known.flatMap(({ results }) => openPlaces(results)))
  return [...wereOpen].filter((place) => now[place] !== OPEN && digitOf(now[place]) < 0).sort((a, b) => a - b)
}
