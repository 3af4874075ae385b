import type { PlayerId } from '../../../model'
import type { PassedOver } from './account'
import type { KeizerInput, KeizerPlayer } from './input'

/** What stops one player meeting another, while only games up to a given round may be repeated. */
export type Obstacle = (player: KeizerPlayer, other: KeizerPlayer, repeatsUpTo: number) => PassedOver | null

/** The last round whose games the rematch gap lets be repeated; 0 for none. */
export const repeatsAllowedByGap = ({ round, rematchGap }: KeizerInput): number =>
  rematchGap === null ? 0 : Math.max(0, round - rematchGap - 1)

export function obstaclesIn({ apart }: KeizerInput): Obstacle {
  const groups = new Map<PlayerId, Set<number>>()
  for (const [group, players] of apart.entries()) {
    for (const id of players) groups.set(id, (groups.get(id) ?? new Set()).add(group))
  }
  const keptApart = (one: PlayerId, other: PlayerId): boolean => {
    for (const group of groups.get(one) ?? []) if (groups.get(other)?.has(group)) return true
    return false
  }
  return ({ id, met }, other, repeatsUpTo) => {
    if (keptApart(id, other.id)) return { player: other.id, reason: 'kept-apart' }
    const round = met[other.id] ?? 0
    return round > repeatsUpTo ? { player: other.id, reason: 'already-met', round } : null
  }
}
