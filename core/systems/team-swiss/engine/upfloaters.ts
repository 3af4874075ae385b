import { bitsBetween, type Cost, PerfectMatchings } from '../../../matching'
import type { Work } from '../../../work'
import type { Entrant } from './colours'
import { graphOf } from './graph'

/** Counts the matches between a team of the run from `start` to `end` and a lower team that `counts`. */
function pulledUp(start: number, end: number, counts: (vertex: number) => boolean): Cost {
  const inRun = (vertex: number): boolean => vertex >= start && vertex < end
  const isPulled = (vertex: number): boolean => vertex >= end && counts(vertex)
  return {
    kindOf: (vertex) => (inRun(vertex) ? 2 : Number(isPulled(vertex))),
    of: (a, b) => Number((inRun(a) && isPulled(b)) || (inRun(b) && isPulled(a))),
  }
}

/**
 * C.04.6 3.5: the teams that join the top-scoregroup, or null if the round cannot be completed.
 * `unpaired` is by score and then pairing number, and starts with the `residents`.
 *
 * A feasible set is the lower ends of the matches that leave the top-scoregroup, in some complete
 * pairing of all the teams. In a smallest set no two upfloaters meet, or both could stay out. So
 * each criterion narrows the complete pairings, and C3 holds throughout.
 */
export function* chooseUpfloaters(
  unpaired: readonly Entrant[],
  residents: number,
  floatsCount: boolean,
): Work<Entrant[] | null> {
  const pairings = PerfectMatchings.of(graphOf(unpaired))
  if (!pairings) return null
  const scoreAt = (vertex: number): number => unpaired[vertex]!.score
  const upfloaters = (counts: (vertex: number) => boolean): Cost => pulledUp(0, residents, counts)

  // C4: as few as possible.
  const count = yield* pairings.minimise(upfloaters(() => true))
  if (count === 0) return []

  // C5: as few as possible from the lowest score, then from the next. Scores that the example avoids go in one step.
  const scoresInExample = (): number[] =>
    pairings.mate
      .slice(0, residents)
      .filter((vertex) => vertex >= residents)
      .map(scoreAt)
  for (let settled = -Infinity; ; ) {
    const lowest = Math.min(...scoresInExample().filter((score) => score > settled))
    if (lowest === Infinity) break
    yield* pairings.minimise(upfloaters((vertex) => scoreAt(vertex) > settled && scoreAt(vertex) < lowest))
    yield* pairings.minimise(upfloaters((vertex) => scoreAt(vertex) === lowest))
    settled = lowest
  }

  // C6: what is left of the next scoregroup needs as few upfloaters as possible in its turn.
  const nextEnd = unpaired.findLastIndex(({ score }) => score === scoreAt(residents)) + 1
  yield* pairings.minimise(pulledUp(residents, nextEnd, () => true))

  // C7: as few as possible who floated in the previous round.
  if (floatsCount) yield* pairings.minimise(upfloaters((vertex) => unpaired[vertex]?.floater === true))

  // 3.5.4: of equal sets, the first in order.
  const top = bitsBetween(unpaired.length, 0, residents)
  const chosen: Entrant[] = []
  for (const [vertex, team] of unpaired.entries()) {
    if (chosen.length === count) break
    if (vertex >= residents && (yield* pairings.prefer(vertex, top))) chosen.push(team)
  }
  return chosen
}
