import type { Board, Player, PlayerStatus, Seating, Team } from '../model'
import { isCalledOff } from './boards'
import { hasLeft } from './seating'

/**
 * How a player on a board that is still to be played has left the event, alone or with their team. Null if they have
 * not, or if the board needs nobody any more.
 */
export function leaverOnBoard(
  teams: readonly Team[],
  seating: Seating,
  board: Board,
  player: Player | null | undefined,
): PlayerStatus | null {
  if (!player || board.result !== null) return null
  const leaver = hasLeft(player) ? player : teams.find((team) => hasLeft(team) && team.roster.includes(player.id))
  return leaver && !isCalledOff(seating, board) ? leaver.status : null
}

/** For the desk, which also has to know of a player who is away. Spectators are not told that. */
export function absenteeOnBoard(
  teams: readonly Team[],
  seating: Seating,
  board: Board,
  player: Player,
): PlayerStatus | null {
  const isAway = player.status === 'away' && board.result === null && !isCalledOff(seating, board)
  return leaverOnBoard(teams, seating, board, player) ?? (isAway ? 'away' : null)
}
