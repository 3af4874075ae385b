import { type Board, type Colour, opposite, type PlayerId, type Team } from '../../../model'
import { boardOf, type Game } from './games'

/** One team's part in a match. */
export interface Side {
  readonly team: Team
  /** From record 300, if the file has one for this round. */
  readonly lineUp: readonly (PlayerId | null)[] | undefined
  /** The round's letter of each player who has no opponent. */
  readonly letters: ReadonlyMap<PlayerId, string>
}

/** A game, a player alone, or nobody, on a board of the match counted from 1. */
export type Seat = { board: number } & ({ game: Game } | { alone: PlayerId; side: Side } | { empty: true })

const hasWon = ({ letters }: Side, id: PlayerId): boolean => '+U'.includes(letters.get(id) ?? ' ')

/** Only the two line-ups tell a player who faces an empty seat, and has not won, from one who sat out. */
function facesNobody(side: Side, other: Side, id: PlayerId): boolean {
  const at = side.lineUp?.indexOf(id) ?? -1
  return at >= 0 && other.lineUp !== undefined && !other.lineUp[at] && '- '.includes(side.letters.get(id) ?? 'Z')
}

/** Without a line-up, those who played sat in the order of the roster. */
export function seatsOf(one: Side, other: Side, games: readonly Game[], boardCount: number): Seat[] {
  const sides = [one, other]
  const playing = new Set(games.flatMap(({ white, black }) => [white.player.id, black.player.id]))
  const stated = sides.flatMap(({ lineUp }) => (lineUp ? [lineUp] : []))
  const implied = sides.map((side) => side.team.roster.filter((id) => playing.has(id) || hasWon(side, id)))
  const aloneIn = (side: Side): PlayerId[] =>
    side.team.roster.filter((id) => hasWon(side, id) || facesNobody(side, side === one ? other : one, id))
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
    ...sides.flatMap((side) => aloneIn(side).map((alone) => ({ board: take([alone]), alone, side }))),
  ]
  for (let board = 1; stated.length === 2 && board <= boardCount; board++) {
    if (!taken.has(board)) seats.push({ board, empty: true })
  }
  return seats.sort((first, second) => first.board - second.board)
}

/** The colour of the first-named team on a board. Past the stated pattern, colours alternate. */
const colourOn = (boardColours: string, board: number): Colour =>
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
  if ('game' in seat) return boardOf(seat.game, number)
  const empty: Board = { number, white: null, black: null, result: null }
  if ('empty' in seat) return empty
  const { alone, side } = seat
  const ofFirst = colourOn(boardColours, seat.board)
  const colour = side.team === first ? ofFirst : opposite(ofFirst)
  const seated = { ...empty, [colour]: alone }
  if (hasWon(side, alone)) return { ...seated, result: colour === 'white' ? '1-0 FF' : '0-1 FF' }
  return side.letters.get(alone) === '-' ? { ...seated, result: '0-0 FF' } : seated
}
