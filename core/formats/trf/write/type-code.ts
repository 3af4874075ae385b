import type { PairingSystemName, Settings, Tournament } from '../../../model'
import { followsBergerTables } from '../../../tournament/round-robin/follows-tables'

export const TYPE_NAMES: Record<PairingSystemName, string> = {
  swiss: 'Individual: Swiss-System',
  'round-robin': 'Individual: Round-Robin',
  keizer: 'Individual: Keizer',
  'team-swiss': 'Team: Swiss-System',
  'team-round-robin': 'Team: Round-Robin',
}

function roundRobinCode(tournament: Tournament): string {
  const { settings, rounds } = tournament
  const { cycles, swapLastTwoRounds } = settings.roundRobin
  const team = settings.system === 'team-round-robin' ? 'TEAM_' : ''
  const isRearranged = team
    ? rounds.some((round) => (round.tableRound ?? round.number) !== round.number)
    : !followsBergerTables(tournament)
  if (isRearranged || settings.matchFormat) return `CUSTOM_${team}ROUNDROBIN`
  return cycles === 2 && swapLastTwoRounds ? `FIDE_${team}DOUBLEROUNDROBIN` : `BERGER_${team}ROUNDROBIN_G${cycles}`
}

function teamSwissCode({ team }: Settings): string {
  const preferences = { 'type-a': '_TYPEA', 'type-b': '_TYPEB', none: '' }[team.colourPreferences]
  const [primary, secondary] = team.primaryScore === 'match-points' ? ['_MP', '_GP'] : ['_GP', '_MP']
  return `FIDE_TEAM${preferences}${primary}${team.secondaryScoreForColours ? secondary : ''}`
}

/** Record 192. Plain `FIDE_DUTCH` is the one name of the current edition that every engine accepts. */
export function typeCode(tournament: Tournament): string {
  const { settings, rounds } = tournament
  // Without any record 250, a reader would work Baku out for rounds that were paired without it.
  const wasApplied = rounds.length === 0 || rounds.some(({ virtualPoints }) => Object.keys(virtualPoints).length > 0)
  const baku = settings.baku && wasApplied ? '_BAKU' : ''
  switch (settings.system) {
    case 'swiss':
      return settings.matchFormat || settings.pairByCategory ? 'CUSTOM_SWISS' : `FIDE_DUTCH${baku}`
    case 'keizer':
      return 'CUSTOM_SWISS'
    case 'team-swiss':
      return teamSwissCode(settings) + baku
    default:
      return roundRobinCode(tournament)
  }
}
