import { closeMove } from '../commands/moves/return'
import type { SavedFestival } from '../formats/backup/festival'
import type { OpenMove, Tournament } from '../model'
import { withMovesOfCopy } from '../tournament/moves'

/** A copy cannot finish a move. So whoever is on the way is in the new section if that has them, and else in the old. */
export function withMovesEnded({ name, sections }: SavedFestival): SavedFestival {
  const arrivals = sections.flatMap(({ tournament }) => tournament.moves.arrivals)
  function ended(tournament: Tournament, { id }: OpenMove): Tournament {
    const arrived = arrivals.filter(({ move }) => move === id)
    return closeMove(tournament, id, arrived.length > 0 ? arrived : null).tournament
  }
  return {
    name,
    sections: sections.map(({ label, tournament }) => ({
      label,
      tournament: withMovesOfCopy(tournament.moves.open.reduce(ended, tournament)),
    })),
  }
}
