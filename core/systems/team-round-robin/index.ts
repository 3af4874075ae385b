import type { Round } from '../../model'
import { rankByPoints } from '../../standings/by-points'
import { bergerTypeCode, roundsForTables, tableRoundOf } from '../berger/tables'
import type { System } from '../contract/system'
import { pairTeamSchedule, tableOfTeams } from './pair-schedule'
import { teamRoundRobinTraits } from './traits'

const isInItsOwnPlace = (round: Round): boolean => tableRoundOf(round) === round.number

export const teamRoundRobin: System = {
  pair: pairTeamSchedule,
  roundsNeeded: (tournament) => roundsForTables([tableOfTeams(tournament)], tournament.settings),
  breaches: () => [],
  ranking: (tournament, scope) => rankByPoints(tournament, teamRoundRobinTraits, scope),
  trf: { code: ({ settings, rounds }) => bergerTypeCode(settings, 'TEAM_', rounds.every(isInItsOwnPlace)) },
}
