import type { Scoring } from '../../../model'
import type { Points } from '../../../model/points'
import type { RoundEntry } from '../../../tournament/entries'

export type Float = 'down' | 'up' | null

/** Whether this round closes the pairing-allocated bye to the player (C.04.3 2.1.2, C2). */
export const barsBye = (entry: RoundEntry, scoring: Scoring): boolean =>
  entry.kind !== 'game' && (isPairingAllocatedBye(entry) || entry.points >= scoring.win)

export const mayTakeBye = (entries: readonly RoundEntry[], scoring: Scoring): boolean =>
  !entries.some((entry) => barsBye(entry, scoring))

export const isPairingAllocatedBye = (entry: RoundEntry): boolean =>
  entry.kind === 'bye' && entry.bye === 'pairing-allocated'

/** C.04.3 1.4. `lead` is the player's pairing score before that round, less the opponent's. */
export function floatOf(entry: RoundEntry, lead: Points, scoring: Scoring): Float {
  if (entry.kind !== 'game') return isPairingAllocatedBye(entry) || entry.points > scoring.loss ? 'down' : null
  if (lead === 0) return null
  return lead > 0 ? 'down' : 'up'
}
