import type { Context } from '../decision'
import type { HandEdit, Round } from '../model'
import { pairingOf } from './seating'

/** The round with a hand edit open: the one that it has, or a new one that remembers the present seating. */
export function withSession(round: Round, { now, actor }: Context): Round {
  if (round.handEdit) return round
  const { boards, byes, matches, teamByes } = round
  return { ...round, handEdit: { startedAt: now, startedBy: actor, before: { boards, byes, matches, teamByes } } }
}

export const withReason = (round: Round, text: string | undefined, { now }: Context): Round =>
  text ? { ...round, reasons: [...round.reasons, { at: now, text }] } : round

/** A round that is being made by hand has nothing to go back to. */
export const isBeingMade = (round: Round): boolean =>
  round.origin === 'hand' && round.handEdit !== null && pairingOf(round.handEdit.before).pairs.length === 0

export const asBefore = (round: Round, { before, startedAt }: HandEdit): Round => ({
  ...round,
  ...before,
  reasons: round.reasons.filter(({ at }) => at < startedAt),
  handEdit: null,
})
