import type { Board, ByeKind, Colour, GameResult, PlayerId, Round, Scoring, Tournament } from '../model'
import { RESULTS } from '../model'
import type { Points } from '../model/points'
import { isCalledOff } from './boards'

/** One player's round, with what it scored. */
export type PlayerRound = GameRound | ForfeitRound | ByeRound

interface GameRound {
  readonly kind: 'game'
  readonly opponent: PlayerId
  readonly colour: Colour
  /** A postponed game has its provisional result; a blank one has none and scores nothing. */
  readonly result: GameResult | null
  readonly state: 'finished' | 'postponed' | 'blank'
  readonly rated: boolean
  readonly points: Points
}

interface ForfeitRound {
  readonly kind: 'forfeit'
  /** Null against a team's empty board. */
  readonly opponent: PlayerId | null
  readonly scheduledColour: Colour
  readonly won: boolean
  readonly points: Points
}

export interface ByeRound {
  readonly kind: 'bye'
  /** `out` is a round before entering or after leaving, or in a team event one without a game. */
  readonly bye: ByeKind | 'out'
  readonly points: Points
}

export function byePoints(scoring: Scoring, bye: ByeRound['bye']): Points {
  if (bye === 'pairing-allocated') return scoring.pairingAllocatedBye
  if (bye === 'full') return scoring.win
  if (bye === 'half') return scoring.draw
  return scoring.zeroPointBye
}

/** What a board means for the player in one of its seats. Alone on a board with no result, that is nothing yet. */
export function roundInSeat(scoring: Scoring, board: Board, colour: Colour): PlayerRound {
  const opponent = colour === 'white' ? board.black : board.white
  const counted = board.result ?? board.postponed?.countsAs
  const facts = counted && RESULTS[counted]
  if (facts && !facts.played) {
    const won = facts[colour] === 'win'
    return { kind: 'forfeit', opponent, scheduledColour: colour, won, points: won ? scoring.win : scoring.forfeitLoss }
  }
  if (opponent === null) return { kind: 'bye', bye: 'zero', points: scoring.zeroPointBye }
  if (!facts) return { kind: 'game', opponent, colour, result: null, state: 'blank', rated: false, points: 0 }
  const result = facts[colour]
  const finished = board.result !== null
  return {
    kind: 'game',
    opponent,
    colour,
    result,
    state: finished ? 'finished' : 'postponed',
    rated: finished && facts.rated,
    points: scoring[result],
  }
}

/** Every player's history over the given rounds, in order and with no round missing. */
export function roundsByPlayer(
  tournament: Tournament,
  rounds: readonly Round[] = tournament.rounds,
): Map<PlayerId, PlayerRound[]> {
  const { scoring } = tournament.settings
  const out: PlayerRound = { kind: 'bye', bye: 'out', points: scoring.zeroPointBye }
  const histories = new Map(tournament.players.map(({ id }) => [id, rounds.map((): PlayerRound => out)]))
  rounds.forEach((round, index) => {
    const record = (player: PlayerId, own: PlayerRound): void => {
      const history = histories.get(player)
      if (history) history[index] = own
    }
    for (const board of round.boards) {
      if (isCalledOff(round, board)) continue
      if (board.white) record(board.white, roundInSeat(scoring, board, 'white'))
      if (board.black) record(board.black, roundInSeat(scoring, board, 'black'))
    }
    for (const { player, kind } of round.byes) {
      record(player, { kind: 'bye', bye: kind, points: byePoints(scoring, kind) })
    }
  })
  return histories
}

export const totalPoints = (history: readonly PlayerRound[]): Points =>
  history.reduce((sum, own) => sum + own.points, 0)
