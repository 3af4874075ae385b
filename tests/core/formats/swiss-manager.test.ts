import { describe, expect, test } from 'vitest'
import { readBackup, writeBackup } from '../../../core/formats/backup'
import { importFile } from '../../../core/formats/import'
import { writeTrf } from '../../../core/formats/trf/write'
import { projection } from '../../../core/public/projection'
import { describeFileRefusal } from '../../../core/text/files'
import { inPairingOrder } from '../../../core/tournament/numbers'
import { enterResults, event, pair, play, refusalOf, run, sheet } from '../support'
import { expectSound, outcomesOfMutations } from './mutation'
import { NOW } from './support'
import { BYE, inventedPlayers, MID_ROUND, NOT_PAIRED, swissManagerFile } from './swiss-manager-file'

const importing = (bytes) => importFile(bytes, { now: NOW })

async function imported(file) {
  const read = await importing(swissManagerFile(file))
  if (!read.ok) throw new Error(JSON.stringify(read.error))
  expectSound(read.value)
  return { ...read.value, ...read.value.tournament, codes: read.value.warnings.map(({ code }) => code) }
}

const ofRounds = (count, ...rounds) => ({
  players: inventedPlayers(count),
  rounds: rounds.map((pairings) => ({ pairings })),
})

const unpaired = (players, more = {}) => imported({ players, rounds: [{}, {}, {}], ...more })

const short = (lines) => lines.map((line) => line.replaceAll(', Kim', ''))

