import type { PlayerId, Round, Tournament } from '../../model'
import { prospectsIn } from '../../systems/swiss/basic-rules'
import { inColours } from '../../systems/swiss/colours'
import { isEmptyBoard } from '../../tournament/boards'
import { nextBoardNumber } from '../../tournament/seating'
import type { Edit } from './edits'

/** A board for two who are not playing, with the colours that suit them and the first free number. */
export function newBoardFor(tournament: Tournament, round: Round, one: PlayerId, other: PlayerId): Edit {
  const prospectsOf = prospectsIn(tournament, round)
  const [white, black] = inColours(prospectsOf(one), prospectsOf(other))
  const board = round.boards.find((free) => isEmptyBoard(free) && !free.hidden)?.number ?? nextBoardNumber(round)
  return { kind: 'new-board', white, black, board }
}
