import { createContext, useContext } from 'solid-js'
import { hasRole } from '../../core/tournament/decision'
import type { LiveFestival, LiveTournament } from '../api'
import type { Feature, Placed, PlacedInFestival } from './feature'
import { hasFestivalRole } from './rights'

/** Features use the frame, so the frame cannot import them. The app hands them in. */
export const FeaturesContext = createContext<readonly Feature[]>([])

type Part<Kind extends keyof Feature> = NonNullable<Feature[Kind]>[number]

/** What the features add of one kind. */
export const contributed = <Kind extends keyof Feature>(features: readonly Feature[], kind: Kind): Part<Kind>[] =>
  features.flatMap((feature): readonly Part<Kind>[] => feature[kind] ?? [])

export const useContributed = <Kind extends keyof Feature>(kind: Kind): Part<Kind>[] =>
  contributed(useContext(FeaturesContext), kind)

/** Those that apply to this tournament and this user, in order. */
export const applicable = <Item extends Placed>(items: readonly Item[], live: LiveTournament): Item[] =>
  items
    .filter((item) => hasRole(live.role(), item.role ?? 'arbiter') && (item.when?.(live.tournament()) ?? true))
    .sort((one, other) => one.order - other.order)

export const applicableInFestival = <Item extends PlacedInFestival>(
  items: readonly Item[],
  live: LiveFestival,
): Item[] =>
  items
    .filter(({ role, when }) => (!role || hasFestivalRole(live.festival(), role)) && (when?.(live) ?? true))
    .sort((one, other) => one.order - other.order)
