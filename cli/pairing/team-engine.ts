import type { Pairs } from '../../core/model'
import { toDecimal } from '../../core/model/points'
import { teamSwissEngine } from '../../core/systems/team-swiss/engine'
import { teamFieldOf } from '../../core/systems/team-swiss/engine/field'
import type { TeamSwissInput } from '../../core/systems/team-swiss/engine/input'
import { matchPairsOf } from '../../core/tournament/matches'
import { finish } from '../../core/work'
import { currentGames } from './checklist'
import { startingRank } from './numbers'
import type { Pairer } from './pairer'

function checklistOf({ round, teams }: TeamSwissInput, pairs: Pairs | null): string {
  const matches = currentGames(pairs)
  const rows = teams
    .toSorted((a, b) => b.score - a.score)
    .map(({ id, score, colours, mayTakeBye, floater }) => [
      startingRank(id),
      toDecimal(score).toFixed(1),
      colours.map((colour) => (colour === 'white' ? 'W' : 'B')).join(''),
      mayTakeBye ? 'Y' : 'N',
      floater ? 'Y' : 'N',
      matches.get(startingRank(id)) ?? '',
    ])
  const table = [['ID', 'Pts', 'Colours', 'C2', 'Floater', 'Cur'], ...rows].map((row) => row.join('\t'))
  return `Round #${round}\n\n${table.join('\n')}\n\n`
}

/** FIDE's team Swiss (C.04.6). Its pairs are team numbers. */
export const teamPairer: Pairer = {
  pair(tournament, round) {
    const input = teamSwissEngine.input(tournament, teamFieldOf(tournament, round))
    const pairs = finish(teamSwissEngine.pair(input))
    return { pairs, checklist: () => checklistOf(input, pairs) }
  },
  recorded: matchPairsOf,
}