describe('a Swiss', () => {
  test.each([8, 9, 10])('of %i players goes on with Baku if round 1 shows it, and else without', async (count) => {
    for (const baku of [true, false]) {
      const own = play(event({ players: count, roundCount: 5, baku }), 3)
      const pairingsOf = ({ boards, byes }) => [
        ...boards.map(({ white, black }) => [+white.slice(1), +black.slice(1), 1]),
        ...byes.map(({ player }) => [+player.slice(1), BYE, 9]),
      ]
      const { tournament, codes } = await imported(ofRounds(count, pairingsOf(own.rounds[0]), [], [], [], []))
      expect(play(tournament, 2).rounds.map(pairingsOf)).toEqual(own.rounds.map(pairingsOf))
      expect(tournament.rounds[0].virtualPoints).toEqual(own.rounds[0].virtualPoints)
      expect(codes.includes('baku-recognised')).toBe(baku)
      expect(codes).toContain('pairing-options-not-read')
    }
  })

  test('in mid-round keeps its boards, byes and absences, and plays to the end', async () => {
    const { format, tournament, settings, players, codes } = await imported(MID_ROUND)
    expect(format).toBe('swiss-manager')
    expect(codes).toEqual(expect.arrayContaining(['scoring-not-read', 'tie-breaks-not-read', 'games-without-result']))
    expect(settings).toMatchObject({
      name: 'Harbour Open',
      system: 'swiss',
      roundCount: 4,
      initialColour: 'white',
      details: { city: 'Vlissingen', federation: 'NED', chiefArbiter: 'IA Quist, Noor', timeControl: '90 min + 30 s' },
    })
    expect(settings.schedule[3]).toEqual({ date: '2026-05-02', time: '15:00' })
    expect(short(sheet(tournament, 1))).toEqual(['Arden-Dvořák', 'Ёлкина-Brandt', 'Çelik-Farrow', 'Gallo half'])
    expect(tournament.rounds[1].boards.map(({ result }) => result)).toEqual(['1/2-1/2', null, null, '1-0'])
    expect(players.map(({ firstRound }) => firstRound)).toEqual([1, 1, 1, 1, 1, 1, 1, 2])

    const third = enterResults(pair(enterResults(tournament)))
    const last = enterResults(pair(third))
    expect(short(sheet(last, 3))).toContain('Farrow half')
    expect(short(sheet(last, 4))).toContain('Ёлкина zero')
  })

  test('keeps the board order that the arbiter chose', async () => {
    const { tournament } = await imported(
      ofRounds(4, [
        [4, 2, 1],
        [1, 3, 1],
      ]),
    )
    expect(short(sheet(tournament))).toEqual(['Dvořák-Brandt', 'Arden-Çelik'])
  })

  test.each([
    [1, '1-0'],
    [2, '1/2-1/2'],
    [3, '0-1'],
    [4, '1-0 FF'],
    [5, '0-1 FF'],
    [6, '0-0 FF'],
    [15, '1-0 U'],
    [16, '1/2-1/2 U'],
    [17, '0-1 U'],
  ])('result code %i is %s', async (code, result) => {
    const { rounds, codes } = await imported(ofRounds(2, [[1, 2, code]]))
    expect(rounds[0].boards[0].result).toBe(result)
    expect(codes.includes('unrated-assumed')).toBe(code >= 15)
  })

  test.each([
    [BYE, 9, 'pairing-allocated'],
    [BYE, 0, 'pairing-allocated'],
    [NOT_PAIRED, 1, 'full'],
    [NOT_PAIRED, 2, 'half'],
    [NOT_PAIRED, 3, 'zero'],
    [NOT_PAIRED, 0, 'zero'],
  ])('opponent %i with result %i is a %s bye', async (black, code, kind) => {
    const { rounds } = await imported(
      ofRounds(3, [
        [1, 2, 1],
        [3, black, code],
      ]),
    )
    expect(rounds[0].byes).toEqual([{ player: 'p3', kind }])
  })

  test('someone who is entered during a round joins in the next', async () => {
    const file = ofRounds(
      3,
      [
        [1, 2, 0],
        [3, NOT_PAIRED, 0],
      ],
      [],
    )
    file.players[2].roundsMissed = 1
    const { players, codes } = await imported(file)
    expect(players[2]).toMatchObject({ firstRound: 2, absences: [] })
    expect(codes).not.toContain('may-have-left')
  })

  test('says so if the bye may have another value', async () => {
    expect((await unpaired(inventedPlayers(3))).codes).not.toContain('bye-value-doubtful')
    expect((await unpaired(inventedPlayers(3), { byeValue: 1 })).codes).toContain('bye-value-doubtful')
  })

  test('before round 1, players who are not sorted yet are paired by rating', async () => {
    const [arden, brandt, celik, dvorak] = inventedPlayers(4)
    const { tournament, codes } = await unpaired([celik, arden, dvorak, brandt])
    expect(codes).toContain('numbers-left-out')
    const names = inPairingOrder(pair(tournament)).map(({ name }) => name)
    expect(short(names)).toEqual(['Arden', 'Brandt', 'Çelik', 'Dvořák'])
  })

  test.each([
    [
      'fide-else-national',
      [
        [2000, 1500],
        [0, 1900],
        [1800, 1950],
      ],
    ],
    [
      'national-else-fide',
      [
        [1500, 2000],
        [1900, 0],
        [1950, 1800],
      ],
    ],
    [
      'fide',
      [
        [2000, 1500],
        [1800, 1950],
        [0, 2100],
      ],
    ],
    [
      'highest',
      [
        [2100, 1500],
        [1600, 2000],
        [1900, 1700],
      ],
    ],
  ])('the starting order shows that the rating is %s', async (rating, ratings) => {
    const players = ratings.map(([fide, national]) => ({ surname: 'Hale', rating: fide, nationalRating: national }))
    const { settings, numbering } = await unpaired(players)
    expect([settings.rating, numbering.origin]).toEqual([rating, 'file'])
  })

  test('without players yet is an empty tournament', async () => {
    expect((await unpaired([])).players).toEqual([])
  })
})

