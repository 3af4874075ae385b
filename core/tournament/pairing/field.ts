import type { CategoryId, Colour, Player, Settings, Tournament } from '../../model'
import type { Field } from '../../pairing/system'
import { pairedPlayers } from '../boards'
import { sectionOf } from '../categories'
import { inPairingOrder, numbered } from '../numbering/numbers'
import { roundOf } from '../update'
import { playersToPair } from './attendance'
import { apartInRound } from './restrictions'
import { lastOfUpperHalf, type VirtualPoints, virtualPointsFor } from './virtual-points'

export const initialColourOf = (tournament: Tournament): Colour =>
  tournament.settings.initialColour ?? tournament.drawnColour ?? 'white'

/** FIDE's rules know no bye preferences, so a rated event ignores them. */
export const byePreferencesApply = (settings: Settings): boolean =>
  settings.system === 'swiss' && settings.byePreferences && !settings.details.fideRated

export function byeWishesOf(players: readonly Player[], round: number): Field['byeWishes'] {
  const wishes = players.flatMap(({ id, byePreference }) =>
    byePreference && (byePreference.rounds?.includes(round) ?? true) ? [[id, byePreference.wish] as const] : [],
  )
  return Object.fromEntries(wishes)
}

/** Players in no category are paired together, after the categories. */
function byCategory(players: readonly Player[], settings: Settings): [CategoryId | null, readonly Player[]][] {
  if (!settings.pairByCategory) return [[null, players]]
  return [...settings.categories.map(({ id }) => id), null].map((category) => [
    category,
    players.filter((player) => sectionOf(player, settings) === category),
  ])
}

function fieldsOf(
  tournament: Tournament,
  round: number,
  all: readonly Player[],
  virtualPoints: VirtualPoints,
): Field[] {
  const { settings } = tournament
  const apart = apartInRound(tournament, round)
  return byCategory(all, settings)
    .filter(([, players]) => players.length > 0)
    .map(([category, players]) => ({
      round,
      category,
      participants: players.map(({ id }) => id),
      initialColour: initialColourOf(tournament),
      virtualPoints,
      apart,
      byeWishes: byePreferencesApply(settings) ? byeWishesOf(players, round) : {},
    }))
}

/** The tournament with what round 1 fixes: its pairing numbers and, under Baku, the end of group A. */
export function readyToPair(before: Tournament): Tournament {
  const tournament = numbered(before)
  if (!tournament.settings.baku || tournament.lastOfGroupA) return tournament
  const firstRound = roundOf(tournament, 1)
  const starters = firstRound ? inRound(tournament, 1) : playersToPair(tournament, 1)
  return { ...tournament, lastOfGroupA: lastOfUpperHalf(starters)?.id ?? null }
}

function inRound(tournament: Tournament, number: number): Player[] {
  const round = roundOf(tournament, number)
  const paired = new Set(round && pairedPlayers(round))
  return inPairingOrder(tournament).filter(({ id }) => paired.has(id))
}

/** The fields of a coming round: one, or one per category; none if nobody is there. */
export function fieldsFor(before: Tournament, round: number): Field[] {
  const tournament = readyToPair(before)
  return fieldsOf(tournament, round, playersToPair(tournament, round), virtualPointsFor(tournament, round))
}

/** The fields of an existing round, from the players as they are now seated and the round's own virtual points. */
export function fieldsAsPaired(tournament: Tournament, round: number): Field[] {
  return fieldsOf(tournament, round, inRound(tournament, round), roundOf(tournament, round)?.virtualPoints ?? {})
}
