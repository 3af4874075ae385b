import type { Board, Tournament } from '../../core/model'
import { MAX_OPEN_GAMES } from '../../core/systems/dutch/preview/question'
import { withRound } from '../../core/tournament/update'
import { before } from './peer'

/** Six games spread from the top board to the bottom one, so that most scoregroups differ between combinations. */
export function withOpenGames(finished: Tournament, coming: number): Tournament {
  const tournament = before(finished, coming)
  const round = tournament.rounds.at(-1)!
  const played = round.boards.filter(({ result }) => !result?.includes('FF'))
  const open = Array.from(
    { length: MAX_OPEN_GAMES },
    (_, game) => played[Math.floor((game * played.length) / MAX_OPEN_GAMES)],
  )
  const boards = round.boards.map((board): Board => (open.includes(board) ? { ...board, result: null } : board))
  return withRound(tournament, { ...round, boards })
}
