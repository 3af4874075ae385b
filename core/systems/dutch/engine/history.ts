import type { Scoring } from '../../../model'
import type { Points } from '../../../model/points'
import type { PlayerRound } from '../../../tournament/player-rounds'

export type Float = 'down' | 'up' | null

/** Whether this round closes the pairing-allocated bye to the player (C.04.3 2.1.2, C2). */
export const barsBye = (past: PlayerRound, scoring: Scoring): boolean =>
  past.kind !== 'game' && (isPairingAllocatedBye(past) || past.points >= scoring.win)

export const isPairingAllocatedBye = (past: PlayerRound): boolean =>
  past.kind === 'bye' && past.bye === 'pairing-allocated'

/** C.04.3 1.4. `lead` is the player's pairing score before that round, less the opponent's. */
export function floatOf(past: PlayerRound, lead: Points, scoring: Scoring): Float {
  if (past.kind !== 'game') return isPairingAllocatedBye(past) || past.points > scoring.loss ? 'down' : null
  if (lead === 0) return null
  return lead > 0 ? 'down' : 'up'
}
