import { describe, expect, test } from 'vitest'
import { importFile } from '../../../../core/formats/import'
import { readTournamentFile } from '../../../../core/formats/import/read'
import { methodInUse } from '../../../../core/systems/round-robin/starting-numbers'
import { describeFileRefusal, describeFileWarning } from '../../../../core/text/files'
import { inPairingOrder } from '../../../../core/tournament/numbers'
import { roundsByPlayer, totalPoints } from '../../../../core/tournament/player-rounds'
import { enterResults, pair } from '../../support'
import { NOW } from '../support'
import { named, OPEN, ROUND_ROBIN, THREE_TWO_ONE } from './events'
import { swarFile } from './writer'

const readBytes = (bytes) => readTournamentFile(bytes, () => expect.unreachable('It was taken for text.'))

/** Without the warning about tie-breaks, which nearly every file gets and which has a test of its own. */
function valueOf(outcome) {
  if (!outcome.ok) throw new Error(JSON.stringify(outcome.error))
  return { ...outcome.value, warnings: outcome.value.warnings.filter(({ code }) => code !== 'swar-tie-breaks') }
}

/** The players are put in the order of their starting numbers, by which the expected values go. */
const byNumber = ({ tournament, ...file }) => ({
  ...file,
  tournament: { ...tournament, players: inPairingOrder(tournament) },
})

const read = async (event) => byNumber(valueOf(await readBytes(swarFile(event))))
const imported = async (event) => valueOf(await importFile(swarFile(event), { now: NOW }))
const refusal = async (event) => (await readBytes(swarFile(event))).error

/** Each round's boards and byes, by starting number. */
const sheets = ({ rounds }) =>
  rounds.map(({ boards, byes }) => [
    ...boards.map(({ number, white, black, result }) => `${number}: ${white}-${black} ${result ?? '*'}`),
    ...byes.map(({ player, kind }) => `${player} ${kind}`),
  ])

const scores = (tournament) => [...roundsByPlayer(tournament).values()].map((history) => totalPoints(history) / 100)
const codes = (warnings) => warnings.map(({ code }) => code)

const withPlayer = (event, number, changes) => ({
  ...event,
  players: event.players.with(number - 1, { ...event.players[number - 1], ...changes }),
})

const withFirstEntry = (event, number, changes) =>
  withPlayer(event, number, { change: (entries) => entries.with(0, { ...entries[0], ...changes }) })

const FOUR = named('Aerts', 'Bogaert', 'Coppens', 'Declercq')

