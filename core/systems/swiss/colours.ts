import type { Colour, PlayerId } from '../../model'
import type { Prospects } from './basic-rules'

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
