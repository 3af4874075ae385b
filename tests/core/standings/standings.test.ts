import { describe, expect, test } from 'vitest'
import { cellsByOpponent, crosstable, formatCell } from '../../../core/views/crosstable'
import { ranking, rankings } from '../../../core/views/ranking'
import { order, played, rankedBy, rowOf, tieBreak } from './support'

const category = (id, name, rule = {}) => {
  return { id, name, minRating: null, maxRating: null, minAge: null, maxAge: null, womenOnly: false, ...rule }
}
const points = (table) => Object.fromEntries(table.rows.map((row) => [row.name, row.points / 100]))
const cells = (table) =>
  crosstable(table).rows.map((row) => [row.number, row.name, ...row.cells.map((c) => formatCell(c))])

const TWO_ROUNDS = [
  ['Ana 1-0 Cai', 'Dev 0-1 Ben'],
  ['Ben 0-1 Ana', 'Cai ½-½ Dev'],
]

describe('open games', () => {
  const lastRound = (result) => played([TWO_ROUNDS[0], [`Ben ${result} Ana`, 'Cai ½-½ Dev']])

  test('with the leaders still playing the standings are not final, and their result decides first place', () => {
    const waiting = ranking(lastRound('-'))
    expect(waiting).toMatchObject({ afterRound: 2, notFinal: true, final: false })
    expect(waiting.rows.filter((row) => row.open).map((row) => row.name)).toEqual(['Ana', 'Ben'])
    expect(ranking(lastRound('1-0'))).toMatchObject({ notFinal: false, final: true })
    expect([ranking(lastRound('1-0')).rows[0].name, ranking(lastRound('0-1')).rows[0].name]).toEqual(['Ben', 'Ana'])
  })

  test('a postponed game counts as a draw in points and tie-breaks', () => {
    const [postponed, drawn] = [ranking(lastRound('postponed')), ranking(lastRound('½-½'))]
    const figures = ({ rows }) => rows.map((row) => [row.name, row.points, row.values])
    expect(figures(postponed)).toEqual(figures(drawn))
    expect(postponed.notFinal).toBe(true)
  })

  test('a round without any result is not yet the latest', () => {
    const event = played([TWO_ROUNDS[0], ['Ben - Ana', 'Cai - Dev']])
    expect(ranking(event)).toMatchObject({ afterRound: 1, notFinal: false, final: false })
  })
})

describe('who is listed, and with what', () => {
  test('a withdrawn player stays; an expelled one goes, and the opponents keep points and tie-breaks', () => {
    const event = played(TWO_ROUNDS, { players: { Ben: { status: 'expelled' }, Cai: { status: 'withdrawn' } } })
    const table = ranking(event)
    expect(order(table)).toEqual(['1 Ana', '2 Cai', '3 Dev'])
    expect(rowOf(table, 'Cai').status).toBe('withdrawn')
    expect(table.rows[0]).toMatchObject({ points: 200, values: ranking(played(TWO_ROUNDS)).rows[0].values })
    expect(cells(table)[0]).toEqual([1, 'Ana', '2w1', '4b1'])
    expect(cells(table)[3][1]).toBe('Ben')
  })

  test('extra points count only on request, and never for the opponents', () => {
    const withExtra = (counted) =>
      played(TWO_ROUNDS, { extraPoints: { kind: 'handicap', bands: [{ rating: 1750, points: 200 }], counted } })
    expect(points(ranking(withExtra(true)))).toEqual({ Dev: 2.5, Ana: 2, Ben: 1, Cai: 0.5 })
    expect(points(ranking(withExtra(false))).Dev).toBe(0.5)
    expect(tieBreak(withExtra(true), 'BH', 'Ben')).toBe(2.5)
  })

  test('virtual points never count', () => {
    const event = played(TWO_ROUNDS, { baku: true })
    const rounds = event.rounds.map((round) => ({ ...round, virtualPoints: { p1: 100, p2: 100 } }))
    expect(ranking({ ...event, rounds }).rows).toEqual(ranking(event).rows)
  })

  test('a late entrant is not in the standings of long before', () => {
    const event = played([...TWO_ROUNDS, ['Eva 1-0 Ana']], { players: { Eva: { firstRound: 3 } } })
    expect([1, 3].map((afterRound) => ranking(event, { afterRound }).rows.length)).toEqual([4, 5])
  })

  test('a category keeps the order and values of the whole field, and counts its own places', () => {
    const categories = [category('c1', 'Under 1850', { maxRating: 1849 })]
    const table = ranking(played(TWO_ROUNDS, { categories }), { category: 'c1' })
    expect(table.rows.map((row) => [row.rank, row.overallRank, row.name, row.values[1], row.behindOn])).toEqual([
      [1, 3, 'Cai', 2.5, null],
      [2, 4, 'Dev', 1.5, 0],
    ])
    expect(cells(table)[0]).toEqual([1, 'Cai', 'b0', '2w½'])
  })

  test('categories that are paired apart get a table each', () => {
    const categories = [category('c1', 'A', { minRating: 1850 }), category('c2', 'B', { maxRating: 1849 })]
    const event = played([['Ana 0-1 Ben', 'Cai 1-0 Dev']], { system: 'round-robin', categories, pairByCategory: true })
    expect(rankings(event).map((table) => [table.category.name, ...order(table)])).toEqual([
      ['A', '1 Ben', '2 Ana'],
      ['B', '1 Cai', '2 Dev'],
    ])
  })
})

