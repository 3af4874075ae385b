import { hasRole } from '../../core/tournament/decision'
import type { LiveTournament } from '../api'
import type { Feature, Placed } from './feature'

const features = Object.values(
  import.meta.glob<Feature>(['../*/feature.ts', '!./feature.ts'], { eager: true, import: 'default' }),
)

type Part<Kind extends keyof Feature> = NonNullable<Feature[Kind]>[number]

/** What all the features add of one kind. */
export const contributed = <Kind extends keyof Feature>(kind: Kind): Part<Kind>[] =>
  features.flatMap((feature): readonly Part<Kind>[] => feature[kind] ?? [])

/** Those that apply to this tournament and this user, in order. */
export const applicable = <Item extends Placed>(items: readonly Item[], live: LiveTournament): Item[] =>
  items
    .filter((item) => hasRole(live.role(), item.role ?? 'arbiter') && (item.when?.(live.tournament()) ?? true))
    .sort((one, other) => one.order - other.order)
