import type { Colour } from '../../model'

/** One earlier round of a player. Only a played game gives a colour (C.04.2 3.4). */
export interface PastColour {
  readonly round: number
  readonly colour: Colour | null
}

export const played = (colours: readonly PastColour[]): PastColour[] => colours.filter(({ colour }) => colour !== null)

/** The colours as that rule reads them, with the unplayed rounds first; null if that is the order they are in. */
export function countsAs(colours: readonly PastColour[]): PastColour[] | null {
  const read = [...colours.filter(({ colour }) => colour === null), ...played(colours)]
  return read.some((each, at) => each !== colours[at]) ? read : null
}
