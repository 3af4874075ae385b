import { readXlsx } from 'hucre/xlsx'
import { describe, expect, test } from 'vitest'
import { detailsOf } from '../../../core/clubs/people'
import { exportedFile, TABLES } from '../../../core/formats/exports'
import { writeWorkbook } from '../../../core/formats/exports/workbook'
import { listIn, readPlayers, teamsOf } from '../../../core/formats/players'
import { updatesIn } from '../../../core/formats/players/updates'
import { readTableFile } from '../../../core/formats/table-file'
import { newPlayer } from '../../../core/model/defaults'
import { describeLogEntry } from '../../../core/text/log'
import { playerList } from '../../../core/views/player-list'
import { LANGUAGES } from '../../../locales/languages'
import { attempt, event, pair, refusalOf, runConfirmed } from '../support'

const ANNA = {
  name: 'Visser, Zoë Anna',
  title: 'WFM',
  sex: 'w',
  federation: 'NED',
  club: 'De Toren; "1"',
  birthDate: '2010-02-01',
  fideId: '1012345',
  fideRating: 2010,
  nationalId: '8123456',
  nationalRating: 1995,
  estimatedRating: 2000,
}
const PEOPLE = [
  ANNA,
  { name: 'van der Berg, Jan', birthDate: '1990', nationalRating: 1990, club: 'Çınar', sex: 'm' },
  { name: 'van der Berg, Jan', birthDate: '1961-07', nationalId: 'A12', club: 'çınar' },
  { name: 'Əliyev Tural', estimatedRating: 900, club: 'Cəbrayıl' },
  { name: '=1+1', club: '#1' },
  { name: 'Mo' },
]

describe('an exported player list', () => {
  async function readBack(tournament, language, format, asTeams = false) {
    const bytes =
      format === 'CSV'
        ? new TextEncoder().encode(exportedFile(tournament, { format: 'players', language }).content)
        : new Uint8Array(await writeWorkbook(TABLES.players(tournament, { language })))
    const options = { today: '2026-12-01', entered: [], asTeams }
    const { table, layout } = listIn((await readTableFile(bytes)).value, options)
    const { players, dayOrderInDoubt } = readPlayers(table, layout, options).value
    expect([dayOrderInDoubt, players.filter((row) => row.aside || row.duplicateOf || row.doubts[0])]).toEqual([
      false,
      [],
    ])
    return players
  }
  const files = LANGUAGES.flatMap((language) => ['CSV', 'Excel'].map((format) => [language, format]))

  test.each(files)('reads back to the same players: %s, %s', async (language, format) => {
    const tournament = runConfirmed(event({ players: PEOPLE }), {
      type: 'set-status',
      player: 'p2',
      status: 'withdrawn',
    })
    const rows = await readBack(tournament, language, format)
    expect(rows.map(({ details }) => detailsOf(newPlayer('p0', details)))).toEqual(
      playerList(tournament, 'number', language).map(detailsOf),
    )
    expect(updatesIn(rows, tournament.players)).toEqual([])
  })

  test.each(files)('reads back to the same teams: %s, %s', async (language, format) => {
    const teams = [
      { name: 'North', players: [PEOPLE[3], ANNA] },
      { name: 'South', players: [PEOPLE[5]] },
    ]
    const tournament = runConfirmed(event({ system: 'team-swiss', players: [{ name: 'No, Team' }] }), {
      type: 'add-teams',
      teams,
    })
    expect(teamsOf(await readBack(tournament, language, format, true))).toEqual(teams)
  })

  test('keeps the name of a spreadsheet’s error as text', async () => {
    const grids = TABLES.players(event({ players: [{ name: '#N/A' }] }), { language: 'en' })
    const { sheets } = await readXlsx(await writeWorkbook(grids))
    expect(sheets[0].cells.get('1,1')).toMatchObject({ type: 'richText', value: '#N/A' })
  })

  test.each([
    ['name', 'en', 'p5 p4 p6 p2 p3 p1'],
    ['name', 'nl', 'p5 p2 p3 p4 p6 p1'],
    ['club', 'az', 'p5 p4 p2 p3 p1 p6'],
    ['rating', 'en', 'p1 p2 p4 p5 p6 p3'],
  ])('goes by %s in %s', (order, language, ids) => {
    const listed = playerList(event({ players: PEOPLE }), order, language)
    expect(listed.map(({ id }) => id).join(' ')).toBe(ids)
  })
})

