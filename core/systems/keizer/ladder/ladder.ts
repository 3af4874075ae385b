import type { Fraction, KeizerSettings, Player, PlayerId, Round, Settings, Tournament } from '../../../model'
import { pairedPlayers, seatedPlayers } from '../../../tournament/boards'
import { byEntry, byName, strengthOf } from '../../../tournament/initial-order'
import { type PlayerRound, roundsByPlayer } from '../../../tournament/player-rounds'
import { type Earning, earningsOf, sharesOf } from './earnings'
import { fraction, leastMultiple } from './fraction'
import { settle } from './passes'

export interface Rung {
  readonly player: Player
  readonly place: number
  /** What a win against this player earns. In a loop it is a mean, and need not be that of the place. */
  readonly value: Fraction
  readonly total: Fraction
  readonly history: readonly PlayerRound[]
  readonly earnings: readonly Earning[]
}

export interface Ladder {
  /** From the top, with the expelled players who keep a place. */
  readonly rungs: readonly Rung[]
  readonly topValue: number
  /** Whether the passes went round in a loop, so that values are means. */
  readonly averaged: boolean
}

/** The lowest place is always worth at least 2. */
export const topValueFor = (settings: KeizerSettings, players: number): number =>
  Math.max(settings.topValue ?? 2 * players, players + 1)

/** The order of the first ladder, and of equal totals ever after. */
export const byInitialOrder =
  (settings: Settings) =>
  (one: Player, other: Player): number =>
    strengthOf(other, settings) - strengthOf(one, settings) || byName(one, other) || byEntry(one, other)

/**
 * Those who had joined by a round; before round 1, those who start in it. Anyone more would change every value, since
 * the top value follows their number. An expelled player stays only if ever paired.
 */
export function ladderPlayers({ players, rounds, settings }: Tournament, afterRound: number): Player[] {
  const isOnSheet = (round: Round, id: PlayerId): boolean =>
    seatedPlayers(round).includes(id) || round.byes.some(({ player }) => player === id)
  const hadJoined = ({ id, firstRound }: Player): boolean =>
    firstRound <= Math.max(1, afterRound) || rounds.slice(0, afterRound).some((round) => isOnSheet(round, id))
  const keepsPlace = ({ id, status }: Player): boolean =>
    status !== 'expelled' || rounds.some((round) => pairedPlayers(round).includes(id))
  return players.filter((player) => hadJoined(player) && keepsPlace(player)).sort(byInitialOrder(settings))
}

/** The ladder after a round, worked out afresh from all results. It is the one that pairs the round after. */
export function keizerLadder(tournament: Tournament, afterRound: number): Ladder {
  const { keizer } = tournament.settings
  const players = ladderPlayers(tournament, afterRound)
  const indexOf = new Map(players.map(({ id }, index) => [id, index]))
  const everyHistory = roundsByPlayer(tournament, tournament.rounds.slice(0, afterRound))
  const histories = players.map((player) => {
    const history = everyHistory.get(player.id) ?? []
    return { player, history, earnings: earningsOf(player.id, history, keizer) }
  })

  const unit = Object.values(sharesOf(keizer)).reduce((common, [, parts]) => leastMultiple(common, parts), 1)
  const terms = histories.map(({ earnings }, own) => [
    { of: own, units: keizer.addOwnValue ? unit : 0 },
    ...earnings.map(({ share, of }) => ({ of: indexOf.get(of) ?? own, units: (unit / share[1]) * share[0] })),
  ])
  const totalsFor = (values: readonly number[]): number[] =>
    terms.map((parts) => parts.reduce((sum, { of, units }) => sum + units * (values[of] ?? 0), 0))

  const topValue = topValueFor(keizer, players.length)
  const { order, values, span } = settle(players.length, topValue, totalsFor)
  const totals = totalsFor(values)
  const rungs = order.map((index, position) => ({
    ...(histories[index] as (typeof histories)[number]),
    place: position + 1,
    value: fraction(values[index] ?? 0, span),
    total: fraction(totals[index] ?? 0, span * unit),
  }))
  return { rungs, topValue, averaged: span > 1 }
}
