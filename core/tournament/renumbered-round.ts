import type { Round, Seating } from '../model'

const shifted = <Kind extends Seating>(seating: Kind, by: number): Kind => ({
  ...seating,
  matches: seating.matches.map((match) => ({ ...match, number: match.number + by })),
  boards: seating.boards.map((board) => ({
    ...board,
    number: board.number + by,
    ...(board.match && { match: { ...board.match, number: board.match.number + by } }),
  })),
})

/** The same boards and matches, numbered from another first board. */
export function countingFrom(firstBoard: number, round: Round): Round {
  const by = firstBoard - round.firstBoard
  if (by === 0) return round
  const handEdit = round.handEdit && { ...round.handEdit, before: shifted(round.handEdit.before, by) }
  return { ...shifted(round, by), firstBoard, handEdit }
}
