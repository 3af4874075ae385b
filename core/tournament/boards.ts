import type { Board, Pairs, PlayerId, Round, Seating } from './model'

export const isEmptyBoard = (board: Board): boolean => board.white === null && board.black === null

/** Nobody has reported on it: no result, and not known to be postponed. */
export const isBlank = (board: Board): boolean => board.result === null && !board.postponed && !isEmptyBoard(board)

export const isPostponed = (board: Board): boolean => board.result === null && board.postponed !== undefined

/** The blank boards that hold up the next round. A match decided as a whole needs no game results. */
export function blankBoards(round: Seating): Board[] {
  const decided = new Set(round.matches.filter((match) => match.forfeitedBy ?? match.score).map(({ number }) => number))
  return round.boards.filter((board) => isBlank(board) && !(board.match && decided.has(board.match.number)))
}

export const isComplete = (round: Round): boolean => round.handEdit === null && blankBoards(round).length === 0

/** Whether anything is on record about a game of the round: a result, a postponement or a date played. */
export const hasResults = (round: Seating): boolean =>
  round.boards.some((board) => board.result !== null || board.postponed || board.playedOn) ||
  round.matches.some((match) => match.forfeitedBy ?? match.score)

export const seatedPlayers = (seating: Seating): PlayerId[] =>
  seating.boards.flatMap(({ white, black }) => [white, black]).filter((id) => id !== null)

export const pairingAllocatedByes = (seating: Seating): PlayerId[] =>
  seating.byes.filter(({ kind }) => kind === 'pairing-allocated').map(({ player }) => player)

/** Those who took part in the round's pairing: on a board, or with the pairing-allocated bye. */
export const pairedPlayers = (seating: Seating): PlayerId[] => [
  ...seatedPlayers(seating),
  ...pairingAllocatedByes(seating),
]

export function pairsOf(seating: Seating): Pairs<PlayerId> {
  const pairs = seating.boards.flatMap(({ white, black }) => (white && black ? [[white, black] as const] : []))
  return { pairs, byes: pairingAllocatedByes(seating) }
}

/** Colours count; the order of the boards does not. */
export function samePairs(one: Pairs | null, other: Pairs | null): boolean {
  const key = (all: Pairs | null): string | undefined =>
    all ? [...all.pairs, ...all.byes].sort().join(' ') : undefined
  return key(one) === key(other)
}
