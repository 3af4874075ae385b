import { z } from 'zod'
import type { Refusal } from '../../facts/refusals'
import type { Board, PlayerId, Round, Tournament } from '../../model'
import { boardNumber, playerId, result, roundNumber } from '../../model/fields'
import { fail, type Outcome, ok } from '../../outcome'
import { isStale } from '../../tournament/changed-fields'
import { nameOf, roundOf } from '../../tournament/update'

/** How a command names a game. */
export const gameAddress = z.object({
  round: roundNumber,
  board: boardNumber,
  /** The board as the sender saw it. Without it, the command applies to whatever is there now. */
  expect: z
    .object({ white: playerId.nullable(), black: playerId.nullable(), result: result.nullable() })
    .partial()
    .optional(),
})

/** What log entries and warnings say about a game. */
interface GameFacts {
  readonly round: number
  readonly board: number
  readonly white: string
  readonly black: string
  readonly players: readonly PlayerId[]
}

export interface Game {
  readonly round: Round
  readonly board: Board
  readonly facts: GameFacts
}

export function findGame(tournament: Tournament, address: z.output<typeof gameAddress>): Outcome<Game, Refusal> {
  const where = { round: address.round, board: address.board }
  const round = roundOf(tournament, address.round)
  if (!round) return fail({ code: 'no-such-round', round: address.round })
  const board = round.boards.find(({ number }) => number === address.board)
  if (!board) return fail({ code: 'no-such-board', ...where })
  const names = { white: nameOf(tournament, board.white), black: nameOf(tournament, board.black) }
  if (isStale(board, address.expect)) return fail({ code: 'board-changed', ...where, ...names, result: board.result })
  const players = [board.white, board.black].filter((id) => id !== null)
  return ok({ round, board, facts: { ...where, ...names, players } })
}

export const hasEmptySeat = ({ board }: Game): boolean => board.white === null || board.black === null
