import type { PlayerId, Tournament } from '../model'
import type { Refusal } from '../text'
import { blankBoards } from '../tournament/boards'
import { entriesByPlayer } from '../tournament/entries'
import { pairingBlockers } from '../tournament/pairing/blockers'
import { boardCountOf, entrantsOf, positionOf } from './position'
import { gamesOf, openPlaces, scoresheetOf } from './results'

export const MAX_OPEN_GAMES = 6

export interface GameAddress {
  readonly round: number
  readonly board: number
}

/** What a preview asks, and what it takes to read the seatings that answer it. */
export interface Question {
  readonly round: number
  readonly games: readonly GameAddress[]
  readonly entrants: readonly PlayerId[]
  readonly boardCount: number
  /** Where two of these meet, their colours follow from a lot that only pairing the round draws (C.04.3 5.2.5). */
  readonly awaitingLot: readonly PlayerId[]
}

/** Of what blocks pairing, these leave nothing to preview. The others do not bear on the boards. */
const BLOCKING: readonly Refusal['code'][] = ['all-rounds-paired', 'hand-edit-open', 'too-few-to-pair']

export const openGameCount = ({ rounds }: Tournament): number => rounds.flatMap(blankBoards).length

export function whyNoPreview(tournament: Tournament): Refusal | null {
  if (tournament.settings.system !== 'swiss') return { code: 'preview-needs-a-swiss' }
  if (tournament.rounds.length === 0) return { code: 'preview-needs-a-round' }
  const blocker = pairingBlockers(tournament).find(({ code }) => BLOCKING.includes(code))
  if (blocker) return blocker
  for (const round of tournament.rounds) {
    const halfEmpty = blankBoards(round).filter(({ white, black }) => !white || !black)
    const boards = halfEmpty.map(({ number }) => number)
    if (boards.length > 0) return { code: 'results-missing', round: round.number, boards }
  }
  const count = openGameCount(tournament)
  return count > MAX_OPEN_GAMES ? { code: 'too-many-open-games', count, limit: MAX_OPEN_GAMES } : null
}

/** The games at these places of the tournament's scoresheet. */
export function gamesAt({ rounds }: Tournament, places: readonly number[]): GameAddress[] {
  const all = rounds.flatMap((round) => gamesOf(round).map(({ number }) => ({ round: round.number, board: number })))
  return places.flatMap((place) => all[place] ?? [])
}

function awaitingLot(tournament: Tournament): PlayerId[] {
  if (tournament.settings.initialColour ?? tournament.drawnColour) return []
  const histories = [...entriesByPlayer(tournament)]
  return histories.filter(([, entries]) => entries.every(({ kind }) => kind !== 'game')).map(([id]) => id)
}

export function questionOf(tournament: Tournament): Question {
  const position = positionOf(tournament)
  return {
    round: tournament.rounds.length + 1,
    games: gamesAt(tournament, openPlaces(scoresheetOf(tournament.rounds))),
    entrants: entrantsOf(position),
    boardCount: boardCountOf(position),
    awaitingLot: awaitingLot(tournament),
  }
}