describe('a Swiss in mid-round', () => {
  test('has its boards, byes and absences, under the numbers of the ranking', async () => {
    const { format, tournament, warnings } = await read(OPEN)
    expect([format, warnings]).toEqual(['swar', []])
    expect(sheets(tournament)).toEqual([
      ['1: p1-p4 1-0', '2: p5-p2 1/2-1/2', '3: p3-p6 1-0 FF', 'p7 half', 'p8 pairing-allocated'],
      ['1: p3-p1 0-1', '2: p2-p8 1-0', '3: p4-p5 1-0', 'p6 zero', 'p7 zero'],
      ['1: p1-p2 *', '2: p8-p4 0-1', '3: p7-p3 *', 'p5 pairing-allocated', 'p6 zero'],
    ])
    expect(scores(tournament)).toEqual([2, 1.5, 1, 2, 1.5, 0, 0.5, 1])
  })

  test('has its players', async () => {
    const { players, settings } = (await read(OPEN)).tournament
    expect(players[0]).toMatchObject({
      name: 'Lefèvre, Zoé',
      title: 'WIM',
      sex: 'w',
      federation: 'FRA',
      club: 'La Tour d’Ébène',
      birthDate: '1999-04-12',
      fideId: '551000123',
      fideRating: 2210,
      nationalId: '90417',
      nationalRating: 2245,
    })
    expect(players[1]).toMatchObject({ name: 'Šimek, Otto', title: null, birthDate: '', fideId: '', nationalId: '' })
    expect(players[2].fixedTable).toBe('12')
    expect(players[3].birthDate).toBe('1988')
    expect(players[5].status).toBe('withdrawn')
    expect(players[6]).toMatchObject({ status: 'active', fideRating: null, nationalRating: null })
    expect(players[6].absences.at(-1)).toEqual({ round: 5, kind: 'zero' })
    const namesOf = ({ categories }) =>
      settings.categories.filter(({ id }) => categories.includes(id)).map(({ name }) => name)
    expect([0, 3, 6].map((at) => namesOf(players[at]))).toEqual([
      ['+1800', '+14'],
      ['-1800', '+14'],
      ['-1800', '-14'],
    ])
  })

  test('has its settings', async () => {
    const { settings } = (await read(OPEN)).tournament
    expect(settings).toMatchObject({
      name: 'Open de Liège',
      system: 'swiss',
      roundCount: 5,
      tieBreaks: ['BH/C1', 'BH', 'SB', 'DE', 'TPR'],
      rating: 'fide-else-national',
      initialColour: 'white',
      paidAbsences: { perPlayer: 1, lastRound: 4 },
      extraPoints: null,
      restrictions: [],
      details: {
        city: 'Liège',
        federation: 'BEL',
        chiefArbiter: 'IA Maud Lefèvre',
        deputyArbiters: ['Jan Claes', 'Eva Smet'],
        timeControl: '90 min + 30 s',
        timeControlCode: '5400+30',
        fideRated: true,
      },
    })
    expect(settings.schedule.map(({ date }) => date).join(' ')).toBe(
      '2026-10-02 2026-10-09 2026-10-16 2026-10-23 2026-11-06',
    )
  })

  test('can be played to the end, without those who left or are absent', async () => {
    const fourth = pair(enterResults((await imported(OPEN)).tournament))
    const last = pair(enterResults(fourth))
    expect(sheets(last).slice(3).join()).not.toContain('p6')
    expect(last.rounds[4].byes).toContainEqual({ player: 'p7', kind: 'zero' })
  })
})

describe('versions', () => {
  test.each([
    { version: 'v5.24' },
    { version: 'v5.51' },
    { version: 'v5.52' },
    { version: 'v6.02' },
    { version: 'v6.03' },
    { version: 'v6.48' },
    { version: 'v6.49' },
    { version: 'v6.50' },
    { version: 'v6.50', categoryCount: 13 },
  ])('%j gives the same tournament as v6.78', async (layout) => {
    expect(await read({ ...OPEN, ...layout })).toEqual(await read(OPEN))
  })

  test.each([[[16, 1]], [[15, 4]]])(
    'v7, with %j IDs and texts, differs only by its one rating',
    async (reportFields) => {
      const { tournament, warnings } = await read({ ...OPEN, version: 'v7.04', reportFields })
      const earlier = (await read(OPEN)).tournament
      expect(tournament).toEqual({
        ...earlier,
        players: earlier.players.map((each) => ({ ...each, nationalRating: null })),
      })
      expect(codes(warnings)).toEqual(['swar-time-control'])
    },
  )
})

