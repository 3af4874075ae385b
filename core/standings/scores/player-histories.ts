import { mapValues } from '../../maps'
import type { Board, PlayerId, Round, Tournament, Traits } from '../../model'
import { isBlank, PLAIN_POSTPONEMENT } from '../../tournament/boards'
import { type PlayerRound, roundsByPlayer } from '../../tournament/player-rounds'
import { roundReached } from './latest-round'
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

const isUnreported = (board: Board): boolean => isBlank(board) && board.white !== null && board.black !== null

const isComplete = ({ boards }: Round): boolean => boards.some((board) => board.result) && !boards.some(isUnreported)

/** A round robin moves on past a game that nobody reported, which counts as a draw meanwhile. */
function withProvisionalDraws(rounds: readonly Round[], traits: Traits): readonly Round[] {
  const lastComplete = rounds.slice(0, roundReached(rounds, traits)).findLastIndex(isComplete)
  const asDraw = (board: Board): Board => (isUnreported(board) ? { ...board, postponed: PLAIN_POSTPONEMENT } : board)
  return rounds.map((round, index) => (index < lastComplete ? { ...round, boards: round.boards.map(asDraw) } : round))
}

/** Every player's rounds as the standings count them. */
export function playerHistories(
  tournament: Tournament,
  traits: Traits,
  afterRound: number,
): Map<PlayerId, ScoredRound[]> {
  const isPlayersRoundRobin = traits.schedule === 'fixed' && traits.entrants === 'players'
  const rounds = isPlayersRoundRobin ? withProvisionalDraws(tournament.rounds, traits) : tournament.rounds
  return mapValues(roundsByPlayer(tournament, rounds.slice(0, afterRound)), (history) => history.map(toScored))
}
