import { type Colour, opposite, type ParticipantId, type Round } from '../../../model'
import { pairedIn } from './acceleration'

/**
 * C.04.3 5.2.5 gives the initial colour to a pair's higher player if their number is odd, counting only those
 * who are paired. So the first player of round 1 whose colour is known shows it, or shows its opposite.
 */
export function inferInitialColour(round: Round | undefined, order: readonly ParticipantId[]): Colour | null {
  if (!round) return null
  const colours = new Map<ParticipantId | null, Colour>()
  for (const { white, black } of [...round.boards.filter((board) => !board.coloursUnknown), ...round.matches]) {
    colours.set(white, 'white').set(black, 'black')
  }
  const paired = pairedIn(round)
  for (const [index, id] of order.filter((candidate) => paired.has(candidate)).entries()) {
    const colour = colours.get(id)
    if (colour) return index % 2 === 0 ? colour : opposite(colour)
  }
  return null
}
