import type { TeamId, Tournament } from '../../../model'
import { teamsInRound } from '../../../tournament/attendance'
import { initialColourOf } from '../../../tournament/lots'
import { rulesInRound } from '../../../tournament/restrictions'
import { teamsInOrder } from '../../../tournament/teams'
import { roundOf } from '../../../tournament/update'
import type { Field } from '../../contract/engine'
import { teamsReadyToPair } from '../../swiss/first-round'
import { accelerationFor } from '../../swiss/virtual-points'

/** The field of a coming round, or of an existing one as it is now seated. */
export function teamFieldOf(before: Tournament, round: number): Field<TeamId> {
  const tournament = teamsReadyToPair(before)
  const order = teamsInOrder(tournament).map(({ id }) => id)
  const { win } = tournament.settings.team.matchPoints
  return {
    round,
    category: null,
    participants: teamsInRound(tournament, round).map(({ id }) => id),
    initialColour: initialColourOf(tournament),
    virtualPoints: roundOf(tournament, round)?.virtualPoints ?? accelerationFor(tournament, round, order, win),
    apart: rulesInRound(tournament, round),
    byeWishes: {},
  }
}
