import type { AbsenceKind, PlayerId, Round, Settings } from '../../model'
import { hasFixedSchedule, traitsOf } from '../../systems/traits'
import { playersOn, seatOf } from '../../tournament/seating'

/** What the round can count as for a player who is taken off a board. The default, no points, comes first. */
export const byesForTakenOff = (settings: Settings): AbsenceKind[] => [
  'zero',
  ...traitsOf(settings).absences.filter((kind) => kind !== 'zero'),
]

export const allocatesByes = (settings: Settings): boolean => !hasFixedSchedule(settings)

/** The pairing-allocated bye can go only to someone who is on no board, or alone on one. */
export function lacksOpponent(round: Round, player: PlayerId): boolean {
  const seat = seatOf(round, player)
  return !seat || playersOn(seat.board).length === 1
}
