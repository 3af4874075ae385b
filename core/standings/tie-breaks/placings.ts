import { remembered, rememberedPer } from '../../maps'
import type { ParticipantId } from '../../model'
import type { Points } from '../../model/points'
import { byValue, type Criterion, type Group, splitBy, type Verdict } from './criterion'
import { given } from './working'

/** What puts one participant ahead of the next: the score, a tie-break by its index, or nothing. */
export type Separation = 'points' | number | 'level'

/** Those level on points. Tie-breaks order them among themselves, so it can be ranked without the other groups. */
export interface Scoregroup {
  readonly members: Group
  /** How many have more points: of everyone, and of those whom the table lists. */
  readonly ahead: number
  readonly listedAhead: number
}

interface Placing {
  readonly id: ParticipantId
  /** The subgroup of their scoregroup that they fell in by each tie-break. */
  readonly path: readonly number[]
  /** Each tie-break's verdict on the group they were in at that point. */
  readonly verdicts: readonly Verdict[]
}

/** What decides the places: a figure that forms the scoregroups, and then the criteria within each. */
export interface Order {
  readonly groupedBy: (id: ParticipantId) => Points
  readonly criteria: readonly Criterion[]
  /** Where the score stands among the criteria, if it does not form the groups. */
  readonly scoreStep: number | null
}

/** Where a tie-break ranks before the score, everyone starts in one group and the score is one of the criteria. */
export function orderOf(
  pointsOf: (id: ParticipantId) => Points,
  tieBreaks: readonly Criterion[],
  beforeScore: number,
): Order {
  if (beforeScore === 0) return { groupedBy: pointsOf, criteria: tieBreaks, scoreStep: null }
  const byScore = byValue((id) => given(pointsOf(id)))
  return { groupedBy: () => 0, criteria: tieBreaks.toSpliced(beforeScore, 0, byScore), scoreStep: beforeScore }
}

/** The highest first. */
export function scoregroupsOf(
  ranked: Group,
  { groupedBy }: Order,
  listed: (id: ParticipantId) => boolean,
): Scoregroup[] {
  let ahead = 0
  let listedAhead = 0
  return splitBy(ranked, groupedBy).map((members) => {
    const scoregroup = { members, ahead, listedAhead }
    ahead += members.length
    listedAhead += members.filter(listed).length
    return scoregroup
  })
}

/** C.07 4.2: split a scoregroup by the first tie-break, what stays tied by the next, and so on. */
function rank(members: Group, criteria: readonly Criterion[]): Placing[] {
  const placings: Placing[] = []
  const refine = (tied: Group, path: number[], verdicts: Verdict[]): void => {
    const verdict = criteria[verdicts.length]?.(tied)
    if (!verdict) for (const id of tied) placings.push({ id, path, verdicts })
    else for (const [index, level] of verdict.order.entries()) refine(level, [...path, index], [...verdicts, verdict])
  }
  refine(members, [], [])
  return placings
}

/** The first tie-break at which two of one scoregroup parted. */
function separation(above: Placing, below: Placing): Separation {
  const step = below.path.findIndex((subgroup, index) => subgroup !== above.path[index])
  return step === -1 ? 'level' : step
}

/** The places in one scoregroup, after those `ahead` of it. Those still level share the best place of their group. */
function places(placings: readonly Placing[], ahead: number): Map<ParticipantId, number> {
  let place = 0
  return new Map(
    placings.map((placing, index) => {
      const above = placings[index - 1]
      if (!above || separation(above, placing) !== 'level') place = ahead + index + 1
      return [placing.id, place]
    }),
  )
}

/** Where a table has someone, and the verdicts that put them there. */
export interface Position extends Pick<Placing, 'verdicts'> {
  readonly rank: number | null
  readonly overallRank: number | null
  readonly behindOn: Separation | null
}

export const NO_POSITION: Position = { rank: null, overallRank: null, behindOn: null, verdicts: [] }

/** The listed members of a scoregroup, in order. They keep the order that they have among all, and get new places. */
export function positions(
  { members, ahead, listedAhead }: Scoregroup,
  { criteria, scoreStep }: Order,
  listed: (id: ParticipantId) => boolean,
): Map<ParticipantId, Position> {
  const everyone = rank(members, criteria)
  const placings = everyone.filter(({ id }) => listed(id))
  const [overall, here] = [places(everyone, ahead), places(placings, listedAhead)]
  const firstBehindOn = listedAhead > 0 ? 'points' : null
  function byColumn(step: Separation): Separation {
    if (scoreStep === null || typeof step !== 'number' || step < scoreStep) return step
    return step === scoreStep ? 'points' : step - 1
  }
  return new Map(
    placings.map((placing, index) => {
      const { id } = placing
      const verdicts = scoreStep === null ? placing.verdicts : placing.verdicts.toSpliced(scoreStep, 1)
      const above = placings[index - 1]
      const behindOn = above ? byColumn(separation(above, placing)) : firstBehindOn
      return [id, { rank: here.get(id) ?? null, overallRank: overall.get(id) ?? null, behindOn, verdicts }]
    }),
  )
}

/**
 * The overall place that `positions` would give one member. It splits only the groups that this member is in, and each
 * of them once, so a single place is cheap and all of them cost no more than one ranking.
 */
export function placeFinder(members: Group, { groupedBy, criteria }: Order): (id: ParticipantId) => number | null {
  const points = members.map(groupedBy)
  const scoregroupOn = remembered((score: Points) => ({
    place: 1 + points.filter((each) => each > score).length,
    tied: members.filter((_, index) => points[index] === score) as Group,
  }))
  const steps = criteria.map((criterion) => rememberedPer((tied: Group) => criterion(tied).order))
  return (id) => {
    if (!members.includes(id)) return null
    let { place, tied } = scoregroupOn(groupedBy(id))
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
