import type { Colour, PlayerId } from '../../../model'
import { type Column, casesOf, decidingGames } from './deciding'
import { isUnpairable, type PackedPairing } from './enumerate'
import type { Question } from './question'
import type { Ending } from './results'

export const BYE = -1
export const UNPAIRED = -2

/** What becomes of one player in each combination. */
export interface Fate {
  /** The index in the pairing, which is even for White; or `UNPAIRED`. */
  readonly seats: Int16Array
  /** Twice the opponent's place among the entrants, plus one with Black; or `BYE` or `UNPAIRED`. */
  readonly meetings: Int16Array
}

export const opponentIn = (meeting: number): number => (meeting < 0 ? meeting : meeting >> 1)

/** One for each entrant. */
export function fatesOf({ entrants, boardCount }: Question, pairings: readonly PackedPairing[]): Fate[] {
  const column = (): Int16Array => new Int16Array(pairings.length).fill(UNPAIRED)
  const fates = entrants.map(() => ({ seats: column(), meetings: column() }))
  pairings.forEach((pairing, combination) => {
    if (isUnpairable(pairing)) return
    for (let seat = 0; seat < pairing.length; seat++) {
      const { seats, meetings } = fates[pairing[seat]!]!
      seats[combination] = seat
      meetings[combination] = seat < 2 * boardCount ? 2 * pairing[seat ^ 1]! + (seat % 2) : BYE
    }
  })
  return fates
}

export interface BoardRange {
  readonly from: number
  readonly to: number
}

/** Null when none of the seats is at a board. */
export function rangeOf(seats: Column, { firstBoard, boardCount }: Question): BoardRange | null {
  let [from, to] = [Infinity, 0]
  for (let at = 0; at < seats.length; at++) {
    const index = seats[at]! >> 1
    if (index < 0 || index >= boardCount) continue
    from = Math.min(from, firstBoard + index)
    to = Math.max(to, firstBoard + index)
  }
  return to === 0 ? null : { from, to }
}

/** A `colour` of null waits for the lot of the initial colour. */
export type Prospect =
  | { readonly kind: 'game'; readonly opponent: PlayerId; readonly colour: Colour | null; readonly boards: BoardRange }
  | { readonly kind: 'bye' | 'no-legal-pairing' }

/** From the deciding results to a player's opponent and colour. */
export interface PlayerTable {
  readonly decidedBy: readonly number[]
  /** `endings` has an item for each deciding game. */
  readonly rows: readonly (Prospect & { readonly endings: readonly (readonly Ending[])[] })[]
}

/** Null for someone who will not be paired. */
export function tableFor(question: Question, pairings: readonly PackedPairing[], player: PlayerId): PlayerTable | null {
  const { entrants, games, awaitingLot } = question
  const fate = fatesOf(question, pairings)[entrants.indexOf(player)]
  if (!fate) return null
  function prospectIn(combinations: readonly number[], { meetings, seats }: Fate): Prospect {
    const meeting = meetings[combinations[0]!]!
    if (meeting < 0) return { kind: meeting === BYE ? 'bye' : 'no-legal-pairing' }
    const opponent = entrants[opponentIn(meeting)]!
    const colour = meeting % 2 === 0 ? 'white' : 'black'
    const byLot = awaitingLot.includes(player) && awaitingLot.includes(opponent)
    const taken = combinations.map((combination) => seats[combination]!)
    return { kind: 'game', opponent, colour: byLot ? null : colour, boards: rangeOf(taken, question)! }
  }
  const decidedBy = decidingGames(fate.meetings, games.length)
  const rows = casesOf(fate.meetings, games.length).map(({ endings, combinations }) => ({
    endings: decidedBy.map((game) => endings[game]!),
    ...prospectIn(combinations, fate),
  }))
  return { decidedBy, rows }
}
