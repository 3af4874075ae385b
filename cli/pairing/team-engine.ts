import type { Pairs } from '../../core/model'
import { toDecimal } from '../../core/model/points'
import type { TeamSwissInput } from '../../core/pairing/teams/input'
import { teamSwissSystem } from '../../core/pairing/teams/system'
import { teamFieldOf } from '../../core/tournament/teams/field'
import { matchPairsOf } from '../../core/tournament/teams/matches'
import { finish } from '../../core/work'
import { currentGames } from './checklist'
import type { Engine } from './engines'
import { startingRank } from './numbers'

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
export const teamEngine: Engine = {
  pair(tournament, round) {
    const input = teamSwissSystem.input(tournament, teamFieldOf(tournament, round))
    const pairs = finish(teamSwissSystem.pair(input))
    return { pairs, checklist: () => checklistOf(input, pairs) }
  },
  recorded: matchPairsOf,
}
