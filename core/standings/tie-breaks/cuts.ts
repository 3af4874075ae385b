import type { TieBreak } from './codes'
import type { Part } from './working'

/** A part with what decides whether it is cut. */
export interface Candidate {
  readonly part: Part
  /** The opponent's score or rating. */
  readonly significance: number
  readonly voluntary: boolean
}

const bySignificance = (a: Candidate, b: Candidate): number =>
  a.significance - b.significance || a.part.value - b.part.value

const byValue = (a: Candidate, b: Candidate): number => a.part.value - b.part.value || bySignificance(a, b)

/** C.07 Article 14, with the exception of 16.5 for voluntary unplayed rounds. */
export function applyCuts(candidates: readonly Candidate[], { cut, median }: TieBreak): Part[] {
  const parts = candidates.map(({ part }) => part)
  const left = (index: number): Candidate | undefined => (parts[index]?.cut ? undefined : candidates[index])
  const drop = (candidate: Candidate | undefined, reason: Part['cut']): void => {
    if (candidate) parts[candidates.indexOf(candidate)] = { ...candidate.part, cut: reason }
  }

  // One pass finds what a sort would, and this runs for every player and round.
  for (let done = 0; done < cut; done++) {
    let [lowest, voluntary]: (Candidate | undefined)[] = []
    for (let index = 0; index < parts.length; index++) {
      const each = left(index)
      if (each && (!lowest || bySignificance(each, lowest) < 0)) lowest = each
      if (each?.voluntary && (!voluntary || byValue(each, voluntary) < 0)) voluntary = each
    }
    if (lowest && voluntary && voluntary.part.value >= lowest.part.value) drop(voluntary, 'voluntary')
    else drop(lowest, 'lowest')
  }
  for (let done = 0; median && done < cut; done++) {
    drop(
      candidates
        .filter((_, index) => left(index))
        .sort(bySignificance)
        .at(-1),
      'highest',
    )
  }
  return parts
}
