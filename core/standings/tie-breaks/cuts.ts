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

/** The first that sorting would give, without the cost of sorting. */
function least(candidates: readonly Candidate[], compare: typeof byValue): Candidate | undefined {
  let [found] = candidates
  for (const each of candidates) if (found && compare(each, found) < 0) found = each
  return found
}

/** C.07 Article 14, with the exception of 16.5 for voluntary unplayed rounds. */
export function applyCuts(candidates: readonly Candidate[], { cut, median }: TieBreak): Part[] {
  const parts = candidates.map(({ part }) => part)
  if (cut === 0) return parts
  const left = [...candidates]
  const drop = (candidate: Candidate | undefined, reason: Part['cut']): void => {
    if (!candidate) return
    parts[candidates.indexOf(candidate)] = { ...candidate.part, cut: reason }
    left.splice(left.indexOf(candidate), 1)
  }

  for (let done = 0; done < cut; done++) {
    const lowest = least(left, bySignificance)
    const voluntary = least(
      left.filter((each) => each.voluntary),
      byValue,
    )
    if (lowest && voluntary && voluntary.part.value >= lowest.part.value) drop(voluntary, 'voluntary')
    else drop(lowest, 'lowest')
  }
  for (let done = 0; median && done < cut; done++)
    drop(
      least(left.toReversed(), (a, b) => bySignificance(b, a)),
      'highest',
    )
  return parts
}