describe('a round robin', () => {
  /** The Berger table for three, and then the same with colours reversed. */
  const CYCLE = [
    [2, 3, 1],
    [1, 2, 3],
    [3, 1, 2],
  ]
  const rounds = [...CYCLE, ...CYCLE.map(([white, black, free]) => [black, white, free])].map(
    ([white, black, free], index) => [
      [white, black, index < 2 ? 1 : 0],
      [free, BYE, 9],
    ],
  )

  test('has a free round, which scores nothing', async () => {
    const { settings, tournament, codes } = await imported({ ...ofRounds(3, ...rounds.slice(0, 3)), system: 1 })
    expect([settings.system, settings.roundRobin.cycles]).toEqual(['round-robin', 1])
    expect(short(sheet(tournament, 1))).toEqual(['Brandt-Çelik', 'Arden rest'])
    expect(codes).toEqual(['scoring-not-read', 'tie-breaks-not-read', 'dates-assumed'])
  })

  test.each([6, 3, 2])('of two cycles with %i rounds paired goes on in the same order', async (paired) => {
    const file = ofRounds(3, ...rounds.map((pairings, index) => (index < paired ? pairings : [])))
    const { settings, tournament, codes } = await imported({ ...file, system: 1 })
    expect(settings.roundRobin).toEqual({ cycles: 2, swapLastTwoRounds: false })
    expect(codes.filter((code) => !/not-read|dates-assumed/.test(code))).toEqual([])
    const whole = paired < 6 ? pair(tournament) : tournament
    const games = whole.rounds.map(({ boards: [{ white, black }] }) => [white, black])
    expect(games).toEqual(rounds.map(([[white, black]]) => [`p${white}`, `p${black}`]))
  })

  test('is not made of a Swiss in which all happened to meet', async () => {
    expect((await imported(ofRounds(3, ...rounds.slice(0, 3)))).settings.system).toBe('swiss')
  })

  test('before round 1 keeps the numbers that were drawn', async () => {
    const { tournament } = await unpaired(inventedPlayers(4).reverse(), { system: 1 })
    expect(short(sheet(pair(tournament), 1))).toEqual(['Dvořák-Arden', 'Çelik-Brandt'])
  })
})

describe('players', () => {
  const VISSER = {
    surname: ' Visser ',
    firstName: 'Anna',
    title: 'WFM',
    sex: 1,
    federation: 'ned',
    club: 'SV De Toren',
    born: 20120304,
    rating: 2050,
    nationalRating: 1990,
    fideId: 100234567,
    nationalId: '8123456',
    k: 40,
    table: 12,
  }

  test('keep all that the file says of them', async () => {
    const { players } = await unpaired([VISSER, { surname: 'Okafor, Ben', born: 19900000 }])
    expect(players).toMatchObject([
      {
        name: 'Visser, Anna',
        title: 'WFM',
        sex: 'w',
        federation: 'NED',
        club: 'SV De Toren',
        birthDate: '2012-03-04',
        fideRating: 2050,
        nationalRating: 1990,
        fideId: '100234567',
        nationalId: '8123456',
        kFactor: 40,
        fixedTable: '12',
      },
      { name: 'Okafor, Ben', sex: 'm', birthDate: '1990', fideRating: null, fideId: '', kFactor: null, fixedTable: '' },
    ])
  })

  test('age groups and groups become categories, and spectators do not see the groups', async () => {
    const entries = [{ ageGroup: 'U14', group: 'Unpaid' }, { ageGroup: 'u14', group: 'U14' }, { ageGroup: 'S50' }, {}]
    const file = entries.map((entry) => ({ surname: 'Hale', ...entry }))
    const { tournament, settings, players, warnings } = await unpaired(file, { about: { 13: 'U12, U14,' } })
    const names = new Map(settings.categories.map(({ id, name }) => [id, name]))
    expect([...names.values()]).toEqual(['U12', 'U14', 'S50', 'Unpaid'])
    const own = players.map(({ categories }) => categories.map((id) => names.get(id)))
    expect(own).toEqual([['U14', 'Unpaid'], ['U14'], ['S50'], []])
    expect(warnings).toContainEqual({ code: 'groups-hidden', groups: ['Unpaid'] })
    const shown = projection(run(tournament, { type: 'set-publishing', visibility: 'link' }))
    expect(shown.settings.categories.map(({ name }) => name)).toEqual(['U12', 'U14', 'S50'])
    expect(shown.players[0].categories.map((id) => names.get(id))).toEqual(['U14'])
  })

  test('an arena title is kept, ranks as none and stays out of a TRF; a national one is named as left out', async () => {
    const titled = ['AFM', 'II', 'WCM'].map((title, at) => ({ surname: 'CBD'[at], title }))
    const { tournament, players, warnings } = await unpaired(titled)
    expect(players.map(({ title }) => title)).toEqual(['AFM', null, 'WCM'])
    expect(warnings).toContainEqual({ code: 'titles-left-out', titles: ['II'] })
    expect(inPairingOrder({ ...tournament, numbering: null }).map(({ name }) => name)).toEqual(['D', 'B', 'C'])
    expect(writeTrf(tournament, 'trf16')).not.toContain('AFM')
  })

  test('what does not fit is cut or left out, and named', async () => {
    const odd = { surname: 'x'.repeat(120), born: 20121399, rating: 12000, federation: 'Wales', k: 900 }
    const { players, warnings, codes } = await unpaired([odd, {}])
    expect(players.map(({ name }) => name)).toEqual(['x'.repeat(100), '#2'])
    const leftOut = warnings.filter(({ code }) => code === 'player-value-left-out').map(({ found }) => found)
    expect(leftOut).toEqual(['Wales', '20121399', '12000', '900'])
    expect(codes).toEqual(expect.arrayContaining(['text-shortened', 'player-unnamed']))
  })

  test('a K factor can be edited, and a backup may lack it', () => {
    const edit = (kFactor) => ({ type: 'edit-player', player: 'p1', changes: { kFactor } })
    const edited = run(event(), edit(40))
    const backup = writeBackup(edited, NOW)
    expect(readBackup(backup).value.players[0].kFactor).toBe(40)
    expect(readBackup(backup.replaceAll(/,"kFactor":\w+/g, '')).value.players[0].kFactor).toBeNull()
    expect(() => refusalOf(edited, edit(0))).toThrow('kFactor')
  })
})

