import { describe, expect, test } from 'vitest'
import { pairsOf } from '../../../core/tournament/boards'
import { player, read, refusal } from './support'

const GAME = [player(1, ['2 w 1']), player(2, ['1 b 0'])]
const FOUR = [1, 2, 3, 4].map((rank) => player(rank))
const codes = ({ warnings }) => warnings.map(({ code }) => code)

describe('player lines', () => {
  test('have every field in its columns', () => {
    const line = player(7, [], { head: 'wWFM', name: 'Example, Anna', rest: '2105 BEL      200001 1990/01/31' })
    expect(read(line).tournament.players[0]).toMatchObject({
      id: 'p7',
      pairingNumber: 7,
      sex: 'w',
      title: 'WFM',
      name: 'Example, Anna',
      fideRating: 2105,
      federation: 'BEL',
      fideId: '200001',
      birthDate: '1990-01-31',
    })
  })

  test.each([
    ['1978', '1978'],
    ['1975.  .', '1975'],
    ['1987/00/00', '1987'],
    ['1987/06/00', '1987-06'],
    ['1969.12.06', '1969-12-06'],
    ['    .  .', ''],
  ])('the birth date "%s" is "%s"', (written, birthDate) => {
    const line = player(1, [], { head: 'F  g', rest: `   0               0 ${written}` })
    expect(read(line).tournament.players[0]).toMatchObject({ birthDate, title: 'GM', fideRating: null, fideId: '' })
  })

  test('may be padded by characters or by bytes', () => {
    const line = player(1, ['0000 - U'], { name: 'Əliyev, Şəhriyar', rest: '2105 AZE', points: '1.0' })
    expect(read(line.replace('yar   ', 'yar')).tournament).toEqual(read(line).tournament)
    expect(read(line).tournament.players[0]).toMatchObject({ name: 'Əliyev, Şəhriyar', fideRating: 2105 })
  })

  test('are joined again when an editor wrapped them', () => {
    const wrapped = read(player(1, ['2 w 1']), '     2 b =', player(2, ['1 b 0', '1 w =']))
    expect(wrapped.tournament.rounds[1].boards).toEqual([{ number: 1, white: 'p2', black: 'p1', result: '1/2-1/2' }])
    expect(wrapped.warnings).toContainEqual({ code: 'lines-joined', lines: [1] })
  })

  test('are not continued by a line that only starts like rounds', () => {
    expect(codes(read(...GAME, `${'11 w '.repeat(90)}and so on`))).toContain('lines-skipped')
  })

  test('may end in CR alone, among rulers and unknown records', () => {
    const file = read(['\uFEFF012 Open', '0123456789', 'DDD SSSS sTTT', '999 new', ...GAME].join('\r'))
    expect(file.tournament.settings.name).toBe('Open')
    expect(file.warnings).toContainEqual({ code: 'lines-skipped', count: 1, lines: [4] })
  })

  test('keep their ids under XXC rank, and are numbered by their order', () => {
    const { players } = read('XXC rank black1', player(9), player(4)).tournament
    expect(players.map(({ id, pairingNumber }) => `${id} ${pairingNumber}`)).toEqual(['p9 1', 'p4 2'])
  })

  test('take national ratings from their own records', () => {
    const national = `${'FRA    2'.padEnd(48)}1750 BRE      L01854`
    const { players, settings } = read('172 FRA NIDOF', ...GAME, national).tournament
    expect([players[1].nationalRating, players[1].nationalId, settings.rating]).toEqual([
      1750,
      'L01854',
      'national-else-fide',
    ])
  })
})

