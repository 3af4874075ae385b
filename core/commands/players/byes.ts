import type { Bye, Round } from '../../model'

/** Changes a round's not-playing list outside a hand edit, so that discarding an open one keeps the change. */
export function withByes(round: Round, change: (byes: readonly Bye[]) => readonly Bye[]): Round {
  const { handEdit } = round
  return {
    ...round,
    byes: change(round.byes),
    handEdit: handEdit && { ...handEdit, before: { ...handEdit.before, byes: change(handEdit.before.byes) } },
  }
}
