import { describe, expect, test } from 'vitest'
import { crosstableGrids, standingsGrids } from '../../../core/formats/grids'
import { placesIn } from '../../../core/formats/trf/write/players'
import { withSettings } from '../../../core/tournament/update'
import { playerCard, playerCards } from '../../../core/views/player-card'
import { ranking } from '../../../core/views/ranking'
import { ladder, mark } from '../keizer/support'
import { order, played } from '../standings/support'
import { enterResults, event, pair, play, run, runConfirmed } from '../support'
import { teamEvent } from '../teams/support'

const PAPER = { language: 'en', onPaper: true }

const column = ([grid], heading: string) =>
  grid.rows.map((row) => row[grid.columns.findIndex((each) => each.heading === heading)])

const cardOf = (tournament, id: string, part: string) =>
  playerCards(tournament)
    .get(id)
    .lines.map((line) => line[part])

describe('a Keizer ladder', () => {
  // By game points Eva, with the bye, is level with Ben.
  const season = play(mark(play(ladder(5), 1, ['0-1', '1-0']), 'excused', 'Cai'), 1, ['1/2-1/2', '0-1'])
  const withValues = (keizer) => withSettings(season, { keizer: { ...season.settings.keizer, ...keizer } })

  test('gives the standings and the crosstable its order and totals, also with the next round paired', () => {
    for (const tournament of [season, pair(season)]) {
      expect(order(ranking(tournament))).toEqual(['1 Ana', '2 Dev', '3 Ben', '4 Eva', '5 Cai'])
      expect(['p1', 'p2', 'p3', 'p4', 'p5'].map(placesIn(tournament))).toEqual([1, 3, 5, 2, 4])
      for (const gridsOf of [standingsGrids, crosstableGrids]) {
        expect(column(gridsOf(tournament, { language: 'en' }), 'Points')).toEqual([12.5, 11, 7, 3.5, 2])
        expect(column(gridsOf(tournament, PAPER), 'Points')).toEqual(['12½', '11', '7', '3½', '2'])
      }
    }
  })

  test('places a newcomer after everyone in a TRF', () => {
    expect(placesIn(run(season, { type: 'add-players', players: [{ name: 'Fay' }] }))('p6')).toBe(6)
  })

  test('has in the crosstable what a bye or an absence earns', () => {
    const grids = crosstableGrids(season, PAPER)
    expect(column(grids, 'R1')).toEqual(['3b1', '5w1', '1w0', '3½', '2b0'])
    expect(column(grids, 'R2')).toEqual(['2w½', '1b½', '4b1', '3w0', '2'])
    expect(column(crosstableGrids(season, { language: 'en' }), 'R1')[3]).toBe(3.5)
  })

  test('gives the cards its places and totals', () => {
    expect(playerCard(season, 'p5')).toMatchObject({ places: [3, 4], row: { rank: 4, score: '3½' } })
    expect([cardOf(season, 'p1', 'earns'), cardOf(season, 'p1', 'total')]).toEqual([
      ['8', '4½'],
      ['8', '12½'],
    ])
    expect(cardOf(withValues({ addOwnValue: true }), 'p1', 'total').at(-1)).toBe('22½')
  })

  test('is written in fractions throughout, or else in decimals throughout', () => {
    const totals = (keizer) => column(standingsGrids(withValues(keizer), PAPER), 'Points')
    expect(totals({ addOwnValue: true })).toEqual(['22½', '21', '14', '9⅓', '9'])
    expect(totals({ excused: [7, 20] })).toEqual(['12.5', '11', '7', '3.5', '2.1'])
  })

  test('lists an expelled player in the crosstable only, without a place', () => {
    const expelled = run(season, { type: 'set-status', player: 'p2', status: 'expelled' })
    expect(column(standingsGrids(expelled, PAPER), 'Rank')).toEqual([1, 2, 4, 5])
    expect(column(crosstableGrids(expelled, PAPER), 'Rank')).toEqual([1, 2, 4, 5, null])
  })

  test('counts no provisional draw for a postponed game', () => {
    const paired = pair(ladder(2, {}, { postponedGames: true }))
    const postponed = runConfirmed(paired, { type: 'postpone-game', round: 1, board: 1, by: 'white' })
    expect(playerCard(postponed, 'p1').row).toMatchObject({ score: '0', history: [{ open: true, result: null }] })
  })
})

describe('a round robin that someone left before half-way', () => {
  const left = played(
    [
      ['Ana 1-0 Dev', 'Ben 1-0 Cai'],
      ['Dev 0-1 FF Cai', 'Ana ½-½ Ben'],
      ['Ben 1-0 FF Dev', 'Cai 0-1 Ana'],
    ],
    { system: 'round-robin', players: { Dev: { status: 'withdrawn' } } },
  )

  test('marks the leaver in every table, and gives the rule under it', () => {
    for (const gridsOf of [standingsGrids, crosstableGrids]) {
      const grids = gridsOf(left, { language: 'en' })
      expect(column(grids, 'Note')).toEqual([null, null, null, 'Left before half-way: not counted'])
      expect(grids[0].notes[0]).toMatch(/^Left before half-way: Dev\. Nothing scored by or against them counts/)
    }
  })

  test('has on paper the results that do not count in brackets', () => {
    expect(column(crosstableGrids(left, PAPER), '4').toSorted()).toEqual(['[+]', '[+]', '[1]', '×'])
  })

  test('leaves those results out of the totals on the cards', () => {
    expect(cardOf(left, 'p1', 'total')).toEqual(['0', '½', '1½'])
  })
})

test('an expelled player is out of the printed standings, as on the screen', () => {
  const swiss = played([['Ana 1-0 Ben', 'Cai 0-1 Dev']], { players: { Ana: { status: 'expelled' } } })
  expect(column(standingsGrids(swiss, PAPER), 'Name')).toEqual(ranking(swiss).rows.map(({ name }) => name))
  expect(column(crosstableGrids(swiss, PAPER), 'Note')).toEqual([null, null, null, 'Expelled'])
})

test('a file’s last column notes both teams of a running match', () => {
  const paired = pair(teamEvent(4))
  const running = enterResults(
    paired,
    paired.rounds[0].boards.map((_, at) => (at === 0 ? null : '1-0')),
  )
  const [{ columns, rows }] = standingsGrids(running, { language: 'en' })
  expect(columns.at(-1).heading).toBe('Note')
  expect(rows.flatMap((row) => row.at(-1) ?? [])).toEqual(['A game is still open', 'A game is still open'])
})

test.each(['swiss', 'keizer'])('paper stars those with an open game, and a file has a note for them: %s', (system) => {
  const running = enterResults(pair(event({ players: 4, system })), ['1-0'])
  const { white, black } = running.rounds[0].boards[1]
  const playing = running.players.filter(({ id }) => id === white || id === black).map(({ name }) => `${name}*`)
  const starred = (grids) =>
    column(grids, 'Name')
      .filter((name) => name.endsWith('*'))
      .toSorted()
  for (const gridsOf of [standingsGrids, crosstableGrids]) {
    expect(starred(gridsOf(running, PAPER))).toEqual(playing)
    const file = gridsOf(running, { language: 'en' })
    expect(starred(file)).toEqual([])
    const noted = column(file, 'Name').filter((_, at) => column(file, 'Note')[at] === 'A game is still open')
    expect(noted.map((name) => `${name}*`).toSorted()).toEqual(playing)
  }
})
