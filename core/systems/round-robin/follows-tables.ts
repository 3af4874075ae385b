import type { Pairs, Seating, Tournament } from '../../model'
import { pairsOf, samePairs } from '../../tournament/boards'
import { inPairingOrder } from '../../tournament/numbers'
import { withoutOpenEdit } from '../../tournament/open-edit'
import { formatOf, tablePairs } from '../berger/tables'

/** A file may give a forfeit no colours, and then either way round will do. */
function holds(round: Seating, { pairs }: Pairs): boolean {
  const expected = new Set(pairs.map(String))
  const boards = round.boards.map((board) =>
    board.coloursUnknown && expected.has(`${board.black},${board.white}`)
      ? { ...board, white: board.black, black: board.white }
      : board,
  )
  return samePairs({ pairs: pairsOf({ ...round, boards }).pairs, byes: [] }, { pairs, byes: [] })
}

/** Whether the starting numbers alone give every game of an individual event, as a TRF's Berger types promise. */
export function followsBergerTables(tournament: Tournament): boolean {
  const table = { category: null, participants: inPairingOrder(tournament).map(({ id }) => id) }
  const format = formatOf(tournament.settings)
  // A file states a hand edit only once it is finished.
  return tournament.rounds.every((round) => holds(withoutOpenEdit(round), tablePairs(table, format, round.number)))
}
