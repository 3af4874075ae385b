import { mapValues } from '../maps'
import type { PlayerId, Round, Tournament } from '../model'
import type { Points } from '../model/points'
import { traitsOf } from '../systems/traits'
import { roundsByPlayer, totalPoints } from '../tournament/player-rounds'

export type PlayerPoints = ReadonlyMap<PlayerId, Points>

interface Known {
  /** Everything that the points were worked out from. */
  readonly sources: readonly unknown[]
  readonly points: PlayerPoints
}

/** Kept by the round before, so that entering a result neither adds up all earlier rounds again nor redraws them. */
const known = new WeakMap<Round, Known>()

/** Each player's points before a round. Null in round 1, and outside an individual Swiss, where they decide no pairing. */
export function pointsBefore(tournament: Tournament, round: Round): PlayerPoints | null {
  const { swiss, entrants } = traitsOf(round)
  const earlier = tournament.rounds.slice(0, round.number - 1)
  const previous = earlier.at(-1)
  if (!previous || !swiss || entrants !== 'players') return null
  const sources = [tournament.players, tournament.settings.scoring, ...earlier]
  const last = known.get(previous)
  if (last && sources.every((source, index) => source === last.sources[index])) return last.points
  const points = mapValues(roundsByPlayer(tournament, earlier), totalPoints)
  known.set(previous, { sources, points })
  return points
}
