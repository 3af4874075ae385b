import type { Board, Tournament } from '../../core/model'
import { MAX_OPEN_GAMES } from '../../core/systems/dutch/preview/question'
import { withRound } from '../../core/tournament/update'
import { before } from './peer'

type Placing = (game: number, played: number) => number

/** Where each open game is among the played games of its round. */
export const PLACINGS: Record<string, Placing> = {
  top: (game) => game,
  spread: (game, played) => Math.floor((game * played) / MAX_OPEN_GAMES),
  bottom: (game, played) => played - 1 - game,
}

export function withOpenGames(finished: Tournament, coming: number, placing: Placing): Tournament {
  const tournament = before(finished, coming)
  const round = tournament.rounds.at(-1)!
  const played = round.boards.filter(({ result }) => !result?.includes('FF'))
  const open = Array.from({ length: MAX_OPEN_GAMES }, (_, game) => played[placing(game, played.length)])
  const boards = round.boards.map((board): Board => (open.includes(board) ? { ...board, result: null } : board))
  return withRound(tournament, { ...round, boards })
}
