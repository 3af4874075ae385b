import type { Board, Round, Tournament } from '../../../tournament/model'
import type { TrfVariant } from './layout'

/** A rating report carries the late corrections, and never a result that nobody played. */
function boardsFor(variant: TrfVariant, board: Board): Board[] {
  const { postponed } = board
  if (variant === 'engine') return [{ ...board, result: board.result ?? postponed?.countsAs ?? null }]
  const result = variant === 'itdx' ? board.result : (board.ratingResult ?? board.result)
  if (result === null && (variant === 'trf26' || variant === 'trf16')) return []
  // A file's `?` is worth a draw.
  return [{ ...board, result, ...(postponed && { postponed: { ...postponed, countsAs: '1/2-1/2' } }) }]
}

/** The rounds as the file states them. A hand edit counts once it is finished. */
export function asWritten(tournament: Tournament, variant: TrfVariant): Tournament {
  const rounds = tournament.rounds.map((round): Round => {
    const seating = round.handEdit?.before ?? round
    return {
      ...round,
      ...seating,
      handEdit: null,
      boards: seating.boards.flatMap((board) => boardsFor(variant, board)),
    }
  })
  return { ...tournament, rounds }
}
