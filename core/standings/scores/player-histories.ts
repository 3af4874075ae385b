import { mapValues } from '../../maps'
import type { Board, PlayerId, Round, Tournament } from '../../model'
import { type PlayerRound, roundsByPlayer } from '../../tournament/player-rounds'
import { latestStandingsRound } from './latest-round'
import type { ScoredRound } from './scored-round'

function toScored(scored: PlayerRound, index: number): ScoredRound {
  const round = index + 1
  const { points } = scored
  if (scored.kind === 'bye') {
    return { round, kind: scored.bye, opponent: null, colour: null, result: null, points, open: false }
  }
  const { opponent } = scored
  if (scored.kind === 'game') {
    const { colour, result, state } = scored
    return { round, kind: 'game', opponent, colour, result, points, open: state !== 'finished' }
  }
  const kind = scored.won ? 'forfeit-win' : 'forfeit-loss'
  const result = scored.won ? 'win' : 'loss'
  return { round, kind, opponent, colour: scored.scheduledColour, result, points, open: false }
}

const isBlank = (board: Board): boolean =>
  board.result === null && !board.postponed && board.white !== null && board.black !== null

const isComplete = ({ boards }: Round): boolean => boards.some((board) => board.result) && !boards.some(isBlank)

/** A round robin moves on past a game that nobody reported, which counts as a draw meanwhile. */
function withProvisionalDraws(tournament: Tournament): readonly Round[] {
  const { rounds } = tournament
  const lastComplete = rounds.slice(0, latestStandingsRound(tournament)).findLastIndex(isComplete)
  const asDraw = (board: Board): Board =>
    isBlank(board) ? { ...board, postponed: { by: null, countsAs: '1/2-1/2', agreedDate: null } } : board
  return rounds.map((round, index) => (index < lastComplete ? { ...round, boards: round.boards.map(asDraw) } : round))
}

/** Every player's rounds as the standings count them. */
export function playerHistories(tournament: Tournament, afterRound: number): Map<PlayerId, ScoredRound[]> {
  const roundRobin = tournament.settings.system === 'round-robin'
  const rounds = roundRobin ? withProvisionalDraws(tournament) : tournament.rounds
  return mapValues(roundsByPlayer(tournament, rounds.slice(0, afterRound)), (history) => history.map(toScored))
}
