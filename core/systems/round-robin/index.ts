import { rankByPoints } from '../../standings/by-points'
import { roundsNeeded } from '../berger/rest-of-schedule'
import { bergerTypeCode, tablesOf } from '../berger/tables'
import type { System } from '../contract/system'
import { followsBergerTables } from './follows-tables'
import { roundRobinJudge } from './judge'
import { pairSchedule } from './pair-schedule'
import { roundRobinTraits } from './traits'

export const roundRobin: System = {
  pair: pairSchedule,
  roundsNeeded: (tournament) => roundsNeeded(tournament, tablesOf(tournament)),
  // The tables break no rule, and the judge sees every change by hand.
  breaches: () => [],
  judge: roundRobinJudge,
  ranking: (tournament, scope) => rankByPoints(tournament, roundRobinTraits, scope),
  trf: {
    code: (tournament) => bergerTypeCode(tournament.settings, '', followsBergerTables(tournament)),
    followsTables: followsBergerTables,
  },
}