describe('a round robin', () => {
  test('has the ranking as its present numbers, and no points for the free round', async () => {
    const { tournament, warnings } = await imported(ROUND_ROBIN)
    expect(tournament.players.map(({ name, pairingNumber }) => name[0] + pairingNumber).join(' ')).toBe(
      'A3 B5 C1 D2 E4',
    )
    expect(methodInUse(tournament)).toBe('present')
    expect(sheets(tournament)[0]).toEqual(['1: p2-p5 1-0', '2: p3-p4 1/2-1/2', 'p1 rest'])
    expect(scores(tournament)).toEqual([1.5, 0, 1, 1, 0.5])
    expect(codes(warnings)).toEqual(['free-round-unscored', 'dates-assumed'])
  })

  test('is paired here as SWAR would have paired it', async () => {
    const { tournament } = await imported({ ...ROUND_ROBIN, rounds: [], scores: [] })
    expect(methodInUse(tournament)).toBe('present')
    const seats = (each) => sheets(each).map((lines) => lines.map((line) => line.replace(/ (\*|[01]).*/, '')))
    expect(seats(pair(tournament))).toEqual(seats((await read(ROUND_ROBIN)).tournament))
  })

  const cycle = [
    ['1-4', '2-3'],
    ['4-3', '1-2'],
    ['2-4', '3-1'],
  ]
  const back = cycle.map((games) => games.map((game) => [...game].reverse().join('')))
  test.each([
    [5, cycle.flatMap((games, at) => [games, back[at]]), { matchFormat: true, roundRobin: { cycles: 1 } }],
    [6, [...cycle, ...back], { matchFormat: false, roundRobin: { cycles: 2, swapLastTwoRounds: false } }],
  ])('of kind %i has everyone meet twice', async (kind, games, settings) => {
    const rounds = games.map((ofRound) => ofRound.map((game) => `${game} *`))
    const { tournament, warnings } = await imported({ kind, roundCount: 6, players: FOUR, rounds })
    expect(tournament.settings).toMatchObject({ system: 'round-robin', ...settings })
    expect(codes(warnings)).toEqual(['dates-assumed'])
  })

  test('in sections numbers them one after the other, players and boards alike', async () => {
    const players = [200, 100, 200, 100].map((category, at) => ({ ...FOUR[at], category, ranking: at < 2 ? 2 : 1 }))
    const sections = { kind: 4, roundCount: 1, separate: 1, categories: [5, ['Reeks A', '2']], players }
    const { tournament } = await read({ ...sections, rounds: [['3-1 * 1', '4-2 * 1']] })
    expect(tournament.players.map(({ name }) => name[0]).join('')).toBe('DBCA')
    expect(sheets(tournament)).toEqual([['1: p1-p2 *', '2: p3-p4 *']])
    expect(tournament.settings).toMatchObject({
      pairByCategory: true,
      categories: [{ name: 'Reeks A' }, { name: '2' }],
    })
    expect(tournament.rounds[0].boards.map(({ category }) => category)).toEqual(['c5', 'c6'])
  })

  test('says that a withdrawal may take results out of the standings', async () => {
    const { warnings } = await read(withPlayer(ROUND_ROBIN, 2, { status: 1 }))
    expect(warnings).toContainEqual({ code: 'swar-withdrawn', name: 'Bogaert, Cas' })
  })
})