describe('the event', () => {
  const scheduleOf = async (rounds, more) => (await unpaired([], { rounds, ...more })).settings.schedule

  test.each([
    ['9:00', '09:00'],
    ['16.10 sati', '16:10'],
    ['10:00h', '10:00'],
    ['10h30', '10:30'],
    ['1430', '14:30'],
    ['930', '09:30'],
    ['14 Uhr', '14:00'],
    ['02:00 PM', '14:00'],
    ['12:15 p.m.', '12:15'],
    ['12 am', '00:00'],
    ['um 19:30:00', '19:30'],
    ['25:00', null],
    ['9:75', null],
    ['12.04.2026', null],
    ['after lunch', null],
  ])('the time “%s” is %s', async (time, expected) => {
    const { settings, codes } = await unpaired([], { rounds: [{ time }] })
    expect(settings.schedule[0].time).toBe(expected)
    expect(codes.includes('time-left-out')).toBe(expected === null)
  })

  test('2:30 after 11:00 is in the afternoon, but not on the next day', async () => {
    const rounds = [
      [20260501, '11:00'],
      [20260501, '2:30'],
      [20260502, '9:00'],
    ].map(([date, time]) => ({ date, time }))
    expect((await scheduleOf(rounds)).map(({ time }) => time)).toEqual(['11:00', '14:30', '09:00'])
  })

  test('its first and last day date the rounds, and only a guess is called one', async () => {
    const oneDay = await unpaired([], { firstDay: 20260501, lastDay: 20260501 })
    expect(oneDay.codes).not.toContain('dates-assumed')
    const { settings, warnings } = await unpaired([], { firstDay: 20260501, lastDay: 20260503 })
    expect(settings.schedule.map(({ date }) => date)).toEqual(['2026-05-01', '2026-05-01', '2026-05-03'])
    expect(warnings).toContainEqual({ code: 'dates-assumed', rounds: [2] })
  })

  test.each([
    ['FA Roos, Ada 1234567; Lind, Bo', ['FA Roos, Ada 1234567', 'Lind, Bo']],
    ['Ada Roos, Bo Lind, Cy Moor', ['Ada Roos', 'Bo Lind', 'Cy Moor']],
    ['NA Roos, Ada FA Lind,Bo ', ['NA Roos, Ada', 'FA Lind,Bo']],
  ])('the arbiters “%s” are told apart', async (text, names) => {
    expect((await unpaired([], { about: { 6: text } })).settings.details.deputyArbiters).toEqual(names)
  })

  test('no path and no contact details come along', async () => {
    const about = {
      2: 'Entries: secret@example.org',
      5: 'Town hall, Tel. 0118 555 010',
      6: 'Ada Roos (+31 6 5550 1000)',
      7: 'C:\\Users\\secret\\r1.pgn',
      8: 'C:\\Users\\secret\\r2.pgn',
      21: 'IA Quist, Noor 1234567 <secret@example.org>',
      23: 'secret@example.org',
    }
    const { settings, tournament, warnings } = await unpaired([], { about })
    expect(JSON.stringify([tournament, warnings])).not.toMatch(/secret|555/)
    const details = { city: 'Town hall', chiefArbiter: 'IA Quist, Noor 1234567', deputyArbiters: ['Ada Roos'] }
    expect(settings.details).toMatchObject(details)
  })

  test.each([
    ['a section that is not needed', { skipped: [0xc5, 0xff, 0x89, 0x44, 1, 0, 2, 0] }],
    ['settings of another length', { settingsLength: 6000 }],
  ])('%s changes nothing', async (_, more) => {
    expect((await imported({ ...MID_ROUND, ...more })).tournament).toEqual((await imported(MID_ROUND)).tournament)
  })
})

