import type { Player } from '../model'
import { initialOrder } from '../tournament/initial-order'
import type { PublicTournament } from './model'

const UNNUMBERED = Number.MAX_SAFE_INTEGER

/**
 * By pairing number, and until those are public by rating, title and name. It has only the projection to go by, so it
 * cannot give away a draft's numbers, or who is the younger of two.
 */
export function byStartingRank({ players, settings }: PublicTournament): Player[] {
  const byStrength = initialOrder(settings)
  return players.toSorted(
    (one, other) => (one.pairingNumber ?? UNNUMBERED) - (other.pairingNumber ?? UNNUMBERED) || byStrength(one, other),
  )
}
