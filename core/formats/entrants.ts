import type { Player, Team, Tournament } from '../model'
import { roundsPerCycle } from '../systems/berger/table'
import { isTeamEvent } from '../systems/traits'
import { inPairingOrder } from '../tournament/numbers'
import { teamsInOrder } from '../tournament/teams'

/** Those who are paired, players or teams, by their numbers. */
export const entrantsOf = (tournament: Tournament): readonly (Player | Team)[] =>
  isTeamEvent(tournament.settings) ? teamsInOrder(tournament) : inPairingOrder(tournament)

/** The rounds in which they would all meet once. */
export const cycleLengthOf = (tournament: Tournament): number =>
  Math.max(1, roundsPerCycle(entrantsOf(tournament).length))