describe('the crosstable', () => {
  const event = played([
    ['Ana 0-1 Dev', 'Ben 1-0 Cai'],
    ['Dev 0-1 FF Ben', 'Cai half', 'Ana pairing-allocated'],
    ['Ana ½-½ Ben', 'Cai 0-0 Dev'],
  ])

  test('a cell names the row that the opponent has in that same table', () => {
    const cellOfAna = (table) => crosstable(table).rows.find((row) => row.name === 'Ana').cells[0].opponentNumber
    const rowOfDev = (table) => crosstable(table).rows.find((row) => row.name === 'Dev').number
    const players = event.players.map((player) => ({ ...player, pairingNumber: 5 - player.pairingNumber }))
    const tables = [
      ranking(event, { afterRound: 1 }),
      ranking(event),
      ranking({ ...event, players }, { afterRound: 1 }),
    ]
    expect(tables.map(rowOfDev)).toEqual([2, 3, 1])
    expect(tables.map(cellOfAna)).toEqual([2, 3, 1])
  })

  test('forfeits and byes read differently from games', () => {
    expect(cells(ranking(event))).toEqual([
      [1, 'Ben', '4w1', '3b+', '2b½'],
      [2, 'Ana', '3w0', '1', '1w½'],
      [3, 'Dev', '2b1', '1w−', '4b0'],
      [4, 'Cai', '1b0', '½', '3w0'],
    ])
  })
})

describe('a round robin', () => {
  const robin = (rounds, players = {}) => played(rounds, { system: 'round-robin', players })

  test('an open game older than a complete round is a provisional draw, and the standings move on', () => {
    const table = ranking(
      robin([
        ['Ana - Dev', 'Ben 1-0 Cai'],
        ['Dev 0-1 Cai', 'Ana 1-0 Ben'],
        ['Ben - Dev', 'Cai - Ana'],
      ]),
    )
    expect(table).toMatchObject({ afterRound: 2, notFinal: true })
    expect(points(table)).toEqual({ Ana: 1.5, Ben: 1, Cai: 1, Dev: 0.5 })
  })

  test('a game of the round in play scores nothing yet', () => {
    const table = ranking(
      robin([
        ['Ana - Dev', 'Ben 1-0 Cai'],
        ['Dev - Cai', 'Ana - Ben'],
      ]),
    )
    expect(points(table)).toEqual({ Ben: 1, Ana: 0, Cai: 0, Dev: 0 })
  })

  test('forfeits entered ahead do not make their rounds the latest', () => {
    const event = robin([
      ['Ana 1-0 Dev', 'Ben 1-0 Cai'],
      ['Dev 0-1 FF Cai', 'Ana - Ben'],
      ['Ben 1-0 FF Dev', 'Cai - Ana'],
    ])
    expect(ranking(event).afterRound).toBe(1)
  })

  const devLeaves = (second) =>
    robin(
      [
        ['Ana 0-1 Dev', 'Ben 1-0 Cai'],
        [second, 'Ana 1-0 Ben'],
        ['Ben 1-0 FF Dev', 'Cai 0-1 Ana'],
      ],
      {
        Dev: { status: 'withdrawn' },
      },
    )

  test('nothing counts that was scored by or against someone who left before half-way (C.05 6.6)', () => {
    const event = devLeaves('Dev 0-1 FF Cai')
    expect(order(ranking(event))).toEqual(['1 Ana', '2 Ben', '3 Cai', '- Dev'])
    expect(points(ranking(event))).toEqual({ Ana: 2, Ben: 1, Cai: 0, Dev: 0 })
    expect(rankedBy(event, ['WIN', 'SB', 'KS']).rows[0].values).toEqual([2, 1, 1])
    expect(crosstable(ranking(event)).rows[3].cells[0]).toMatchObject({ points: 100, annulled: true })
  })

  test('everything counts once half the games were played', () => {
    expect(points(ranking(devLeaves('Dev 0-1 Cai')))).toEqual({ Ana: 2, Ben: 2, Cai: 1, Dev: 1 })
  })

  test('someone who withdrew before the draw does not add to the games that others owe', () => {
    const rounds = [
      ['Ana 0-1 Cai', 'Ben rest'],
      ['Ben 1-0 FF Cai', 'Ana rest'],
      ['Ana 1-0 Ben', 'Cai rest'],
    ]
    const event = robin(rounds, { Cai: { status: 'withdrawn' }, Dev: { status: 'withdrawn' } })
    expect(points(ranking(event))).toMatchObject({ Ana: 1, Ben: 1, Cai: 1 })
  })

  test('the grid holds every game against each other row', () => {
    const [first] = crosstable(ranking(robin([['Ana 1-0 Ben'], ['Ben ½-½ Ana']]))).rows
    expect(cellsByOpponent(first, 2).map((games) => games.map((game) => game.points))).toEqual([[], [100, 50]])
  })
})