describe('refusals', () => {
  const whole = swissManagerFile(MID_ROUND)
  const written = (...rounds) => swissManagerFile(ofRounds(4, ...rounds))
  const startOf = (section) => Buffer.from(whole).indexOf(Buffer.from([section, 0xff, 0x89, 0x44])) + 4
  /** A round that has the time `10:00` starts with 42 bytes of texts. */
  const pairingCount = startOf(0xa3) + 42 + 6

  test.each([
    ['saved-team-event', swissManagerFile({ ...MID_ROUND, system: 2 }), 'team event'],
    ['saved-system-unknown', swissManagerFile({ ...MID_ROUND, system: 7 }), '(7)'],
    ['saved-result-unknown', written([[1, 2, 1]], [[3, 4, 7]]), /Round 2 .* player 3 .*code 7/],
    ['saved-result-unknown', written([[1, 2, 9]]), 'code 9'],
    [
      'saved-result-unknown',
      written([
        [1, 2, 1],
        [3, BYE, 2],
      ]),
      'code 2',
    ],
    ['saved-player-unknown', written([[1, 5, 1]]), 'player 5'],
    ['saved-player-unknown', written([[0, 2, 1]]), 'player 0'],
    ['saved-player-twice', written([[1, 1, 1]]), 'player 1 twice'],
    [
      'saved-player-twice',
      written([
        [1, 2, 1],
        [2, NOT_PAIRED, 2],
      ]),
      'player 2 twice',
    ],
    ['saved-round-empty', written([], [[1, 2, 1]]), 'Round 1'],
    ['saved-round-count', written(...Array(100).fill([])), '100 rounds'],
    ['saved-cut-short', whole.subarray(0, -1), 'cut short'],
    ['saved-cut-short', whole.subarray(0, 4), 'cut short'],
    ['saved-layout-unknown', whole.with(startOf(0x95) + 0x13, 7), 'does not add up'],
    ['saved-layout-unknown', whole.with(pairingCount, 4), 'does not add up'],
  ])('%s names its cause, and points to the TRF (%#)', async (code, bytes, cause) => {
    const { error } = await importing(bytes)
    expect(error?.code).toBe(code)
    expect(describeFileRefusal(error, 'en')).toMatch(cause)
    expect(describeFileRefusal(error, 'en')).toMatch(/Open it in Swiss-Manager.*TRF/)
  })

  test('a damaged file is refused, or gives a sound tournament', async () => {
    const outcomes = await outcomesOfMutations(whole, 300)
    const reached = ['sound', 'saved-cut-short', 'saved-layout-unknown', 'saved-player-twice', 'saved-result-unknown']
    expect(outcomes).toEqual(expect.arrayContaining(reached))
  })
})
