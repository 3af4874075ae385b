import { dequal } from 'dequal'
import type { Board, Match, PlayerId, Round, Seating } from '../model'
import { isEmptyBoard } from './boards'
import { withMatchBoards } from './line-ups'
import { boardsOfMatch, matchHasResult, withMatch } from './matches'
import { playersOn } from './seating'

// Results keep coming in while a hand edit is open. A board or a match is untouched as long as it has the number and
// the two sides that it had before the edit, and then its present record is the true one.

const placeOf = ({ number, white, black }: Board | Match): string => `${number} ${white} ${black}`

/** Finds the board or match of a list that has the same number and sides as a given one. */
function counterpartIn<Item extends Board | Match>(items: readonly Item[]): (item: Item) => Item | undefined {
  const byPlace = new Map(items.map((item) => [placeOf(item), item]))
  return (item) => byPlace.get(placeOf(item))
}

/** A team's boards belong to their match, and an empty board holds no game. */
const standsAlone = (board: Board): boolean => !board.match && !isEmptyBoard(board)

/** The boards of a match as one seating has them, line-ups included, under the numbers that they have in another. */
function withBoardsFrom<Kind extends Seating>(source: Seating, seating: Kind, match: Match): Kind {
  const replaced = boardsOfMatch(seating, match)
  const boards = boardsOfMatch(source, match).map((board) => {
    const { number } = replaced.find((old) => old.match?.board === board.match?.board) ?? board
    return { ...board, number }
  })
  return dequal(boards, replaced) ? seating : withMatchBoards(seating, match.number, boards)
}

/** The seating that spectators see and that a discard leaves: as before the open edit, with today's results. */
export function withoutOpenEdit(round: Round): Seating {
  if (!round.handEdit) return round
  const { before } = round.handEdit
  const [boardNow, matchNow] = [counterpartIn(round.boards.filter(standsAlone)), counterpartIn(round.matches)]
  const recorded: Seating = {
    ...before,
    boards: before.boards.map((board) => boardNow(board) ?? board),
    matches: before.matches.map((match) => matchNow(match) ?? match),
  }
  return before.matches.filter(matchNow).reduce((seating, match) => withBoardsFrom(round, seating, match), recorded)
}

/** The boards and matches that the open edit has made. */
export function madeByOpenEdit(round: Round): Pick<Seating, 'boards' | 'matches'> {
  const before = round.handEdit?.before ?? round
  const [boardThen, matchThen] = [counterpartIn(before.boards), counterpartIn(before.matches)]
  const matches = round.matches.filter((match) => !matchThen(match))
  const numbers = new Set(matches.map(({ number }) => number))
  const isMade = (board: Board): boolean => (board.match ? numbers.has(board.match.number) : !boardThen(board))
  return { boards: round.boards.filter(isMade), matches }
}

/** Whether the open edit has changed the board that spectators and phones know by this number. */
export function isBeingEdited(round: Round, number: number): boolean {
  if (!round.handEdit) return false
  const [shown, now] = [withoutOpenEdit(round), round].map(({ boards }) =>
    boards.find((board) => board.number === number),
  )
  if (!shown || !now) return shown !== now
  return placeOf(shown) !== placeOf(now) || madeByOpenEdit(round).boards.includes(now)
}

/** A line-up that was handed in during the edit is the later word, unless the match already had a result. */
function keepsNewLineUp(original: Seating, edited: Seating, match: Match): boolean {
  const fielded = (seating: Seating): PlayerId[] => boardsOfMatch(seating, match).flatMap(playersOn)
  const before = new Set(fielded(original))
  return !matchHasResult(original, match) && fielded(edited).some((id) => !before.has(id))
}

/** An edit that puts a board or a match back makes it untouched again, so its line-ups and results return with it. */
export function withResultsPutBack(round: Round, edited: Round): Round {
  const original = withoutOpenEdit(round)
  const [boardThen, matchNow] = [counterpartIn(original.boards.filter(standsAlone)), counterpartIn(edited.matches)]
  const unchanged = new Set<Board | Match | undefined>([...round.boards, ...round.matches])
  const boards = edited.boards.map((board) => (unchanged.has(board) ? board : (boardThen(board) ?? board)))
  return original.matches
    .filter((match) => matchNow(match) && !unchanged.has(matchNow(match)) && !keepsNewLineUp(original, edited, match))
    .reduce<Round>((next, match) => withBoardsFrom(original, withMatch(next, match), match), { ...edited, boards })
}
