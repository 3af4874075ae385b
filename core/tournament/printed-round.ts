import { z } from 'zod'
import { type Board, BYE_KINDS, type ByeKind, type Round } from '../model'
import { boardNumber, categoryId, playerId, roundNumber, teamId } from '../model/fields'
import { MAX_BOARDS, MAX_FIRST_BOARD, MAX_PLAYERS } from '../model/limits'
import { isLeftOver } from './boards'

const kind = z.enum(BYE_KINDS)

const printedBoard = z.strictObject({
  number: boardNumber,
  white: playerId.nullable(),
  black: playerId.nullable(),
  match: z.strictObject({ number: boardNumber, board: z.int().min(1).max(MAX_PLAYERS) }).optional(),
  category: categoryId.optional(),
})

/** A round as it hangs on the wall: who sits where, without any result. */
export const printedRoundSchema = z.strictObject({
  number: roundNumber,
  boards: z.array(printedBoard).max(MAX_BOARDS),
  byes: z.array(z.strictObject({ player: playerId, kind })).max(MAX_PLAYERS),
  matches: z.array(z.strictObject({ number: boardNumber, white: teamId, black: teamId })).max(MAX_PLAYERS),
  teamByes: z.array(z.strictObject({ team: teamId, kind })).max(MAX_PLAYERS),
})

export type PrintedRound = z.output<typeof printedRoundSchema>

type PrintedBoard = PrintedRound['boards'][number]

export const asPrintedBoard = ({ number, white, black, match, category }: Board): PrintedBoard => ({
  number,
  white,
  black,
  ...(match && { match: { number: match.number, board: match.board } }),
  ...(category && { category }),
})

export const asPrinted = ({ number, boards, byes, matches, teamByes }: Round): PrintedRound => ({
  number,
  boards: boards.map(asPrintedBoard),
  byes: byes.map(({ player, kind }) => ({ player, kind })),
  matches: matches.map(({ number, white, black }) => ({ number, white, black })),
  teamByes: teamByes.map(({ team, kind }) => ({ team, kind })),
})

export const isFromPairing = (bye: { readonly kind: ByeKind }): boolean => isLeftOver(bye.kind)

function linesOf({ boards, byes, matches, teamByes }: Round | PrintedRound): string {
  const lines = [
    ...boards.map(({ number, white, black, match }) => `${number} ${white} ${black} ${match?.number} ${match?.board}`),
    ...matches.map(({ number, white, black }) => `${number} ${white} ${black}`),
    ...byes.filter(isFromPairing).map(({ player, kind }) => `${player} ${kind}`),
    ...teamByes.filter(isFromPairing).map(({ team, kind }) => `${team} ${kind}`),
  ]
  return lines.sort().join()
}

/** The same boards and matches under the same numbers, and the same byes from the pairing. Absences do not count. */
export const isAsPrinted = (round: Round, printed: PrintedRound): boolean =>
  round.number === printed.number && linesOf(round) === linesOf(printed)

/** The wall may count from another board than the server does by now. */
export const firstBoardOf = ({ boards, matches }: PrintedRound): number =>
  [...boards, ...matches].reduce((lowest, { number }) => Math.min(lowest, number), MAX_FIRST_BOARD)
