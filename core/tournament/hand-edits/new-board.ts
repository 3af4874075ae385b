import type { Colour, PlayerId, Round, Tournament } from '../../model'
import { isEmptyBoard } from '../boards'
import { type Prospects, prospectsIn } from '../pairing/breaches'
import type { Edit } from './edits'
import { nextBoardNumber } from './seating'

/** A limit counts for more than a wish. */
function liking({ colours, due }: Prospects, colour: Colour): number {
  if (!colours.includes(colour)) return -4
  return due === colour ? 1 : 0
}

/** White first. When both are due the same colour, the higher score gets it, and then the first named. */
export function inColours(one: Prospects, other: Prospects): [white: PlayerId, black: PlayerId] {
  const asNamed = liking(one, 'white') + liking(other, 'black')
  const reversed = liking(one, 'black') + liking(other, 'white')
  const oneHasWhite = asNamed === reversed ? (one.due === 'black') === one.score < other.score : asNamed > reversed
  return oneHasWhite ? [one.id, other.id] : [other.id, one.id]
}

/** A board for two who are not playing, with the colours that suit them and the first free number. */
export function newBoardFor(tournament: Tournament, round: Round, one: PlayerId, other: PlayerId): Edit {
  const prospectsOf = prospectsIn(tournament, round)
  const [white, black] = inColours(prospectsOf(one), prospectsOf(other))
  const board = round.boards.find((free) => isEmptyBoard(free) && !free.hidden)?.number ?? nextBoardNumber(round)
  return { kind: 'new-board', white, black, board }
}