describe('scoring', () => {
  test('3-2-1 includes the point for turning up, which a forfeit and an absence do not earn', async () => {
    const { tournament, warnings } = await read(THREE_TWO_ONE)
    expect(tournament.settings.scoring).toEqual({
      win: 300,
      draw: 200,
      loss: 100,
      pairingAllocatedBye: 300,
      zeroPointBye: 0,
      forfeitLoss: 0,
    })
    expect([scores(tournament), warnings]).toEqual([[6, 3, 4, 2, 3], []])
    expect(scores((await read({ ...THREE_TWO_ONE, byePresence: 0 })).tournament)[4]).toBe(2)
  })

  test.each([
    ['half-bye', 1, 0.5],
    ['zero-bye', 2, 0],
    ['bye', 1, 0.5],
    ['half-bye', 0, 0.5],
  ])('a %s under setting %i is worth the %d that is stored', async (bye, byeValue, stored) => {
    const event = { players: FOUR.slice(0, 3), byeValue, rounds: [['1-2 1-0', `3 ${bye}`]], scores: [1, 0, stored] }
    const { tournament, warnings } = await read(event)
    expect(tournament.rounds[0].byes).toEqual([{ player: 'p3', kind: 'pairing-allocated' }])
    expect([scores(tournament), warnings]).toEqual([[1, 0, stored], []])
  })

  test.each([0, 1])('the bye of a round without results may count as %i so far', async (stored) => {
    const { tournament } = await read({
      players: FOUR.slice(0, 3),
      rounds: [['1-2 *', '3 bye']],
      scores: [0, 0, stored],
    })
    expect(scores(tournament)).toEqual([0, 0, 1])
  })

  test('an absence is paid only up to the last round for that', async () => {
    const rounds = [
      ['1-2 =', '3 absent', '4 lone-win'],
      ['2-1 =', '3 absent', '4 asked-half'],
    ]
    const { tournament } = await read({ players: FOUR, paid: [1, 3, 1], rounds, scores: [1, 1, 0.5, 1.5] })
    expect(sheets(tournament).map((lines) => lines.slice(1))).toEqual([
      ['p3 half', 'p4 full'],
      ['p3 zero', 'p4 half'],
    ])
  })

  test.each([
    ['=-0', [0.5, 0], '1/2-0', []],
    ['0-=', [0, 0.5], '0-1/2', []],
    ['-/-', [0, 0], '0-0 FF', []],
    ['0-0', [0, 0], '0-0', []],
    ['0-0', [0.5, 0.5], '0-0', ['swar-points-differ', 'swar-points-differ']],
    ['=/=', [0.5, 0.5], '1/2-1/2 U', ['swar-forfeit-draw']],
  ])('%s, stored as %j, is %s', async (written, stored, result, expected) => {
    const { tournament, warnings } = await read({
      players: FOUR.slice(0, 2),
      rounds: [[`1-2 ${written}`]],
      scores: stored,
    })
    expect([tournament.rounds[0].boards[0].result, codes(warnings)]).toEqual([result, expected])
    for (const warning of warnings) expect(describeFileWarning(warning, 'en')).toMatch(/^Round 1: .*(Aerts|Bogaert)/)
  })

  test('extra points count in a Swiss, and stale ones elsewhere do not', async () => {
    const { players, settings, rounds } = (await read(withPlayer(OPEN, 2, { extra: 1.5 }))).tournament
    expect(settings.extraPoints).toEqual({ kind: 'acceleration', bands: [], counted: true })
    expect([players[0].extraPoints, rounds[0].virtualPoints]).toEqual([150, { p1: 150 }])
    for (const event of [ROUND_ROBIN, THREE_TWO_ONE]) {
      expect(await read(withPlayer(event, 2, { extra: 1.5 }))).toEqual(await read(event))
    }
  })
})

describe('rounds', () => {
  const afterOne = { players: FOUR, rounds: [['1-3 1-0', '4-2 0-1']], scores: [1, 1, 0, 0] }
  const absencesOf = ({ players }) => players.map(({ absences }) => absences.map(({ round }) => round).join())

  test('tables keep their numbers, and a fixed table comes last', async () => {
    const { tournament } = await read({ players: FOUR, rounds: [['1-3 * 1001', '4-2 * 21']] })
    expect(sheets(tournament)).toEqual([['21: p4-p2 *', '22: p1-p3 *']])
  })

  test('an open game of an earlier round is postponed, so the next round can be paired', async () => {
    const rounds = [
      ['1-3 *', '4-2 0-1'],
      ['2-1 =', '3-4 ='],
    ]
    const { tournament, warnings } = await imported({ players: FOUR, rounds, scores: [0.5, 1.5, 0.5, 0.5] })
    expect(warnings).toContainEqual({ code: 'swar-postponed', round: 1, count: 1 })
    expect(pair(tournament).rounds).toHaveLength(3)
  })

  test('a round that is prepared but not paired gives only its absences', async () => {
    const prepared = ['1 unpaired', '2 absent', '3 unpaired', '4 unpaired']
    const blank = ['1 absent', '2 absent', '3 absent', '4 absent']
    const { tournament } = await read({ ...afterOne, rounds: [...afterOne.rounds, prepared, blank] })
    expect([tournament.rounds.length, absencesOf(tournament)]).toEqual([1, ['', '2', '', '']])
  })

  test('someone absent without a list is away, and a doubtful list is named', async () => {
    const marks = [{ status: 2 }, { status: 2, absent: '2; 4' }, { status: 2, absent: '2,3-5' }, { absent: '3' }]
    const { tournament, warnings } = await read({
      ...afterOne,
      players: FOUR.map((each, at) => ({ ...each, ...marks[at] })),
    })
    expect(tournament.players.map(({ status }) => status)).toEqual(['away', 'active', 'active', 'active'])
    expect(absencesOf(tournament)).toEqual(['', '2,4', '2', '3'])
    expect(warnings.map(({ name, found }) => `${name} ${found}`)).toEqual(['Coppens 2,3-5', 'Declercq 3'])
  })

  test('a list of players to start from has no rounds', async () => {
    const change = () => [{ round: 0, table: -1, opponent: 0, result: 0, colour: 0 }]
    const event = {
      players: FOUR.map((each) => ({ ...each, change })),
      initialColour: 1,
      days: ['05/01/2027', '2027/02/02'],
    }
    const { rounds, players, settings } = (await read(event)).tournament
    expect([rounds.length, players.length, settings.initialColour]).toEqual([0, 4, 'black'])
    expect(settings.schedule.map(({ date }) => date)).toEqual(['2027-01-05', null, null, null, '2027-02-02'])
  })

  test('a Swiss of two-game matches gets the second game that SWAR has not paired yet', async () => {
    const { tournament } = await imported({ ...afterOne, kind: 1, roundCount: 4 })
    expect(sheets(tournament)[1]).toEqual(['1: p3-p1 *', '2: p2-p4 *'])
    expect(tournament.fideModeExit.cause).toBe('match-format')
    expect(pair(enterResults(tournament)).rounds).toHaveLength(4)
  })

  test.each([
    [1, 'swar-double-rounds'],
    [2, 'swar-acceleration'],
  ])('a Swiss of kind %i that cannot go on as it began says so', async (kind, code) => {
    expect(codes((await read({ ...afterOne, kind })).warnings)).toEqual([code])
  })
})

