import type { Colour } from '../../../../model'
import type { Points } from '../../../../model/points'
import { allocateColours } from '../../engine/colours'
import type { Candidate } from '../../engine/pair'
import type { DutchPlayer } from '../../engine/players'

/** Boards that follow each other because their players have the same two scores. */
interface Run {
  readonly higherScore: Points
  readonly lowerScore: Points
  /** White and Black of each, by their index in the input. */
  readonly seats: Uint16Array
}

/** A bracket's winner in the small form in which it is kept for other outcomes. */
export interface PairedBracket {
  readonly runs: readonly Run[]
  readonly downfloaters: readonly DutchPlayer[]
}

export function seated({ pairs, downfloaters }: Candidate, initialColour: Colour): PairedBracket {
  const seats = new Uint16Array(2 * pairs.length)
  const runs: Run[] = []
  let start = 0
  pairs.forEach(([higher, lower], board) => {
    const higherSeat = allocateColours(higher, lower, initialColour).colour === 'white' ? 0 : 1
    seats[2 * board + higherSeat] = higher.index
    seats[2 * board + 1 - higherSeat] = lower.index
    if (pairs[board + 1]?.[0].score === higher.score) return
    runs.push({ higherScore: higher.score, lowerScore: lower.score, seats: seats.subarray(start, 2 * board + 2) })
    start = 2 * board + 2
  })
  return { runs, downfloaters }
}

/** White and Black of each board in the order of C.04.2 3.6, and then the bye. Each run is in that order already. */
export function seatsOf(brackets: readonly PairedBracket[], playerCount: number): Uint16Array {
  const runs: Run[] = []
  for (const bracket of brackets) runs.push(...bracket.runs)
  runs.sort((a, b) => b.higherScore - a.higherScore || b.lowerScore - a.lowerScore)
  const seats = new Uint16Array(playerCount)
  let filled = 0
  for (const run of runs) {
    seats.set(run.seats, filled)
    filled += run.seats.length
  }
  for (const { index } of brackets.at(-1)?.downfloaters ?? []) seats[filled++] = index
  return seats
}
