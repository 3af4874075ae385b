import { expect, test } from 'vitest'
import { standingsGrids } from '../../../core/formats/grids'
import { writeTrf } from '../../../core/formats/trf/write'
import { withSettings } from '../../../core/tournament/update'
import { playerCard } from '../../../core/views/player-card'
import { ranking } from '../../../core/views/ranking'
import { fileOf } from '../formats/leagues'
import { importOf, player, read } from '../formats/support'
import { dice } from '../random-commands'
import { event, pair, play, run, sheet } from '../support'
import { teamEvent } from '../teams/support'

/** Player 1 has most points, from draws and one win less than player 2. */
const GAMES = [
  player(1, ['2 w 1', '3 b =', '4 w =', '5 b =', '6 w =']),
  player(2, ['1 b 0', '4 w 1', '5 w 1', '6 b 0', '3 b 0']),
  player(3, ['6 w =', '1 w =', '0000 - Z', '4 b =', '2 w 1']),
  player(4, ['5 w =', '2 b 0', '1 b =', '3 w =']),
  player(5, ['4 b =', '6 w =', '2 b 0', '1 w =']),
  player(6, ['3 b =', '5 b =', '0000 - Z', '2 w 1', '1 b =']),
]

const imported = async (order) =>
  (await importOf(['192 FIDE_DUTCH', `212 ${order}`, ...GAMES].join('\n'))).value.tournament

test('record 212 may rank a tie-break before the score, and is written back so', async () => {
  const tournament = await imported('win,pts,TPN')
  expect(ranking(tournament).rows.map(({ id, rank, values, behindOn }) => [id, rank, values, behindOn])).toEqual([
    ['p2', 1, [2, 2], null],
    ['p1', 2, [1, 1], 0],
    ['p3', 3, [1, 3], 'points'],
    ['p6', 4, [1, 6], 1],
    ['p4', 5, [0, 4], 0],
    ['p5', 6, [0, 5], 1],
  ])
  expect(ranking(tournament).working('p6', 1).value).toBe(6)
  expect(writeTrf(tournament, 'trf26')).toMatch(/^212 WIN,PTS,TPN\r?$/m)
  const [grid] = standingsGrids(tournament, { language: 'en' })
  expect(grid.columns.map(({ heading }) => heading).slice(-3)).toEqual(['WIN', 'Points', 'TPN'])
  expect(grid.notes).toEqual(['Ranked by WIN first, and only then by the score.'])
})

test('where nothing usable comes before it, the score is first as usual', async () => {
  expect((await imported('COIN,PTS,WIN')).settings.tieBreaks).toEqual(['WIN'])
  const unrated = ranking(await imported('ARO,PTS,WIN'))
  expect([unrated.beforeScore, unrated.rows[0].id]).toEqual([0, 'p1'])
  const set = (tieBreaks) => run(event(), { type: 'update-settings', changes: { tieBreaks } }).settings.tieBreaks
  expect([set(['PTS', 'BH']), set(['bh', 'pts', 'SB', 'PTS'])]).toEqual([['BH'], ['BH', 'PTS', 'SB']])
})

test('a team’s score may go by its own name', () => {
  const orderOf = (record) => read(fileOf(2, [[[1, 2]]], { teams: true, head: [record] })).tournament.settings.tieBreaks
  expect(orderOf('212 GPTS,MPTS,EDE')).toEqual(['GPTS', 'PTS', 'EDE'])
  expect(orderOf('212 GPTS,EDE')).toEqual(['GPTS', 'EDE', 'PTS'])
  expect(orderOf('202 GPTS,MPTS')).toEqual(['GPTS', 'MPTS'])
  const league = withSettings(teamEvent(4), { tieBreaks: ['GPTS', 'PTS', 'EDE'] })
  expect(writeTrf(league, 'itdx')).toMatch(/^212 GPTS,MPTS,EDE\r$/m)
})

test.each(['DE,PTS,BH', 'WIN,PTS,DE,SB', 'BH,BPG,PTS'])(
  'under %s cards agree with the tables, and pairing is as ever',
  (order) => {
    const { pick } = dice(order.length)
    const usual = play(event({ players: 9 }), 4, () => pick(['1-0', '1/2-1/2', '0-1']))
    const tournament = withSettings(usual, { tieBreaks: order.split(',') })
    const tables = [1, 2, 3, 4].map((afterRound) => ranking(tournament, { afterRound }))
    for (const { id } of tournament.players) {
      expect(playerCard(tournament, id).places).toEqual(
        tables.map(({ rows }) => rows.find((row) => row.id === id).rank),
      )
    }
    expect(sheet(pair(tournament))).toEqual(sheet(pair(usual)))
  },
)
