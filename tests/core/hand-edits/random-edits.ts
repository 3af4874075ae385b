import { ABSENCE_KINDS } from '../../../core/model'

/** Mostly a round that is being edited, else the last one. */
const roundToEdit = ({ rounds }, { oneIn, pick }) =>
  (oneIn(6) ? pick(rounds) : (rounds.find(({ handEdit }) => handEdit) ?? rounds.at(-1))) ?? {
    number: 1,
    boards: [],
    byes: [],
  }

function anyEdit(tournament, round, { pick, oneIn, between }) {
  const anyone = () => pick(tournament.players)?.id ?? 'p9999'
  const seated = () => pick(round.boards)?.[pick(['white', 'black'])] ?? anyone()
  const free = () => (oneIn(5) ? undefined : pick(round.byes)?.player) ?? anyone()
  const vacant = round.boards.find(({ white, black }) => !white || !black)
  const board = vacant?.number ?? between(1, round.boards.length + 2)
  const alone = vacant?.white ?? vacant?.black
  const fillSeat = { kind: 'seat', player: free(), board, colour: vacant?.white ? 'black' : 'white' }
  if (alone && !oneIn(4)) return pick([fillSeat, { kind: 'allocate-bye', player: alone }])
  return pick([
    { kind: 'trade-seats', player: seated(), other: seated() },
    { kind: 'take-off', player: seated(), bye: pick(ABSENCE_KINDS) },
    { kind: 'allocate-bye', player: free() },
    { kind: 'substitute', player: free(), other: seated(), bye: 'zero' },
    fillSeat,
    { kind: 'new-board', white: free(), black: free(), board: round.boards.length + between(0, 2) || 1 },
    { kind: 'full-point-bye', player: free(), on: oneIn(2) },
    oneIn(2) ? { kind: 'delete-board', board } : { kind: 'hide-board', board, hidden: oneIn(2) },
    { kind: 'reseat', boards: [{ number: board, white: free(), black: free() }], byes: [] },
  ])
}

export function randomEdit(tournament, chance) {
  const round = roundToEdit(tournament, chance)
  const reason = chance.oneIn(4) ? 'Agreed with both players' : undefined
  return { type: 'edit-round', round: round.number, edit: anyEdit(tournament, round, chance), reason }
}

/** Each generator with how often it is picked. */
export const HAND_EDIT_GENERATORS = [
  [8, randomEdit],
  [6, (tournament, chance) => ({ type: 'finish-hand-edit', round: roundToEdit(tournament, chance).number })],
  [3, (tournament, chance) => ({ type: 'discard-hand-edit', round: roundToEdit(tournament, chance).number })],
  [1, (tournament) => ({ type: 'open-round-by-hand', round: tournament.rounds.length + 1 })],
]
