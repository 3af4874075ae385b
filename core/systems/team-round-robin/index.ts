import type { Tournament } from '../../model'
import { rankByPoints } from '../../standings/by-points'
import { gamesByRound, isAmong } from '../berger/meetings'
import { roundsNeeded } from '../berger/rest-of-schedule'
import { scheduledRound } from '../berger/schedule'
import { bergerTypeCode, formatOf, tableOfTeams, tableRoundOf } from '../berger/tables'
import type { System } from '../contract/system'
import { pairTeamSchedule } from './pair-schedule'
import { teamRoundRobinTraits } from './traits'

/** A round from a file, or one made for its missing matches, has no place in the table until its matches show it. */
function followsTables(tournament: Tournament): boolean {
  const { rounds, settings } = tournament
  const { participants } = tableOfTeams(tournament)
  const matches = gamesByRound(rounds, participants)
  return rounds.every((round, index) =>
    round.pairedWith
      ? tableRoundOf(round) === round.number
      : isAmong(matches[index] ?? [], scheduledRound(participants.length, formatOf(settings), round.number).games),
  )
}

export const teamRoundRobin: System = {
  pair: pairTeamSchedule,
  roundsNeeded: (tournament) => roundsNeeded(tournament, [tableOfTeams(tournament)]),
  breaches: () => [],
  ranking: (tournament, scope) => rankByPoints(tournament, teamRoundRobinTraits, scope),
  trf: { code: (tournament) => bergerTypeCode(tournament.settings, 'TEAM_', followsTables(tournament)) },
}
