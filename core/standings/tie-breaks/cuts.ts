import type { TieBreak } from './codes'
import type { Part } from './working'

/** A part with what decides whether it is cut. */
export interface Candidate {
  readonly part: Part
  /** The opponent's score or rating. */
  readonly significance: number
  readonly voluntary: boolean
}

/** C.07 Article 14, with the exception of 16.5 for voluntary unplayed rounds. */
export function applyCuts(candidates: readonly Candidate[], { cut, median }: TieBreak): Part[] {
  if (cut === 0) return candidates.map(({ part }) => part)
  const left = candidates.toSorted((a, b) => a.significance - b.significance || a.part.value - b.part.value)
  const reasons = new Map<Candidate, Part['cut']>()
  const drop = (candidate: Candidate | undefined, reason: Part['cut']): void => {
    if (!candidate) return
    reasons.set(candidate, reason)
    left.splice(left.indexOf(candidate), 1)
  }

  for (let done = 0; done < cut; done++) {
    const [lowest] = left
    const [voluntary] = left.filter((each) => each.voluntary).sort((a, b) => a.part.value - b.part.value)
    if (lowest && voluntary && voluntary.part.value >= lowest.part.value) drop(voluntary, 'voluntary')
    else drop(lowest, 'lowest')
  }
  for (let done = 0; median && done < cut; done++) drop(left.at(-1), 'highest')
  return candidates.map((each) => (reasons.has(each) ? { ...each.part, cut: reasons.get(each) } : each.part))
}
