import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { readBackup, writeBackup } from '../../../core/formats/backup'
import { importFile } from '../../../core/formats/import'
import { RESULTS } from '../../../core/model'
import { teamRecords } from '../../../core/standings/scores/team-scores'
import { pairsOf } from '../../../core/tournament/boards'
import { roundsByPlayer, totalPoints } from '../../../core/tournament/player-rounds'
import { rankings } from '../../../core/views/ranking'
import { pair } from '../support'
import { NOW } from './support'

/** Other programs' files keep their own licences, so they are read only where a case folder is named. */
const folder = process.env.ROUNDCALL_CASES
const withCases = test.runIf(folder)

const imported = async (name) => (await importFile(readFileSync(`${folder}/real/${name}.trf`), { now: NOW })).value

withCases.each([
  ['fide-sample-karl-mala-2005', 'swiss', 284, 7, 970, 0],
  ['san-viator-2018', 'swiss', 137, 7, 396, 0],
  ['javafo-sample-gros-2010', 'swiss', 52, 4, 89, 0],
  ['lichess-2020-05', 'swiss', 13, 10, 56, 0],
  ['bunratty-masters-2011', 'swiss', 34, 6, 97, 5],
  ['irish-intermediate-2011', 'swiss', 21, 5, 44, 1],
  ['kilkenny-masters-2011', 'swiss', 34, 6, 97, 0],
  ['lask-2007-round-robin', 'round-robin', 10, 9, 45, 0],
  ['seniorserien-2017-class-3', 'round-robin', 12, 11, 50, 4],
  ['seniorserien-2017-class-1-wrapped', 'round-robin', 14, 13, 89, 0],
  ['armstrong-cup-2011-teams', 'team-round-robin', 160, 11, 522, 0],
  ['armstrong-cup-2012-bom', 'swiss', 2, 1, 1, 0],
  ['fide-sample-team-trf26', 'team-swiss', 249, 14, 1030, 0],
  ['sharly-chess-team-trf26', 'team-swiss', 26, 2, 8, 0],
  ['swiss-manager-15-round-4-paired', 'swiss', 9, 4, 10, 0],
  ['vega-12-engine-input', 'swiss', 9, 3, 10, 0],
])('%s is a %s of %i players, %i rounds and %i games; %i totals differ', async (name, ...facts) => {
  const { tournament, warnings } = await imported(name)
  const { settings, players, rounds } = tournament
  const games = rounds.flatMap(({ boards }) => boards).filter(({ result }) => RESULTS[result]?.played)
  const differing = warnings.filter(({ code }) => code === 'points-differ')
  expect([settings.system, players.length, rounds.length, games.length, differing.length]).toEqual(facts)
  expect(readBackup(writeBackup(tournament, NOW)).value).toEqual(tournament)
})

withCases.each([
  ['fide-sample-karl-mala-2005', 6.5, [5]],
  ['san-viator-2018', 6.5, [8]],
  ['javafo-sample-gros-2010', 4, [1, 2]],
  ['lichess-2020-05', 8, [1]],
  ['bunratty-masters-2011', 5, [4]],
  ['irish-intermediate-2011', 4.5, [3]],
  ['kilkenny-masters-2011', 5.5, [1]],
  ['lask-2007-round-robin', 7.5, [1]],
  // The points column has 8, having struck the games against those who withdrew.
  ['seniorserien-2017-class-3', 10, [11]],
  ['seniorserien-2017-class-1-wrapped', 10.5, [13]],
  ['armstrong-cup-2011-teams', 10, [111]],
  ['armstrong-cup-2012-bom', 1, [1]],
  ['swiss-manager-15-round-4-paired', 3, [4]],
  ['vega-12-engine-input', 3, [4]],
])('the top score of %s is %d, by %j', async (name, top, ranks) => {
  const totals = [...roundsByPlayer((await imported(name)).tournament)].map(([id, all]) => [id, totalPoints(all) / 100])
  expect(totals.filter(([, points]) => points >= top)).toEqual(ranks.map((rank) => [`p${rank}`, top]))
})

withCases.each([
  ['armstrong-cup-2011-teams', 12, 11, 'Kilkenny', 19, 62, []],
  // Record 240 lacks one of Denmark's half-point byes.
  ['fide-sample-team-trf26', 50, 14, 'Slovakia', 20, 32, [['Denmark', 13]]],
  // Record 310 counts a match that is still open as drawn, and a win by an empty board as a team's bye.
  [
    'sharly-chess-team-trf26',
    5,
    3,
    'Crest',
    3,
    2.5,
    [
      ['Crest', 4],
      ['Lyon olympic Echecs', 3],
      ['Tour de chartreuse A', 3],
    ],
  ],
])('%s has %i teams and plans %i rounds; %s leads with %d and %d', async (name, ...facts) => {
  const { tournament, warnings } = await imported(name)
  const [first] = rankings(tournament)[0].rows
  const { matchPoints, gamePoints } = teamRecords(tournament).get(first.id)
  const differing = warnings
    .filter(({ code }) => code === 'team-points-differ')
    .map((warning) => [warning.name, warning.stated.matchPoints / 100])
  const size = [tournament.teams.length, tournament.settings.roundCount]
  expect([...size, first.name, matchPoints / 100, gamePoints / 100, differing]).toEqual(facts)
})

withCases('a running event pairs its next round as other engines do', async () => {
  const { pairs, byes } = pairsOf(pair((await imported('javafo-sample-gros-2010')).tournament).rounds[4])
  const expected =
    '1-2 3-4 5-6 7-13 11-21 23-12 19-16 17-52 35-18 8-24 9-26 37-10 14-29 45-15 46-20 27-38 34-30 39-31 41-32 42-33 ' +
    '44-48 25-49 40-50 51-36'
  expect(pairs.map((board) => board.join('-').replaceAll('p', '')).sort()).toEqual(expected.split(' ').sort())
  expect(byes).toEqual(['p47'])
})
