import type { Board, Round, Seating, Tournament } from '../../../model'
import { isCalledOff } from '../../../tournament/boards'
import { withoutOpenEdit } from '../../../tournament/open-edit'
import type { TrfVariant } from './layout'

/** A rating report carries the late corrections, and never a result that nobody played. */
function boardsFor(variant: TrfVariant, seating: Seating, stored: Board): Board[] {
  const { postponed: asked, ...board } = stored
  const postponed = isCalledOff(seating, stored) ? undefined : asked
  if (variant === 'engine') return [{ ...board, result: board.result ?? postponed?.countsAs ?? null }]
  const result = variant === 'itdx' ? board.result : (board.ratingResult ?? board.result)
  if (result === null && (variant === 'trf26' || variant === 'trf16')) return []
  // A file's `?` is worth a draw.
  return [{ ...board, result, ...(postponed && { postponed: { ...postponed, countsAs: '1/2-1/2' } }) }]
}

/** A round that is being made by hand has nothing to state yet, and its empty cells would read as absences. */
const isUnmade = ({ origin, handEdit }: Round): boolean =>
  origin === 'hand' && handEdit !== null && handEdit.before.boards.length + handEdit.before.matches.length === 0

/** The rounds as the file states them. A hand edit counts once it is finished. */
export function asWritten(tournament: Tournament, variant: TrfVariant): Tournament {
  const last = tournament.rounds.at(-1)
  const made = last && isUnmade(last) ? tournament.rounds.slice(0, -1) : tournament.rounds
  const rounds = made.map((round): Round => {
    const seating = withoutOpenEdit(round)
    return {
      ...round,
      ...seating,
      handEdit: null,
      boards: seating.boards.flatMap((board) => boardsFor(variant, seating, board)),
    }
  })
  return { ...tournament, rounds }
}
