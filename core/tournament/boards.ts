import {
  type Board,
  type ByeKind,
  type Match,
  type Pairs,
  type ParticipantId,
  type PlayerId,
  type Postponement,
  RESULTS,
  type Round,
  type Seating,
} from '../model'

export const isEmptyBoard = (board: Board): boolean => board.white === null && board.black === null

/** Nobody has reported on it: no result, and not known to be postponed. */
export const isBlank = (board: Board): boolean => board.result === null && !board.postponed && !isEmptyBoard(board)

/** C.04.2 3.1: an unfinished game counts as a draw. */
export const PLAIN_POSTPONEMENT: Postponement = { by: null, countsAs: '1/2-1/2', agreedDate: null }

export const isPostponed = (board: Board): boolean => board.result === null && board.postponed !== undefined

/** It has a result, and that is no forfeit. */
export const wasPlayed = ({ result }: Board): boolean => result !== null && RESULTS[result].played

/** A match that was forfeited or given a score as a whole needs no game results. */
export const isDecidedAsAWhole = (match: Match): boolean => match.forfeitedBy !== null || match.score !== null

/** Its match was decided as a whole before this game had a result, so it is no game to play. */
export const isCalledOff = ({ matches }: Seating, { result, match: place }: Board): boolean =>
  result === null && matches.some((match) => match.number === place?.number && isDecidedAsAWhole(match))

/** The postponed games that are still to be played. Stored events can hold a postponement on a called-off board. */
export const postponedBoards = (seating: Seating): Board[] =>
  seating.boards.filter((board) => isPostponed(board) && !isCalledOff(seating, board))

/** The boards that hold up the next round. A match with no players at all waits for its score. */
export function blankBoards(round: Seating): Board[] {
  const decided = new Set(round.matches.filter(isDecidedAsAWhole).map(({ number }) => number))
  const manned = new Set(round.boards.filter((board) => !isEmptyBoard(board)).map(({ match }) => match?.number))
  return round.boards.filter((board) => {
    if (!board.match) return isBlank(board)
    return !decided.has(board.match.number) && (isBlank(board) || !manned.has(board.match.number))
  })
}

export const hasBlankBoard = (round: Round): boolean => blankBoards(round).length > 0

export const isComplete = (round: Round): boolean => round.handEdit === null && !hasBlankBoard(round)

/** A result, a postponement or a date played. The forfeit on a team's unfilled board only follows from its line-up. */
export const hasRecord = (board: Board): boolean =>
  Boolean(board.result ?? board.postponed ?? board.playedOn) && !(board.match && !(board.white && board.black))

export const hasResults = (round: Seating): boolean =>
  round.boards.some(hasRecord) || round.matches.some(isDecidedAsAWhole)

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

export const everyoneIn = <Id extends ParticipantId>({ pairs, byes }: Pairs<Id>): Id[] => [...pairs.flat(), ...byes]

/** Colours count; the order of the boards does not. */
export function samePairs(one: Pairs | null, other: Pairs | null): boolean {
  const key = (all: Pairs | null): string | undefined =>
    all ? [...all.pairs, ...all.byes].sort().join(' ') : undefined
  return key(one) === key(other)
}

/** The pairing itself left someone without a game. Any other bye is an absence. */
export const isLeftOver = (kind: ByeKind | undefined): boolean => kind === 'pairing-allocated' || kind === 'rest'