test.each([
  [
    [0, '1,2:3,5,7:4'],
    [
      ['p4', 'p1'],
      ['p2', 'p3', 'p5'],
    ].map((players) => ({ kind: 'players', players })),
  ],
  [[1, '902'], [{ kind: 'club', only: ['La Tour d’Ébène'] }]],
  [[2, 'BEL:fra'], [{ kind: 'federation', only: ['BEL', 'FRA'] }]],
  [[3, ''], [{ kind: 'club', only: [] }]],
  [[4, ''], [{ kind: 'federation', only: [] }]],
])('the exclusion %j keeps players apart', async (exclusion, expected) => {
  expect((await read({ ...OPEN, exclusion })).tournament.settings.restrictions.map(({ who }) => who)).toEqual(expected)
})

test('clubmates are kept apart by the club’s number, however it is spelt', async () => {
  const { tournament } = await read({ ...withPlayer(OPEN, 1, { club: [901, 'Loper'] }), exclusion: [1, '901'] })
  expect(tournament.settings.restrictions.map(({ who }) => who.players)).toEqual([['p2', 'p4', 'p5']])
})

test.each([
  [0, [11, ''], '40/90 min + 30 s, 30 min + 30 s', '40/5400+30:1800+30', []],
  [1, [7, ''], '15 min', '900', []],
  [2, [13, '2 min + 1 s'], '2 min + 1 s', '', []],
  [2, [0, '2 min + 1 s'], '2 min + 1 s', '', ['swar-time-control']],
  [0, [3, ''], '', '', ['swar-time-control']],
])('at speed %i the time control %j is “%s”', async (speed, timeControl, text, code, expected) => {
  const { tournament, warnings } = await read({ ...OPEN, speed, timeControl })
  expect(tournament.settings.details).toMatchObject({ timeControl: text, timeControlCode: code })
  expect(codes(warnings)).toEqual(expected)
})

test('an event without tie-breaks gets the usual ones, so that it can be paired', async () => {
  const { tournament, warnings } = await imported({ players: FOUR, tieBreaks: [] })
  expect(warnings).toContainEqual({ code: 'tie-breaks-assumed', tieBreaks: tournament.settings.tieBreaks })
  expect(pair(tournament).rounds).toHaveLength(1)
})

