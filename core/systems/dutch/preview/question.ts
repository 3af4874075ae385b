import type { PlayerId, Tournament } from '../../../model'
import { blankBoards } from '../../../tournament/boards'
import { roundsByPlayer } from '../../../tournament/player-rounds'
import { boardCountOf, entrantsOf, positionOf } from './position'
import { gamesOf, openPlaces, resultLettersOf } from './results'

export const MAX_OPEN_GAMES = 6

export interface GameAddress {
  readonly round: number
  readonly board: number
}

/** What a preview asks, and what it takes to read the pairings that answer it. */
export interface Question {
  readonly round: number
  readonly games: readonly GameAddress[]
  readonly entrants: readonly PlayerId[]
  readonly firstBoard: number
  readonly boardCount: number
  /** Where two of these meet, their colours follow from a lot that only pairing the round draws (C.04.3 5.2.5). */
  readonly awaitingLot: readonly PlayerId[]
}

export const openGameCount = ({ rounds }: Tournament): number => rounds.flatMap(blankBoards).length

/** The games at these places of the tournament's `ResultLetters`. */
export function gamesAt({ rounds }: Tournament, places: readonly number[]): GameAddress[] {
  const all = rounds.flatMap((round) => gamesOf(round).map(({ number }) => ({ round: round.number, board: number })))
  return places.flatMap((place) => all[place] ?? [])
}

function awaitingLot(tournament: Tournament): PlayerId[] {
  if (tournament.settings.initialColour ?? tournament.drawnColour) return []
  const histories = [...roundsByPlayer(tournament)]
  return histories.filter(([, history]) => history.every(({ kind }) => kind !== 'game')).map(([id]) => id)
}

export function questionOf(tournament: Tournament): Question {
  const position = positionOf(tournament)
  return {
    round: tournament.rounds.length + 1,
    games: gamesAt(tournament, openPlaces(resultLettersOf(tournament.rounds))),
    entrants: entrantsOf(position),
    firstBoard: tournament.settings.firstBoard,
    boardCount: boardCountOf(position),
    awaitingLot: awaitingLot(tournament),
  }
}
