import type { PlayerId } from '../../../model'
import { type Column, decidingGames } from './deciding'
import type { PackedPairing } from './enumerate'
import { isUnpairable } from './enumerate'
import { type BoardRange, BYE, type Fate, fatesOf, opponentIn, rangeOf, UNPAIRED } from './fates'
import type { Question } from './question'

/** The open games that decide something, by their index in the question. */
type Deciding = { readonly decidedBy: readonly number[] }
type Seated = { readonly white: PlayerId; readonly black: PlayerId }

export type FixedBoard = { readonly kind: 'fixed'; readonly number: number } & Seated

/** An `open` board is a number at which some combination seats two players who need not meet. */
export type PreviewBoard =
  | FixedBoard
  | ({ readonly kind: 'may-shift' } & Seated & BoardRange & Deciding)
  | ({ readonly kind: 'colours-open'; readonly players: readonly PlayerId[] } & BoardRange & Deciding)
  | ({ readonly kind: 'open'; readonly number: number; readonly players: readonly PlayerId[] } & Deciding)

/** Someone whose opponent is not yet known. `decidedBy` is about the opponent and the colour. */
export interface OpenPlayer extends Deciding {
  readonly player: PlayerId
  readonly opponents: readonly PlayerId[]
  readonly mayGetBye: boolean
  /** Null for someone who has a board in no combination. */
  readonly boards: BoardRange | null
}

export interface Preview {
  /** By their lowest number. */
  readonly boards: readonly PreviewBoard[]
  readonly openPlayers: readonly OpenPlayer[]
  /** Who gets the pairing-allocated bye whatever happens. */
  readonly byes: readonly PlayerId[]
  /** How many combinations have no legal pairing. With any, nothing is certain. */
  readonly unpairable: number
}

const ascending = (values: Iterable<number>): number[] => [...new Set(values)].sort((a, b) => a - b)

/** Most combinations repeat one of the few before them, and a look there is quicker than one in a set. */
function valuesIn(column: Column): number[] {
  const values = new Set<number>()
  for (let at = 0; at < column.length; at++) {
    const value = column[at]!
    if (at < 3 || (value !== column[at - 1] && value !== column[at - 3])) values.add(value)
  }
  return [...values]
}

/** Two players who meet in every combination, told from the fate of the first. */
function certainBoard(question: Question, { seats, meetings }: Fate, one: PlayerId, other: PlayerId): PreviewBoard {
  const range = rangeOf(seats, question)!
  const decidedBy = decidingGames(seats, question.games.length)
  const byLot = question.awaitingLot.includes(one) && question.awaitingLot.includes(other)
  if (byLot || valuesIn(meetings).length > 1) {
    return { kind: 'colours-open', players: [one, other], ...range, decidedBy }
  }
  const [white, black] = seats[0]! % 2 === 0 ? [one, other] : [other, one]
  if (range.from === range.to) return { kind: 'fixed', number: range.from, white, black }
  return { kind: 'may-shift', white, black, ...range, decidedBy }
}

function openBoard(
  question: Question,
  pairings: readonly PackedPairing[],
  isOpen: boolean[],
  index: number,
): PreviewBoard[] {
  const { entrants, games, firstBoard } = question
  const { length } = entrants
  const pairs = pairings.map((pairing) =>
    isUnpairable(pairing) ? UNPAIRED : pairing[2 * index]! * length + pairing[2 * index + 1]!,
  )
  const possible = valuesIn(pairs).filter((pair) => pair !== UNPAIRED)
  const places = ascending(possible.flatMap((pair) => [Math.floor(pair / length), pair % length]))
  if (!places.some((place) => isOpen[place])) return []
  const players = places.map((place) => entrants[place]!)
  return [{ kind: 'open', number: firstBoard + index, players, decidedBy: decidingGames(pairs, games.length) }]
}

const lowestNumberOf = (board: PreviewBoard): number => ('number' in board ? board.number : board.from)

/** What all the combinations have in common. `pairings` has one for each, in order. */
export function classify(question: Question, pairings: readonly PackedPairing[]): Preview {
  const { entrants, games, boardCount } = question
  const boards: PreviewBoard[] = []
  const openPlayers: OpenPlayer[] = []
  const byes: PlayerId[] = []
  const isOpen = entrants.map(() => false)
  fatesOf(question, pairings).forEach((fate, place) => {
    const player = entrants[place]!
    const possible = ascending(valuesIn(fate.meetings).map(opponentIn))
    const only = possible.length === 1 ? possible[0]! : UNPAIRED
    if (only === BYE) byes.push(player)
    else if (only > place) boards.push(certainBoard(question, fate, player, entrants[only]!))
    if (only !== UNPAIRED) return
    isOpen[place] = true
    openPlayers.push({
      player,
      opponents: possible.flatMap((opponent) => entrants[opponent] ?? []),
      mayGetBye: possible.includes(BYE),
      boards: rangeOf(fate.seats, question),
      decidedBy: decidingGames(fate.meetings, games.length),
    })
  })
  for (let index = 0; index < boardCount; index++) boards.push(...openBoard(question, pairings, isOpen, index))
  boards.sort((one, other) => lowestNumberOf(one) - lowestNumberOf(other))
  return { boards, openPlayers, byes, unpairable: pairings.filter(isUnpairable).length }
}

export const fixedBoardsOf = ({ boards }: Preview): FixedBoard[] => boards.filter((board) => board.kind === 'fixed')