describe('rounds', () => {
  test.each([
    ['=', '0', '1/2-0'],
    ['w', 'l', '1-0 U'],
    ['-', '-', '0-0 FF'],
    [' ', ' ', null],
  ])('"%s" against "%s" is %s', (white, black, result) => {
    const { rounds } = read(player(1, [`2 w ${white}`]), player(2, [`1 b ${black}`])).tournament
    expect(rounds[0].boards).toEqual([{ number: 1, white: 'p1', black: 'p2', result }])
  })

  test('"?" is a postponed game', () => {
    const { rounds, settings } = read(player(1, ['2 w ?']), player(2, ['1 b ?'])).tournament
    expect([rounds[0].boards[0].postponed.countsAs, settings.postponedGames]).toEqual(['1/2-1/2', true])
  })

  test('a forfeit may have no colours', () => {
    const { rounds } = read(player(1, ['2 - -']), player(2, ['1 - +'])).tournament
    expect(rounds[0].boards[0]).toMatchObject({ result: '0-1 FF', coloursUnknown: true })
  })

  test('byes from before TRF16 are read by their value', () => {
    const { rounds } = read(...GAME, player(3, ['0000 - +']), player(4, ['0000 - =']), player(5, ['-'])).tournament
    expect(rounds[0].byes.map(({ kind }) => kind)).toEqual(['pairing-allocated', 'half', 'zero'])
  })

  test('the odd player of a round robin rests', () => {
    const { rounds } = read('092 Round robin', ...GAME, player(3, ['0000 - Z'])).tournament
    expect(rounds[0].byes).toEqual([{ player: 'p3', kind: 'rest' }])
  })

  test('a bye for the coming round is an absence, however it is announced', () => {
    const lines = [player(1, ['2 w 1', '0000 - H'], { points: '1.5' }), GAME[1], player(3, ['0000 - U'])]
    const file = read('142 5', 'XXZ 2', '240 F   4    3', ...lines)
    expect(file.tournament.rounds).toHaveLength(1)
    expect(file.tournament.players.map(({ absences }) => absences)).toEqual([
      [{ round: 2, kind: 'half' }],
      [{ round: 2, kind: 'zero' }],
      [{ round: 4, kind: 'full' }],
    ])
    expect(codes(file)).not.toContain('points-differ')
  })

  test('boards go by the higher score, then the sum, then the number', () => {
    const { rounds } = read(
      player(1, ['4 w 0', '2 b  ']),
      player(2, ['5 b =', '1 w  ']),
      player(3, ['6 w 1', '6 b  ']),
      player(4, ['1 b 1', '5 w  ']),
      player(5, ['2 w =', '4 b  ']),
      player(6, ['3 b 0', '3 w  ']),
    ).tournament
    expect(pairsOf(rounds[1]).pairs.map(String)).toEqual(['p4,p5', 'p6,p3', 'p2,p1'])
  })

  test('the initial colour follows the parity among those who were paired (C.04.3 5.2.5)', () => {
    const colourWith = (first) =>
      read(player(1, [first]), player(2, ['3 b 1']), player(3, ['2 w 0'])).tournament.settings.initialColour
    expect(colourWith('0000 - H')).toBe('black')
    expect(colourWith('0000 - U')).toBe('white')
  })

  test('a points column that disagrees is reported, and the results count', () => {
    const { warnings } = read(player(1, ['2 w 1'], { points: '1.5' }), GAME[1])
    expect(warnings).toContainEqual({ code: 'points-differ', line: 1, name: 'Player 1', stated: 150, computed: 100 })
  })
})

describe('settings', () => {
  test.each([
    [['162  W 3.0    D 1.0'], [300, 100, 0, 300, 0, 0]],
    [['162  A 0.5    P 0.5'], [100, 50, 0, 50, 50, 50]],
    [['XXS W=3 D=1'], [300, 100, 0, 100, 0, 0]],
    [
      ['BBW  2.0', 'BBD  1.0', 'BBF  0.5'],
      [200, 100, 0, 200, 0, 50],
    ],
    [['299 -         0.5'], [100, 50, 0, 100, 0, 50]],
  ])('%s', (records, values) => {
    expect(Object.values(read(...records, ...GAME).tournament.settings.scoring)).toEqual(values)
  })

  test.each(['299          -0.5    4    2', '299        -0.5   4    2'])('"%s" is a penalty', (record) => {
    expect(read(record, ...GAME).tournament.players.map(({ extraPoints }) => extraPoints)).toEqual([0, -50])
  })

  test.each(['2020/05/29', '2020-05-29', '29/05/2020', '29. 05. 2020', 'May 29, 2020', '20.05.29'])(
    '042 %s',
    (date) => {
      expect(read(`042 ${date}`, ...GAME).tournament.settings.schedule[0].date).toBe('2020-05-29')
    },
  )

  test('round dates may be year, day, month', () => {
    const { schedule } = read('042 01.02.2011', '052 03.02.2011', `${'132'.padEnd(91)}11.01.02  11.03.02`, ...GAME)
      .tournament.settings
    expect(schedule.map(({ date }) => date)).toEqual(['2011-02-01', '2011-02-03'])
  })

  test('a bad date does not stop the import', () => {
    expect(read('042 soon', ...GAME).warnings).toContainEqual({ code: 'value-left-out', line: 1, found: 'soon' })
  })

  test('virtual points go to the rounds that were paired, and are planned for the others', () => {
    const { rounds, plannedVirtualPoints } = read('142 3', '250       1.0   1   2    1    1', ...GAME).tournament
    expect(rounds[0].virtualPoints).toEqual({ p1: 100 })
    expect(plannedVirtualPoints).toEqual([{ fromRound: 2, toRound: 2, points: 100, participants: ['p1'] }])
    expect(read('XXR 3', 'XXA    1  1.0  1.0', ...GAME).tournament).toMatchObject({ rounds, plannedVirtualPoints })
  })

  test('the type code alone gives Baku', () => {
    const { rounds, lastOfGroupA } = read('142 5', '192 FIDE_DUTCH_BAKU', ...GAME, player(3, ['0000 - U'])).tournament
    expect([rounds[0].virtualPoints, lastOfGroupA]).toEqual([{ p1: 100, p2: 100 }, 'p2'])
  })

  test('prohibited pairings become rules', () => {
    const { restrictions } = read('142 5', '260   2   3    1    4', 'XXP 2 3', ...FOUR).tournament.settings
    expect(restrictions).toMatchObject([
      { who: { players: ['p1', 'p4'] }, rounds: { kind: 'range', from: 2, to: 3 }, strength: 'rule' },
      { who: { players: ['p2', 'p3'] }, rounds: { kind: 'all' } },
    ])
  })
})

