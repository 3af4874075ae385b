import { describe, expect, test } from 'vitest'
import { listIn, readPlayers, teamsOf } from '../../../core/formats/players'
import { parseTable } from '../../../core/formats/table'
import { event } from '../support'

function list(text, options = {}) {
  const { table, layout } = listIn(parseTable(text), { today: '2026-12-01' })
  return readPlayers(table, layout, { today: '2026-12-01', entered: [], ...options }).value
}

const details = (text, options) =>
  list(text, options)
    .players.filter(({ aside }) => !aside)
    .map((player) => player.details)

describe('a list of players', () => {
  const BOTH = [
    { name: 'Visser, Anna', fideRating: 1850 },
    { name: 'de Vries, Ben', fideRating: 920 },
  ]

  test.each([
    ['quoted commas', 'Name,Rating\n"Visser, Anna",1850\n"de Vries, Ben",920'],
    ['semicolons and decimal commas', 'NAAM;ELO\r\nVisser, Anna;1.850,0\r\nde Vries, Ben;920,0\r\n'],
    [
      'a title, empty rows and a total',
      'Entries, May\n\n;Name;Rtg\n;Visser, Anna;1850\n;;\n;de Vries, Ben;920\nTotal;2;',
    ],
    ['Excel’s separator line', 'sep=;\nName;Rating\nVisser, Anna;1850\nde Vries, Ben;920'],
    ['names in two columns', 'First name\tLast name\tFIDE rating\nAnna\tVisser\t1850\nBen\tde Vries\t920'],
    ['Azerbaijani headings', 'Soyad;Ad;Reytinq\nVisser;Anna;1850\nde Vries;Ben;920'],
    ['a paste without a header', '1\tVisser, Anna\t1850\n2\tde Vries, Ben\t920'],
    ['unquoted commas', 'Visser, Anna, 1850\nde Vries, Ben, 920'],
    ['typed lines', '1. Visser, Anna 1850\n2. de Vries, Ben (920)'],
  ])('reads the same with %s', (_, text) => {
    expect(details(text)).toEqual(BOTH)
  })

  test('of names alone keeps each line whole', () => {
    const names = ['Anna Visser', 'de Vries, Ben', 'Ladron De Guevara, Javier', 'Cai']
    expect(details(names.join('\n'))).toEqual(names.map((name) => ({ name })))
  })

  test('without a header is recognised by its cells', () => {
    expect(details('WFM\tAnna Visser\tNED\t2105\t1000001\tf\t2001-12-31\tOud Zuylen')).toEqual([
      {
        name: 'Anna Visser',
        title: 'WFM',
        federation: 'NED',
        fideRating: 2105,
        fideId: '1000001',
        sex: 'w',
        birthDate: '2001-12-31',
        club: 'Oud Zuylen',
      },
    ])
  })

  test.each([
    '37256',
    '2001-12-31',
    '31-12-2001',
    '31.12.01',
    '12/31/2001',
    '31 Dec 2001',
    '20011231',
    '2001-12-31 00:00:00',
  ])('reads the date of birth %s', (date) => {
    expect(details(`Name;Born\nAnna;${date}`)[0].birthDate).toBe('2001-12-31')
  })

  test('does not guess at 01/02/2010', () => {
    const text = 'Name;Born\nAnna;01/02/2010'
    expect(list(text)).toMatchObject({ dayOrderInDoubt: true, players: [{ details: { birthDate: '2010' } }] })
    expect(details(text, { dayOrder: 'mdy' })[0].birthDate).toBe('2010-01-02')
    expect(details(`${text}\nBen;25/02/2010`)[0].birthDate).toBe('2010-02-01')
  })

  test('names the cells that it leaves out', () => {
    expect(list('Name;Rating;FIDE ID\nAnna;strong;1.2E+07\nBen;unrated;0').players).toMatchObject([
      {
        row: 2,
        doubts: [
          { column: 'fideRating', found: 'strong' },
          { column: 'fideId', found: '1.2E+07' },
        ],
      },
      { row: 3, doubts: [] },
    ])
  })

  test('notices duplicates by name or ID, and lets namesakes through', () => {
    const text = 'Name;FIDE ID\nZoë Visser;11\nVISSER, Zoe;\nVisser, Zoë;22\nZ. Visser;11\nAna;'
    const { players } = list(text, { entered: event({ players: 2 }).players })
    expect(players.map(({ duplicateOf }) => duplicateOf)).toEqual([
      null,
      { name: 'Zoë Visser', row: 2 },
      null,
      { name: 'Zoë Visser', row: 2 },
      { name: 'Ana', row: null },
    ])
  })

  test('tells of a quote that is never closed', () => {
    expect(parseTable('Name,Rating\n"Anna,1850\nBen,1620').unclosedQuote).toBe(2)
  })
})

describe('a list of teams', () => {
  function teams(text) {
    const { table, layout } = listIn(parseTable(text), { today: '2026-12-01', asTeams: true })
    const { players } = readPlayers(table, layout, { asTeams: true, today: '2026-12-01', entered: [] }).value
    return teamsOf(players).map((team) => [team.name, ...team.players.map(({ name }) => name)])
  }

  test.each([
    'Name;Club;Team\nAnna Visser;LSG;North\nCai Li;LSG;South\nBen Okafor;LSG;north',
    'Club;Name\nNorth;Anna Visser\n;Ben Okafor\nSouth;Cai Li',
    'North\t\t\n\tAnna Visser\t1850\n\tBen Okafor\t1620\nSouth\tCai Li\t1500',
  ])('groups %j in board order', (text) => {
    expect(teams(text)).toEqual([
      ['North', 'Anna Visser', 'Ben Okafor'],
      ['South', 'Cai Li'],
    ])
  })

  test('may be names alone', () => {
    expect(teams('Team\nNorth\nSouth')).toEqual([['North'], ['South']])
  })
})