describe('refusals', () => {
  test.each([
    ['saved-version-unknown', { ...OPEN, version: 'v5.23' }],
    ['saved-version-unknown', { ...OPEN, version: 'v8.00' }],
    ['saved-section-missing', { ...OPEN, version: 'v7.04', reportFields: [16, 4] }],
    ['saved-american-system', { ...OPEN, kind: 7 }],
    ['saved-system-unknown', { ...OPEN, kind: 9 }],
    ['saved-round-count', { ...OPEN, roundCount: 100 }],
    ['saved-round-not-planned', { ...OPEN, roundCount: 2 }],
    ['saved-value-impossible', { ...OPEN, exclusion: [5, ''] }],
    ['saved-value-impossible', { ...OPEN, categories: [6] }],
    ['saved-value-impossible', withPlayer(OPEN, 8, { entryNumber: 7 })],
    ['saved-player-twice', withFirstEntry(OPEN, 1, { round: 2 })],
    ['saved-result-unknown', withFirstEntry(OPEN, 1, { result: 0x800 })],
    ['saved-player-unknown', withFirstEntry(OPEN, 2, { opponent: 9 })],
    ['saved-game-disagrees', withFirstEntry(OPEN, 1, { opponent: 3 })],
    ['saved-game-disagrees', withFirstEntry(OPEN, 8, { opponent: 8 })],
    ['saved-game-disagrees', withFirstEntry(OPEN, 1, { colour: 1 })],
    ['saved-game-disagrees', withFirstEntry(OPEN, 1, { table: 2 })],
    ['saved-game-disagrees', withFirstEntry(OPEN, 1, { result: 0x4000 })],
    ['saved-game-disagrees', withFirstEntry(OPEN, 1, { result: 0 })],
    ['saved-score-differs', { ...OPEN, paid: [0, 0, 0] }],
    ['saved-score-differs', { ...OPEN, scores: [] }],
  ])('%s (%#) names the version and points to the TRF export', async (code, event) => {
    const error = await refusal(event)
    expect(error.code).toBe(code)
    expect(describeFileRefusal(error, 'en')).toMatch(new RegExp(`SWAR ${event.version ?? 'v6.78'}.*\\(TRF\\)`))
  })

  test('a score that differs from the results is named', async () => {
    expect(describeFileRefusal(await refusal({ ...OPEN, scores: OPEN.scores.with(2, 2.5) }), 'en')).toContain(
      'This SWAR v6.78 file gives Šimek, Otto a score of 2½, but the results add up to 1½.',
    )
  })

  test.each(['TOURNOI', 'DATES', 'TIE_BREAK', 'EXCLUSION', 'CATEGORIES', 'XTRA_POINTS', 'JOUEURS', 'RONDE'])(
    'the marker %s must be in place',
    async (name) => {
      const bytes = swarFile(OPEN)
      bytes.write('?', bytes.lastIndexOf(`[${name}]`) + 1)
      expect((await readBytes(bytes)).error).toMatchObject({ code: 'saved-section-missing', section: `[${name}]` })
    },
  )

  test('a file must end with its last player', async () => {
    const bytes = swarFile(OPEN)
    expect((await readBytes(Buffer.concat([bytes, Buffer.of(0)]))).error.code).toBe('saved-layout-unknown')
    for (let length = 9; length < bytes.length; length += 13) {
      expect((await readBytes(bytes.subarray(0, length))).error.code).toBe('saved-cut-short')
    }
  })
})

test('the import says that SWAR’s tie-breaks may give another order', async () => {
  expect((await readBytes(swarFile(OPEN))).value.warnings).toEqual([{ code: 'swar-tie-breaks' }])
})

test('two-game matches are outside FIDE mode in a Swiss, also after a change of system', async () => {
  const file = swarFile({ kind: 5, roundCount: 6, players: FOUR, rounds: [] })
  const exitUnder = async (system) => (await importFile(file, { now: NOW, system })).value.tournament.fideModeExit
  expect([await exitUnder('round-robin'), await exitUnder('swiss')]).toEqual([
    null,
    { round: 1, cause: 'match-format' },
  ])
})
