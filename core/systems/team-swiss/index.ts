import type { Settings } from '../../model'
import { rankByPoints } from '../../standings/by-points'
import type { System } from '../contract/system'
import { bakuSuffix } from '../swiss/virtual-points'
import { matchBreaches, teamsLeftOut } from './breaches'
import { teamSwissEngine } from './engine'
import { teamFieldOf } from './engine/field'
import { emptyRoundOfTeams, pairTeamSwiss } from './pair'
import { teamSwissTraits } from './traits'

function typeCode({ team }: Settings): string {
  const preferences = { 'type-a': '_TYPEA', 'type-b': '_TYPEB', none: '' }[team.colourPreferences]
  const [primary, secondary] = team.primaryScore === 'match-points' ? ['_MP', '_GP'] : ['_GP', '_MP']
  return `FIDE_TEAM${preferences}${primary}${team.secondaryScoreForColours ? secondary : ''}`
}

export const teamSwiss: System = {
  pair: pairTeamSwiss,
  engine: teamSwissEngine,
  emptyRound: emptyRoundOfTeams,
  breaches: (tournament, round) => [...matchBreaches(tournament, round), ...teamsLeftOut(tournament, round)],
  ranking: (tournament, scope) => rankByPoints(tournament, teamSwissTraits, scope),
  trf: {
    code: (tournament) => typeCode(tournament.settings) + bakuSuffix(tournament),
    rules: {
      chapter: 'C.04.6',
      pairAgain: (tournament, round) =>
        teamSwissEngine.pair(teamSwissEngine.input(tournament, teamFieldOf(tournament, round))),
    },
  },
}
