import type { Board, Bye, Colour, Pairs, Player, PlayerId, Round, Seating, Tournament } from '../model'
import { pairsOf, seatedPlayers } from './boards'
import { matchPairsOf } from './matches'
import { inPairingOrder } from './numbers'

export interface Seat {
  readonly board: Board
  readonly colour: Colour
}

export function seatOf(seating: Seating, player: PlayerId): Seat | undefined {
  const board = seating.boards.find(({ white, black }) => white === player || black === player)
  return board && { board, colour: board.white === player ? 'white' : 'black' }
}

export const byeOf = (seating: Seating, player: PlayerId): Bye | undefined =>
  seating.byes.find((bye) => bye.player === player)

export const playersOn = ({ white, black }: Pick<Board, Colour>): PlayerId[] =>
  [white, black].filter((id) => id !== null)

/** A team's unfilled board is not among them: its line-up forfeits it. */
export const halfEmptyBoards = (seating: Seating): Board[] =>
  seating.boards.filter((board) => !board.match && playersOn(board).length === 1)

/** Who meets whom: players, or in a team event the teams. */
export const pairingOf = (seating: Seating): Pairs =>
  seating.matches.length + seating.teamByes.length > 0 ? matchPairsOf(seating) : pairsOf(seating)

export const hasLeft = ({ status }: Pick<Player, 'status'>): boolean => status === 'withdrawn' || status === 'expelled'

/** Those who have neither a seat nor a bye but could be given one, such as someone entered after the pairing. */
export function unlistedPlayers(tournament: Tournament, round: Round): Player[] {
  const listed = new Set([...seatedPlayers(round), ...round.byes.map(({ player }) => player)])
  return inPairingOrder(tournament).filter((player) => !listed.has(player.id) && !hasLeft(player))
}

export const nextBoardNumber = ({ boards, firstBoard }: Round): number =>
  boards.reduce((next, { number }) => Math.max(next, number + 1), firstBoard)

/** The boards and byes of one seating that the other lacks. Untouched ones keep their identity through an edit. */
export function onlyIn(seating: Seating, other: Seating): Pick<Seating, 'boards' | 'byes'> {
  const shared = new Set<Board | Bye>([...other.boards, ...other.byes])
  return {
    boards: seating.boards.filter((board) => !shared.has(board)),
    byes: seating.byes.filter((bye) => !shared.has(bye)),
  }
}
