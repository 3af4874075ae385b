import type { ParticipantId } from '../../model'
import type { Working } from './working'

export type Group = readonly ParticipantId[]

/** What a tie-break makes of one tied group. */
export interface Verdict {
  /** Best first; those in one subgroup are still level. */
  readonly order: readonly Group[]
  value(id: ParticipantId): number | null
  working(id: ParticipantId): Working
}

export type Criterion = (tied: Group) => Verdict

/** A tie-break that does not depend on who else is tied. */
export type Measure = (id: ParticipantId) => Working

/** Highest first, keeping the given order among equals. */
export function splitBy(group: Group, figure: (id: ParticipantId) => number): Group[] {
  if (group.length < 2) return [group]
  const subgroups = new Map<number, ParticipantId[]>()
  for (const id of group) {
    const key = figure(id)
    const level = subgroups.get(key)
    if (level) level.push(id)
    else subgroups.set(key, [id])
  }
  return [...subgroups].sort(([a], [b]) => b - a).map(([, level]) => level)
}

/** C.07 does not say where someone without a value sorts; here they come last. */
export function byValue(measure: Measure, best: 'highest' | 'lowest' = 'highest'): Criterion {
  const sign = best === 'highest' ? 1 : -1
  return (tied) => {
    const values = new Map(tied.map((id) => [id, measure(id).value]))
    const value = (id: ParticipantId): number | null => values.get(id) ?? null
    const figure = (id: ParticipantId): number => sign * (value(id) ?? -sign * Number.MAX_SAFE_INTEGER)
    return { order: splitBy(tied, figure), value, working: measure }
  }
}
