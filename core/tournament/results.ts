import { z } from 'zod'
import { accept, defineCommand, refuse } from './decision'
import { boardNumber, result, roundNumber } from './fields'
import { roundOf, withBoard, withRound } from './update'

const setResult = defineCommand({
  role: 'arbiter',
  schema: z.object({
    type: z.literal('set-result'),
    round: roundNumber,
    board: boardNumber,
    result: result.nullable(),
  }),
  decide(tournament, command) {
    const round = roundOf(tournament, command.round)
    if (!round) return refuse({ code: 'no-such-round', round: command.round })
    const board = round.boards.find(({ number }) => number === command.board)
    if (!board) return refuse({ code: 'no-such-board', round: command.round, board: command.board })
    return accept(withRound(tournament, withBoard(round, { ...board, result: command.result })), [])
  },
})

export const resultCommands = [setResult]
