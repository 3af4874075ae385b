import { remembered, rememberedPer } from '../../../maps'
import type { Fraction, KeizerSettings, ParticipantId, Player, Round, Tournament } from '../../../model'
import { pairedPlayers, seatedPlayers } from '../../../tournament/boards'
import { byStrengthAndName } from '../../../tournament/initial-order'
import { type PlayerRound, roundsByPlayer } from '../../../tournament/player-rounds'
import { type Earning, earningsOf, sharesOf } from './earnings'
import { fraction, leastMultiple } from './fraction'
import { settle } from './passes'
import { emptyTerms, someTerms, type Terms } from './terms'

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
  /** The place on the ladder of an earlier round, which is settled when first asked for. */
  placeAfter(id: ParticipantId, round: number): number | null
}

/** The lowest place is always worth at least 2. */
export const topValueFor = (settings: KeizerSettings, players: number): number =>
  Math.max(settings.topValue ?? 2 * players, players + 1)

const onSheet = rememberedPer(
  (round: Round) => new Set([...seatedPlayers(round), ...round.byes.map(({ player }) => player)]),
)

const hadJoined = (rounds: readonly Round[], { id, firstRound }: Player, afterRound: number): boolean =>
  firstRound <= Math.max(1, afterRound) || rounds.slice(0, afterRound).some((round) => onSheet(round).has(id))

/**
 * Those who had joined by a round; before round 1, those who start in it. Anyone more would change every value, since
 * the top value follows their number. An expelled player stays only if ever paired. Their order is that of the first
 * ladder, and of equal totals ever after.
 */
export function ladderPlayers({ players, rounds, settings }: Tournament, afterRound: number): Player[] {
  const keepsPlace = ({ id, status }: Player): boolean =>
    status !== 'expelled' || rounds.some((round) => pairedPlayers(round).includes(id))
  return players
    .filter((player) => hadJoined(rounds, player, afterRound) && keepsPlace(player))
    .sort(byStrengthAndName(settings))
}

type Member = Pick<Rung, 'player' | 'history' | 'earnings'>

/** A member's own value comes first, and then each round. */
function termsOf(members: readonly Member[], { addOwnValue }: KeizerSettings, unit: number): Terms {
  const indexOf = new Map(members.map(({ player }, index) => [player.id, index]))
  const count = 1 + (members[0]?.earnings.length ?? 0)
  const terms = emptyTerms(members.length, count)
  members.forEach(({ earnings }, own) => {
    terms.of[own * count] = own
    terms.units[own * count] = addOwnValue ? unit : 0
    earnings.forEach(({ share, of }, round) => {
      terms.of[own * count + round + 1] = indexOf.get(of) ?? own
      terms.units[own * count + round + 1] = (unit / share[1]) * share[0]
    })
  })
  return terms
}

/** The ladder after a round, worked out afresh from all results. It is the one that pairs the round after. */
export function keizerLadder(tournament: Tournament, afterRound: number): Ladder {
  const { keizer } = tournament.settings
  const everyHistory = roundsByPlayer(tournament, tournament.rounds.slice(0, afterRound))
  const members = ladderPlayers(tournament, afterRound).map((player): Member => {
    const history = everyHistory.get(player.id) ?? []
    return { player, history, earnings: earningsOf(player.id, history, keizer) }
  })
  const unit = Object.values(sharesOf(keizer)).reduce((common, [, parts]) => leastMultiple(common, parts), 1)
  const terms = termsOf(members, keizer, unit)
  const topValue = topValueFor(keizer, members.length)
  const { order, values, totals, span } = settle(terms, topValue)
  const rungs = Array.from(order, (index, position) => ({
    ...(members[index] as Member),
    place: position + 1,
    value: fraction(values[index] ?? 0, span),
    total: fraction(totals[index] ?? 0, span * unit),
  }))

  const indices = members.map((_, index) => index)
  const orderAfter = remembered((round: number): Int32Array => {
    const kept = indices.filter((index) => hadJoined(tournament.rounds, (members[index] as Member).player, round))
    const then = settle(someTerms(terms, kept, round + 1), topValueFor(keizer, kept.length))
    return then.order.map((index) => kept[index] as number)
  })
  const indexOf = remembered((id: ParticipantId) => members.findIndex(({ player }) => player.id === id))
  const placeAfter: Ladder['placeAfter'] = (id, round) => orderAfter(round).indexOf(indexOf(id)) + 1 || null
  return { rungs, topValue, averaged: span > 1, placeAfter }
}
