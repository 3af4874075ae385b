import { remembered, rememberedPer } from '../../maps'
import type { ParticipantId } from '../../model'
import type { Points } from '../../model/points'
import { type Criterion, type Group, splitBy, type Verdict } from './criterion'

/** What puts one participant ahead of the next: the score, a tie-break by its index, or nothing. */
export type Separation = 'points' | number | 'level'

export interface Placing {
  readonly id: ParticipantId
  /** The subgroup they fell in at each step: first by score, then by each tie-break. */
  readonly path: readonly number[]
  /** Each tie-break's verdict on the group they were in at that point. */
  readonly verdicts: readonly Verdict[]
}

/** C.07 4.2: sort by score, split each tied group by the first tie-break, what stays tied by the next, and so on. */
export function rank(
  members: Group,
  pointsOf: (id: ParticipantId) => Points,
  criteria: readonly Criterion[],
): Placing[] {
  const placings: Placing[] = []
  const refine = (tied: Group, path: number[], verdicts: Verdict[]): void => {
    const verdict = criteria[verdicts.length]?.(tied)
    if (!verdict) for (const id of tied) placings.push({ id, path, verdicts })
    else for (const [index, level] of verdict.order.entries()) refine(level, [...path, index], [...verdicts, verdict])
  }
  for (const [index, level] of splitBy(members, pointsOf).entries()) refine(level, [index], [])
  return placings
}

/** The first step at which two participants parted. */
export function separation(above: Placing | undefined, below: Placing): Separation | null {
  if (!above) return null
  const step = below.path.findIndex((subgroup, index) => subgroup !== above.path[index])
  if (step === -1) return 'level'
  return step === 0 ? 'points' : step - 1
}

/** Those still level share the best place of their group. */
export function places(placings: readonly Placing[]): Map<ParticipantId, number> {
  let place = 0
  return new Map(
    placings.map((placing, index) => {
      if (separation(placings[index - 1], placing) !== 'level') place = index + 1
      return [placing.id, place]
    }),
  )
}

/**
 * The place that `rank` and `places` would give one member. It splits only the groups that this member is in, and each
 * of them once, so a single place is cheap and all of them cost no more than one ranking.
 */
export function placeFinder(
  members: Group,
  pointsOf: (id: ParticipantId) => Points,
  criteria: readonly Criterion[],
): (id: ParticipantId) => number | null {
  const points = members.map(pointsOf)
  const scoregroupOn = remembered((score: Points) => ({
    place: 1 + points.filter((each) => each > score).length,
    tied: members.filter((_, index) => points[index] === score) as Group,
  }))
  const steps = criteria.map((criterion) => rememberedPer((tied: Group) => criterion(tied).order))
  return (id) => {
    if (!members.includes(id)) return null
    let { place, tied } = scoregroupOn(pointsOf(id))
    for (const split of steps) {
      if (tied.length === 1) break
      const order = split(tied)
      const own = order.findIndex((level) => level.includes(id))
      for (const level of order.slice(0, own)) place += level.length
      tied = order[own] ?? []
    }
    return place
  }
}
