import type { ByeWish, Colour, PlayerId, Round, Scoring, Tournament } from '../../../model'
import type { Points } from '../../../model/points'
import { isInSection } from '../../../tournament/categories'
import { type PlayerRound, roundsByPlayer } from '../../../tournament/player-rounds'
import type { ApartGroup } from '../../../tournament/restrictions'
import type { Field } from '../../contract/engine'
import { barsBye, floatOf, isPairingAllocatedBye } from './history'

/**
 * All that a Dutch pairing depends on, as plain JSON. Each list from `ids` to `opponents` has one
 * item per player, in pairing-number order.
 */
export interface DutchInput {
  readonly round: number
  /** In the last round, a score above this makes a topscorer (C.04.3 1.8). Null in other rounds. */
  readonly topscorersAbove: Points | null
  readonly initialColour: Colour
  readonly ids: readonly PlayerId[]
  readonly pairingNumbers: readonly number[]
  /** The pairing number as C.04.3 5.2.5 counts it: among those who are or have been in a pairing. */
  readonly places: readonly number[]
  /** Pairing scores, which include `virtualPoints`. */
  readonly scores: readonly Points[]
  /**
   * A letter per round: `w` or `b` for a played game, `U` for the pairing-allocated bye, `F` for a
   * win's points without playing, `-` for any other round without a game.
   */
  readonly histories: readonly string[]
  /** Two letters, for the previous round and the one before it: `d` for down, `u` for up, or `-`. */
  readonly floats: readonly string[]
  /** Per round, the index in `ids` of the opponent played; −1 for no game, or someone outside this field. */
  readonly opponents: readonly (readonly number[])[]
  readonly virtualPoints: Readonly<Partial<Record<PlayerId, Points>>>
  readonly apart: readonly ApartGroup[]
  readonly byeWishes: Readonly<Partial<Record<PlayerId, ByeWish>>>
}

type Histories = ReadonlyMap<PlayerId, readonly PlayerRound[]>

const FLOAT_LETTERS = { down: 'd', up: 'u', none: '-' }

function historyLetters(history: readonly PlayerRound[], scoring: Scoring): string {
  let letters = ''
  for (const past of history) {
    if (past.kind === 'game') letters += past.colour === 'white' ? 'w' : 'b'
    else if (isPairingAllocatedBye(past)) letters += 'U'
    else letters += barsBye(past, scoring) ? 'F' : '-'
  }
  return letters
}

function pointsBefore(history: readonly PlayerRound[], roundIndex: number): Points {
  let points = 0
  for (let index = 0; index < roundIndex; index++) points += history[index]!.points
  return points
}

/** Floats compare the pairing scores of that earlier round, with its own virtual points. */
function floatLetter(id: PlayerId, round: Round | undefined, histories: Histories, scoring: Scoring): string {
  if (!round) return FLOAT_LETTERS.none
  const index = round.number - 1
  const scoreOf = (player: PlayerId): Points =>
    pointsBefore(histories.get(player)!, index) + (round.virtualPoints[player] ?? 0)
  const past = histories.get(id)![index]!
  const lead = past.kind === 'game' ? scoreOf(id) - scoreOf(past.opponent) : 0
  return FLOAT_LETTERS[floatOf(past, lead, scoring) ?? 'none']
}

/** The pairing numbers of those who sit this round out but were in an earlier pairing, ascending. */
function numbersOfAbsentees(
  { players, settings }: Tournament,
  field: Field,
  present: ReadonlyMap<PlayerId, number>,
  histories: Histories,
): number[] {
  return players
    .filter(({ id }) => !present.has(id))
    .filter((player) => isInSection(player, settings, field.category))
    .filter(({ id }) => histories.get(id)!.some((past) => past.kind !== 'bye' || isPairingAllocatedBye(past)))
    .flatMap(({ pairingNumber }) => pairingNumber ?? [])
    .sort((a, b) => a - b)
}

function placesAmongArrived(pairingNumbers: readonly number[], absentees: readonly number[]): number[] {
  let ahead = 0
  return pairingNumbers.map((pairingNumber, index) => {
    while (ahead < absentees.length && absentees[ahead]! < pairingNumber) ahead++
    return index + 1 + ahead
  })
}

export function dutchInput(tournament: Tournament, field: Field): DutchInput {
  const { scoring, roundCount } = tournament.settings
  const ids = field.participants
  const rounds = tournament.rounds.slice(0, field.round - 1)
  const histories = roundsByPlayer(tournament, rounds)
  const indexOf = new Map<PlayerId, number>()
  for (const id of ids) indexOf.set(id, indexOf.size)
  const pairingNumbers = ids.map((_, index) => index + 1)
  for (const { id, pairingNumber } of tournament.players) {
    const index = indexOf.get(id)
    if (index !== undefined && pairingNumber !== null) pairingNumbers[index] = pairingNumber
  }
  const own = ids.map((id) => histories.get(id)!)
  const [last, beforeLast] = [rounds.at(-1), rounds.at(-2)]
  return {
    round: field.round,
    topscorersAbove: field.round >= roundCount ? ((field.round - 1) * scoring.win) / 2 : null,
    initialColour: field.initialColour,
    ids,
    pairingNumbers,
    places: placesAmongArrived(pairingNumbers, numbersOfAbsentees(tournament, field, indexOf, histories)),
    scores: ids.map((id, index) => pointsBefore(own[index]!, rounds.length) + (field.virtualPoints[id] ?? 0)),
    histories: own.map((history) => historyLetters(history, scoring)),
    floats: ids.map(
      (id) => floatLetter(id, last, histories, scoring) + floatLetter(id, beforeLast, histories, scoring),
    ),
    opponents: own.map((history) =>
      history.map((past) => (past.kind === 'game' ? (indexOf.get(past.opponent) ?? -1) : -1)),
    ),
    virtualPoints: field.virtualPoints,
    apart: field.apart,
    byeWishes: field.byeWishes,
  }
}