describe('a list that has entered players', () => {
  const { players } = event({ players: [...PEOPLE, { name: 'Li, Wei', fideId: '0077' }] })

  /** A change that starts unticked is in brackets. */
  const found = (...listed) =>
    updatesIn(
      listed.map((details, at) => ({ row: at + 1, details })),
      players,
    ).map(({ player, changes, doubt }) =>
      [player.id, doubt, ...changes.map(({ field, isAdvised }) => (isAdvised ? field : `(${field})`))]
        .filter(Boolean)
        .join(' '),
    )

  test.each([
    ['someone new', { name: 'Visser, Tom', fideRating: 1500 }, []],
    ['empty cells and the year of birth', { name: ANNA.name, birthDate: '2010' }, []],
    ['a form’s word order', { name: 'zoe anna visser', fideRating: 2020 }, ['p1 fideRating']],
    ['a plainer spelling', { name: 'VISSER, Zoe Anna', club: 'North' }, ['p1 (name) club']],
    ['a better spelling', { name: 'Əliyev, Tural' }, ['p4 name']],
    [
      'a shorter name with the ID',
      { name: 'Visser, Z.', fideId: '1012345', birthDate: '2011' },
      ['p1 (name) birthDate'],
    ],
    ['an ID without its zeros', { name: 'Li, Wei', fideId: '77', title: 'FM' }, ['p7 title']],
    ['a brother with her ID', { name: 'Visser, Tom', fideId: '1012345' }, ['p1 other-name (name)']],
    ['her number in another federation', { name: 'Roux, Luc', nationalId: '8123456', federation: 'FRA' }, []],
    ['swapped names', { name: 'Wei, Li', club: 'North' }, ['p7 other-name name club']],
    ['a corrected name', { name: 'Viser, Zoë Anna' }, ['p1 other-name name']],
    ['two letters swapped', { name: 'Əliyev Tuarl', club: 'North' }, ['p4 other-name name club']],
    ['a like name and another birthday', { name: 'Viser, Zoë Anna', birthDate: '1980' }, []],
    ['another ID', { name: ANNA.name, fideId: '999' }, ['p1 other-details fideId']],
    ['another birthday', { name: ANNA.name, birthDate: '2010-01-02' }, ['p1 other-details birthDate']],
    ['a namesake by birth', { name: 'Jan van der Berg', birthDate: '1990-03-04' }, ['p2 birthDate']],
    ['either namesake', { name: 'Jan van der Berg', title: 'FM' }, ['p2 namesakes title', 'p3 namesakes title']],
    ['one’s ID and another’s name', { name: 'Mo', fideId: '77' }, ['p7 other-name (name)', 'p6 other-details fideId']],
  ])('%s', (_, row, updates) => {
    expect(found(row)).toEqual(updates)
  })

  test('two rows for one player are both in doubt, and a namesake beside her is not', () => {
    const twice = [1, 2].map((fideRating) => ({ name: 'Mo', fideRating }))
    expect(found(...twice)).toEqual(['p6 listed-twice fideRating', 'p6 listed-twice fideRating'])
    expect(found(ANNA, { name: ANNA.name, fideId: '999' })).toEqual([])
    expect(found(ANNA, { name: 'Viser, Zoë Anna' })).toEqual([])
  })
})

describe('updating players', () => {
  const updates = [
    { player: 'p1', changes: { fideRating: 2410, club: 'North' }, expect: { fideRating: 2400, club: '' } },
    { player: 'p2', changes: { fideRating: 2390 } },
    { player: 'p3', changes: { fideRating: 2500 } },
  ]
  const command = { type: 'update-players', updates, players: [{ name: 'Zed' }] }

  test('is one entry and one restore point, and moves no pairing number', () => {
    const { tournament, log, restorePoint } = attempt(pair(event({ players: 4 })), command)
    expect(log.map((entry) => describeLogEntry(entry, 'en'))).toEqual([
      'Updated the club and FIDE rating of 2 players from a list. Ana: club (– → North) ' +
        'and FIDE rating (2400 → 2410); Cai: FIDE rating (2380 → 2500).',
      'Entered Zed, from round 2.',
    ])
    expect([restorePoint, tournament.players.map(({ pairingNumber }) => pairingNumber)]).toEqual([
      true,
      [1, 2, 3, 4, 5],
    ])
  })

  test.each([
    ['stale', event(), { updates: [...updates, { player: 'p4', changes: { club: 'A' }, expect: { club: 'B' } }] }],
    ['no-such-player', event({ players: 2 }), {}],
    ['born-in-the-future', event(), { updates: [{ player: 'p1', changes: { birthDate: '2099' } }] }],
    ['field-is-closed', pair(event({ system: 'round-robin', players: 4 })), {}],
    ['not-a-team-event', event(), { teams: [{ name: 'North' }] }],
  ])('is refused whole as %s', (code, tournament, more) => {
    expect(refusalOf(tournament, { ...command, ...more })).toMatchObject({ code })
  })
})