describe('teams', () => {
  const TEAMS = [`${'013 North'.padEnd(36)}   1    2`, `${'013 South'.padEnd(36)}   3    4`]

  test('games between two rosters make a match, and a lone win is against an empty board', () => {
    const { settings, rounds } = read(
      ...TEAMS,
      player(1, ['3 b 1']),
      player(2, ['0000 - +']),
      player(3, ['1 w 0']),
      player(4),
    ).tournament
    expect(settings.system).toBe('team-round-robin')
    expect(rounds[0].matches).toMatchObject([{ white: 't2', black: 't1' }])
    expect(rounds[0].boards[1]).toMatchObject({ white: 'p2', black: null, result: '1-0 FF', match: { board: 2 } })
  })

  const MATCH = [
    '352 WBW',
    `${'310   1 North'.padEnd(54)}   2.0    1.0          1    2`,
    `${'310   2 South'.padEnd(54)}   0.0    0.5          3`,
    '300   1   1   2    1    2 0000',
    '300   1   2   1    3 0000 0000',
    player(1, ['3 w 1']),
    player(3, ['1 b 0']),
  ]

  test.each([
    ['0000 - +', '0-1 FF'],
    ['0000 - -', '0-0 FF'],
    ['0000 -  ', null],
  ])('line-ups keep the boards without a game: "%s"', (cell, result) => {
    expect(read(...MATCH, player(2, [cell])).tournament.rounds[0].boards.slice(1)).toMatchObject([
      { white: null, black: 'p2', result },
      { white: null, black: null, result: null },
    ])
  })

  test('a team’s total that differs from its results is told', () => {
    const { warnings } = read(...MATCH, player(2, ['0000 - -']))
    expect(warnings.filter(({ code }) => code === 'team-points-differ')).toMatchObject([
      { line: 3, name: 'South', stated: { gamePoints: 50 }, computed: { gamePoints: 0 } },
    ])
  })

  test('team mates who meet show an individual event with a team prize', () => {
    const { settings, teams } = read(...TEAMS, ...GAME, player(3), player(4)).tournament
    expect([settings.system, teams.length]).toEqual(['swiss', 2])
  })
})

test.each([
  [['hello'], { code: 'not-a-trf' }],
  [[GAME[0]], { code: 'unknown-opponent', line: 1, round: 1, number: 2 }],
  [[GAME[0], player(2)], { code: 'one-sided-game', line: 1, otherLine: 2, round: 1 }],
  [[GAME[0], player(2, ['1 w 0'])], { code: 'colours-disagree', line: 1, otherLine: 2 }],
  [[GAME[0], player(2, ['1 b 1'])], { code: 'results-disagree', line: 1, otherLine: 2 }],
  [[GAME[0], player(2, ['1 x 0'])], { code: 'unreadable-round', line: 2, round: 1, found: '1 x 0' }],
  [[player(1), player(1)], { code: 'number-used-twice', line: 2, otherLine: 1 }],
  [[player(1, [], { name: 'x'.repeat(34) })], { code: 'columns-shifted', line: 1 }],
  [[...GAME, '260   1   9    1    7'], { code: 'unknown-number', line: 3, number: 7 }],
  [[...GAME, ...Array(3).fill('250       1.0   1  99    1 9999')], { code: 'too-many-records', line: 5 }],
  [['142 100', ...GAME], { code: 'too-many-rounds-in-file', line: 1 }],
  [Array.from({ length: 3001 }, (_, at) => player(at + 1)), { code: 'too-many-players-in-file' }],
])('refusal %# names the line and the cause', (lines, expected) => {
  expect(refusal(...lines)).toMatchObject(expected)
})
