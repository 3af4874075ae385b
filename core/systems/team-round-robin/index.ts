import type { Round } from '../../model'
import { bergerTypeCode, roundsForTables, tableRoundOf } from '../berger/tables'
import type { System } from '../shared/system'
import { pairTeamSchedule, tableOfTeams } from './pair-schedule'

const isInItsOwnPlace = (round: Round): boolean => tableRoundOf(round) === round.number

export const teamRoundRobin: System = {
  pair: pairTeamSchedule,
  roundsNeeded: (tournament) => roundsForTables([tableOfTeams(tournament)], tournament.settings),
  breaches: () => [],
  trf: { code: ({ settings, rounds }) => bergerTypeCode(settings, 'TEAM_', rounds.every(isInItsOwnPlace)) },
}
