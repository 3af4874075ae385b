import type { Player, Tournament } from '../../../model'
import { playersInRound, playersToPair } from '../../../tournament/attendance'
import { byePreferencesCount, byeWishesOf } from '../../../tournament/bye-wishes'
import { apartInRound } from '../../../tournament/restrictions'
import { roundOf } from '../../../tournament/update'
import type { Field } from '../../contract/engine'
import { plainFields } from '../../players/fields'
import { readyToPair } from '../../swiss/first-round'
import { type VirtualPoints, virtualPointsFor } from '../../swiss/virtual-points'

function dutchFields(
  tournament: Tournament,
  round: number,
  players: readonly Player[],
  virtualPoints: VirtualPoints,
): Field[] {
  const apart = apartInRound(tournament, round)
  const withWishes = byePreferencesCount(tournament.settings)
    ? players.filter(({ byePreference }) => byePreference)
    : []
  return plainFields(tournament, round, players).map((field) => {
    const byeWishes = byeWishesOf(
      withWishes.filter(({ id }) => field.participants.includes(id)),
      round,
    )
    return { ...field, virtualPoints, apart, byeWishes }
  })
}

/** The fields of a coming round: one, or one per category; none if nobody is there. */
export function fieldsFor(before: Tournament, round: number): Field[] {
  const tournament = readyToPair(before)
  return dutchFields(tournament, round, playersToPair(tournament, round), virtualPointsFor(tournament, round))
}

/** The fields of an existing round, from the players as they are now seated and the round's own virtual points. */
export function fieldsAsPaired(tournament: Tournament, round: number): Field[] {
  return dutchFields(
    tournament,
    round,
    playersInRound(tournament, round),
    roundOf(tournament, round)?.virtualPoints ?? {},
  )
}
