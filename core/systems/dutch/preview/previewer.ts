import type { Work } from '../../../work'
import { type PackedPairing, pairCombinations, partSize, piecesOfSize } from './enumerate'
import { entrantsOf, type Position } from './position'
import { isOfUse, missingCombinations, type PairedSlice, pairingsNow, unforeseenPlaces } from './recall'
import { combinationCount, openPlaces, type ResultLetters } from './results'

export interface PreviewTask {
  /** The digest of the position. */
  readonly key: string
  readonly position: Position
  readonly results: ResultLetters
}

export interface AllPaired {
  readonly pairings: readonly PackedPairing[]
  /** The places of the games that were open in an earlier task, and then ended as no preview supposes. */
  readonly unforeseen: readonly number[]
}

/** Slices for results that did not happen are kept, since a correction may need them, up to this many combinations. */
const MOST_COMBINATIONS = 3_000

/** Pairs every combination in one place, and keeps in memory what the server keeps in its database. */
export class Previewer {
  #key = ''
  #slices: PairedSlice[] = []

  #recall({ key, results }: PreviewTask): PairedSlice[] {
    const isFull = this.#slices.flatMap(({ combinations }) => combinations).length > MOST_COMBINATIONS
    if (key !== this.#key) this.#slices = []
    else if (isFull) this.#slices = this.#slices.filter((slice) => isOfUse(slice, results))
    this.#key = key
    return this.#slices
  }

  /**
   * Each part is kept as it is done, so work that is stopped is not lost. `onDone` hears how many combinations are in.
   */
  *pairAll(task: PreviewTask, onDone: (combinations: number) => void): Work<AllPaired> {
    const { position, results } = task
    const slices = this.#recall(task)
    const missing = missingCombinations(slices, results)
    const pieces = piecesOfSize(partSize(entrantsOf(position).length), missing)
    let done = combinationCount(openPlaces(results).length) - missing.length
    for (const [index, part] of pairCombinations(position, { results, combinations: missing }).entries()) {
      onDone(done)
      const combinations = pieces[index]!
      slices.push({ results, combinations, pairings: yield* part })
      done += combinations.length
    }
    return { pairings: pairingsNow(slices, results)!, unforeseen: unforeseenPlaces(slices, results) }
  }
}
