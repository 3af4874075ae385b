import { rememberedPer } from '../../../maps'
import type { Category, CategoryId, PlayerId, Round, Scoring, Tournament } from '../../../model'
import {
  blankSettings,
  blankTournament,
  CATEGORY_DEFAULTS,
  newPlayer,
  newRound,
  STANDARD_SCORING,
} from '../../../model/defaults'
import { sectionOf } from '../../../tournament/categories'
import type { Field } from '../../contract/engine'
import { readyToPair } from '../../swiss/first-round'
import { fieldsFor } from '../engine/fields'
import { gamesOf, type ResultLetters, resultOf } from './results'

interface PastRound extends Pick<Round, 'byes' | 'virtualPoints'> {
  readonly games: readonly (readonly [white: PlayerId | null, black: PlayerId | null])[]
}

/**
 * All that the coming round depends on besides the results, as plain JSON. Combinations are paired from this and the
 * results alone, so its digest is a complete key for remembering them.
 */
export interface Position {
  readonly scoring: Scoring
  readonly roundCount: number
  readonly players: readonly (readonly [PlayerId, pairingNumber: number | null, CategoryId | null])[]
  readonly rounds: readonly PastRound[]
  readonly fields: readonly Field[]
}

function workOut(before: Tournament): Position {
  const tournament = readyToPair(before)
  const { settings, players, rounds } = tournament
  return {
    // In a fixed order of keys, for the digest.
    scoring: { ...STANDARD_SCORING, ...settings.scoring },
    roundCount: settings.roundCount,
    players: players.map((player) => [player.id, player.pairingNumber, sectionOf(player, settings)]),
    rounds: rounds.map((round) => ({
      games: gamesOf(round).map(({ white, black }) => [white, black]),
      byes: round.byes.map(({ player, kind }) => ({ player, kind })),
      virtualPoints: round.virtualPoints,
    })),
    fields: fieldsFor(tournament, rounds.length + 1),
  }
}

export const positionOf = rememberedPer(workOut)

/** Those who will be paired. Pairings name them by their place in this list. */
export const entrantsOf = ({ fields }: Position): PlayerId[] => fields.flatMap(({ participants }) => participants)

export const boardCountOf = ({ fields }: Position): number =>
  fields.reduce((sum, { participants }) => sum + Math.floor(participants.length / 2), 0)

const givenByHand = (id: CategoryId): Category => ({ id, name: id, ...CATEGORY_DEFAULTS })

/** The tournament that a position and its results stand for, with only what an engine reads. */
export function tournamentAt(position: Position, letters: ResultLetters): Tournament {
  const { scoring, roundCount } = position
  const categories = [...new Set(position.players.flatMap(([, , category]) => category ?? []))].map(givenByHand)
  const players = position.players.map(([id, pairingNumber, category]) =>
    newPlayer(id, { name: id, pairingNumber, categories: category ? [category] : [] }),
  )
  let place = 0
  const rounds = position.rounds.map(({ games, byes, virtualPoints }, index) => {
    const boards = games.map(([white, black], at) => ({
      number: at + 1,
      white,
      black,
      result: resultOf(letters[place++]),
    }))
    return newRound({ number: index + 1, system: 'swiss', origin: 'import', boards, byes, virtualPoints })
  })
  const pairByCategory = categories.length > 0
  const settings = { ...blankSettings('', 'swiss', roundCount), scoring, categories, pairByCategory }
  return { ...blankTournament(settings), players, rounds }
}
