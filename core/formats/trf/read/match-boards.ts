import { type Board, type Colour, opposite, type PlayerId, type Team } from '../../../tournament/model'
import { boardOf, type Game } from './games'

/** One team's part in a match. */
export interface Side {
  readonly team: Team
  /** From record 300, if the file has one for this round. */
  readonly lineUp: readonly (PlayerId | null)[] | undefined
  /** Those who won against an empty board. */
  readonly unopposed: readonly PlayerId[]
}

/** A game, or a player alone, on a board of the match counted from 1. */
export type Seat = { board: number } & ({ game: Game } | { alone: PlayerId; side: Side })

/** Without a line-up, those who played sat in the order of the roster. */
export function seatsOf(sides: readonly Side[], games: readonly Game[]): Seat[] {
  const playing = new Set(games.flatMap(({ white, black }) => [white.player.id, black.player.id]))
  const stated = sides.flatMap(({ lineUp }) => (lineUp ? [lineUp] : []))
  const implied = sides.map(({ team, unopposed }) =>
    team.roster.filter((id) => playing.has(id) || unopposed.includes(id)),
  )
  const placeIn = (orders: readonly (readonly (PlayerId | null)[])[], ids: readonly PlayerId[]): number =>
    Math.max(0, ...orders.flatMap((order) => ids.map((id) => order.indexOf(id) + 1)))
  const taken = new Set<number>()
  const take = (ids: readonly PlayerId[]): number => {
    let board = placeIn(stated, ids) || placeIn(implied, ids)
    if (taken.has(board)) board = 1
    while (taken.has(board)) board++
    taken.add(board)
    return board
  }
  const seats: Seat[] = [
    ...games.map((game) => ({ board: take([game.white.player.id, game.black.player.id]), game })),
    ...sides.flatMap((side) => side.unopposed.map((alone) => ({ board: take([alone]), alone, side }))),
  ]
  return seats.sort((one, other) => one.board - other.board)
}

/** The colour of the first-named team on a board. Past the stated pattern, colours alternate. */
export const colourOn = (boardColours: string, board: number): Colour =>
  (boardColours[board - 1] ?? 'BW'[board % 2]) === 'W' ? 'white' : 'black'

/** Whether the colours of the top game make this the first-named team. */
export function isNamedFirst(team: Team, seats: readonly Seat[], boardColours: string): boolean {
  for (const seat of seats) {
    if (!('game' in seat) || seat.game.outcome.coloursUnknown) continue
    return team.roster.includes(seat.game[colourOn(boardColours, seat.board)].player.id)
  }
  return true
}

export function boardFor(seat: Seat, number: number, first: Team, boardColours: string): Board {
  const ofFirst = colourOn(boardColours, seat.board)
  if ('alone' in seat) {
    const colour = seat.side.team === first ? ofFirst : opposite(ofFirst)
    return colour === 'white'
      ? { number, white: seat.alone, black: null, result: '1-0 FF' }
      : { number, white: null, black: seat.alone, result: '0-1 FF' }
  }
  return boardOf(seat.game, number)
}
