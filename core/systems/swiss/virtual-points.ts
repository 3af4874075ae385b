import type { ParticipantId, Round, Tournament } from '../../model'
import type { Points } from '../../model/points'
import { extraPointsForPairing } from '../../tournament/extra-points'
import { legsOf } from '../../tournament/legs'
import { inPairingOrder } from '../../tournament/numbers'

export type VirtualPoints = Round['virtualPoints']

/** C.04.7 1.2: the upper half of those paired in round 1, rounded up to an even number. */
export const lastOfUpperHalf = <Id>(starters: readonly Id[]): Id | null =>
  starters[Math.min(starters.length, 2 * Math.ceil(starters.length / 4)) - 1] ?? null

/** C.04.7 1.4: a win's points in the first half of the accelerated rounds, and half of that in the rest. */
export function bakuPoints(win: Points, round: number, roundCount: number): Points {
  const accelerated = Math.ceil(roundCount / 2)
  if (round > accelerated) return 0
  return round <= Math.ceil(accelerated / 2) ? win : win / 2
}

/** What acceleration gives in a coming round, to participants listed in pairing-number order. */
export function accelerationFor(
  tournament: Tournament,
  round: number,
  order: readonly ParticipantId[],
  win: Points,
): Partial<Record<ParticipantId, Points>> {
  const { settings, lastOfGroupA } = tournament
  const planned = tournament.plannedVirtualPoints.filter((plan) => plan.fromRound <= round && round <= plan.toRound)
  if (planned.length > 0) {
    const given = planned.flatMap(({ participants, points }) => participants.map((id) => [id, points] as const))
    return Object.fromEntries(given.filter(([, points]) => points !== 0))
  }
  const legs = legsOf(settings)
  const points = settings.baku ? bakuPoints(win, Math.ceil(round / legs), settings.roundCount / legs) : 0
  if (points === 0 || lastOfGroupA === null) return {}
  // C.04.7 1.3.2: group A is everyone down to the same person, whoever entered or moved since.
  const groupA = order.slice(0, order.indexOf(lastOfGroupA) + 1)
  return Object.fromEntries(groupA.map((id) => [id, points]))
}

/** Acceleration alone, for a coming round of an individual Swiss. */
export function acceleratedPoints(tournament: Tournament, round: number): Partial<Record<ParticipantId, Points>> {
  const order = inPairingOrder(tournament).map(({ id }) => id)
  return accelerationFor(tournament, round, order, tournament.settings.scoring.win)
}

/** Acceleration and extra points together: what is added to each score to pair a coming round. */
export function virtualPointsFor(tournament: Tournament, round: number): VirtualPoints {
  const virtual = acceleratedPoints(tournament, round)
  for (const player of tournament.players) {
    const extra = extraPointsForPairing(player, tournament.settings)
    if (extra !== 0) virtual[player.id] = (virtual[player.id] ?? 0) + extra
  }
  return virtual
}

/** The ending of a TRF's type code. Without any record 250, a reader would work Baku out for rounds paired without it. */
export function bakuSuffix({ settings, rounds }: Tournament): string {
  const wasApplied = rounds.length === 0 || rounds.some(({ virtualPoints }) => Object.keys(virtualPoints).length > 0)
  return settings.baku && wasApplied ? '_BAKU' : ''
}
