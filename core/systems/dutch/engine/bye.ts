import type { Constraints } from './constraints'
import type { DutchPlayer } from './players'

const WILLINGNESS = { must: 0, rather: 1, none: 2, 'rather-not': 3, never: 4 }

const willingness = (player: DutchPlayer): number => WILLINGNESS[player.byeWish ?? 'none']

/** Negative when `a` has the better claim: a *must* first, then the lower score (C5), then the other wishes. */
export const compareByeClaims = (a: DutchPlayer, b: DutchPlayer): number =>
  Number(b.byeWish === 'must') - Number(a.byeWish === 'must') || a.score - b.score || willingness(a) - willingness(b)

/**
 * Who may end up with the pairing-allocated bye, out of those whom a complete pairing can leave
 * over: the ones that C2 allows and that have the best claim. The lower criteria choose among them.
 */
export function byeCandidates(leftOver: readonly DutchPlayer[], constraints: Constraints): DutchPlayer[] {
  const allowed = leftOver.filter(
    ({ id, mayTakeBye, byeWish }) => mayTakeBye && (constraints.bye ? id === constraints.bye : byeWish !== 'never'),
  )
  if (allowed.length === 0) return []
  const best = allowed.reduce((a, b) => (compareByeClaims(a, b) <= 0 ? a : b))
  return allowed.filter((player) => compareByeClaims(player, best) === 0)
}
