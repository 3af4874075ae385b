import type { HandEdit, Player, Round, Team } from '../model'
import type { Context } from './decision'
import { withoutOpenEdit } from './open-edit'
import { pairingOf } from './seating'

/** The round's hand edit, or a new one. It takes note of the results so far, since the next edit may erase one. */
function sessionOf(round: Round, { now, actor }: Context): HandEdit {
  const { boards, byes, matches, teamByes } = withoutOpenEdit(round)
  return { startedAt: now, startedBy: actor, ...round.handEdit, before: { boards, byes, matches, teamByes } }
}

export const withSession = (round: Round, context: Context): Round => ({
  ...round,
  handEdit: sessionOf(round, context),
})

/** What one edit makes of a round, and whom it brings back from being away. */
export interface EditedRound {
  readonly edited: Round
  readonly back: readonly (Player | Team)[]
}

/** The edited round within the session, which the first edit opens. */
export function inSession(round: Round, { edited, back }: EditedRound, context: Context): Round {
  const session = sessionOf(round, context)
  const backFromAway = [...new Set([...(session.backFromAway ?? []), ...back.map(({ id }) => id)])]
  return { ...edited, handEdit: back.length > 0 ? { ...session, backFromAway } : session }
}

export const withReason = (round: Round, text: string | undefined, { now }: Context): Round =>
  text ? { ...round, reasons: [...round.reasons, { at: now, text }] } : round

/** A round that is being made by hand has nothing to go back to. */
export const isBeingMade = (round: Round): boolean =>
  round.origin === 'hand' && round.handEdit !== null && pairingOf(round.handEdit.before).pairs.length === 0
