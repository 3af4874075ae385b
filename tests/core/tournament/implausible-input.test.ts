import { describe, expect, test } from 'vitest'
import { commandSchema } from '../../../core/commands'
import { readBackup, writeBackup } from '../../../core/formats/backup'
import { importFile } from '../../../core/formats/import'
import { listIn, readPlayers } from '../../../core/formats/players'
import { parseTable } from '../../../core/formats/table'
import { writeTrf } from '../../../core/formats/trf/write'
import { describeFailure } from '../../../schema/problems'
import { invalidRequest } from '../../../schema/problems/faults'
import { CONTEXT, event, refusalOf, run, runConfirmed } from '../support'

const add = (...players) => ({ type: 'add-players', players })
const change = (changes) => ({ type: 'update-settings', changes })

const sentenceOn = (command, language = 'en') =>
  describeFailure(invalidRequest(commandSchema.safeParse(command).error, command), language)

describe('invalid input is refused in plain words', () => {
  test.each([
    [add({ name: '  ' }), 'name cannot be empty'],
    [add({ name: 'Ana' }, { name: '' }), 'name (no. 2 in the list) cannot be empty'],
    [add({ name: 'Ana' }, { name: 'Ben', fideRating: 24000 }), 'FIDE rating (Ben) can be at most 9999'],
    [add({ name: 'Ana', fideRating: 1800.5 }), 'FIDE rating must be a whole number'],
    [add({ name: 'Ana', federation: 'Belgium' }), 'federation can have at most 3 characters'],
    [add({ name: 'Ana', sex: 'f' }), 'sex must be one of m, w'],
    [
      add({ name: 'A', birthDate: '2009-02-30' }),
      'date of birth must be a year or a real date, such as 2009 or 2009-04-27',
    ],
    [add({ name: 'Ana', elo: 1 }), 'elo is not a known field'],
    [add({}), 'name is missing'],
    [add({ name: 'Ana', extraPoints: 10_000 }), 'extra points must be from 0 to 99.9 points, in whole tenths'],
    [change({ scoring: { ...event().settings.scoring, win: 0 } }), 'the value of a win must be more than 0'],
    [change({ roundCount: 0 }), 'the number of rounds must be at least 1'],
    [change({ timeZone: 'Mars' }), 'the time zone must be a name such as Europe/Brussels'],
    [change({ schedule: [{ date: '0202-13-01', time: null }] }), 'date must be a real date, such as 2026-04-27'],
  ])('%j', (command, cause) => expect(sentenceOn(command)).toBe(`That is not valid: ${cause}.`))

  test('in each language', () => {
    expect(sentenceOn(add({ name: '' }), 'nl')).toBe('Dat is ongeldig: naam mag niet leeg zijn.')
    expect(sentenceOn(add({ name: '' }), 'az')).toBe('Bu, yanlışdır: ad boş ola bilməz.')
  })
})

describe('a name', () => {
  test.each(['\u200b', '\u3164\u3164', '\u2800', '\u00ad \u2060', '\u0301', '\u202e'])('%j shows nothing', (name) => {
    for (const command of [add({ name }), change({ name }), { type: 'save-category', category: { name } }]) {
      expect(sentenceOn(command)).toContain('name needs at least one visible character')
    }
  })

  test('keeps the joiners that its script needs', () => {
    const name = 'علی\u200cرضا'
    expect(run(event({ players: 0 }), add({ name })).players[0].name).toBe(name)
  })

  test('that shows nothing still opens from a backup', () => {
    const { players, settings, ...rest } = event({ players: 1 })
    const stored = { ...rest, settings: { ...settings, name: '\u200b' }, players: [{ ...players[0], name: '\u200b' }] }
    expect(readBackup(writeBackup(stored, CONTEXT.now))).toEqual({ ok: true, value: stored })
  })
})

describe('a date of birth', () => {
  test.each([
    ['2090', 'born-in-the-future'],
    ['2026-05-03', 'born-in-the-future'],
    ['1890-04', 'born-too-long-ago'],
    ['0199', 'born-too-long-ago'],
    ['2026', undefined],
    ['1925-01-31', undefined],
  ])('of %s, on 2 May 2026: %s', (birthDate, code) => {
    const edit = { type: 'edit-player', player: 'p1', changes: { birthDate } }
    for (const command of [add({ name: 'Zoe', birthDate }), edit]) expect(refusalOf(event(), command)?.code).toBe(code)
    const team = { type: 'add-teams', teams: [{ name: 'North', players: [{ name: 'Zoe', birthDate }] }] }
    expect(refusalOf(event({ players: 0, system: 'team-swiss' }), team)?.code).toBe(code)
  })

  test('may be old in an event of long ago', () => {
    const hastings = event({ roundCount: 1, schedule: [{ date: '1895-08-05', time: null }] })
    expect(refusalOf(hastings, add({ name: 'Lasker', birthDate: '1868' }))).toBeUndefined()
  })

  test('that a file brought blocks no other change', () => {
    const { players, ...rest } = event({ players: 1 })
    const imported = { ...rest, players: [{ ...players[0], birthDate: '2090' }] }
    expect(refusalOf(imported, { type: 'edit-player', player: 'p1', changes: { club: 'KGSRL' } })).toBeUndefined()
  })
})

test('a pasted list leaves out what a form would refuse, and says so', () => {
  const { table, layout } = listIn(parseTable('Name;Born\n\u200b;2000\nAna;1890\nBen;2026-12-24\nCai;2026-01-05'), {
    today: '2026-12-01',
  })
  const { players } = readPlayers(table, layout, { today: CONTEXT.now, entered: [] }).value
  expect(players.map(({ details, doubts }) => [details.name, details.birthDate, doubts.length])).toEqual([
    ['', '2000', 0],
    ['Ana', undefined, 1],
    ['Ben', undefined, 1],
    ['Cai', '2026-01-05', 0],
  ])
})

test('an imported file says which name shows nothing, and which date of birth cannot be', async () => {
  const { players, ...rest } = event({ players: 2 })
  const odd = { ...rest, players: [{ ...players[0], birthDate: '2090' }, players[1]] }
  const file = writeTrf(odd, 'itdx').replace('Ben', '\u200b  ')
  const { tournament, warnings } = (await importFile(new TextEncoder().encode(file), { now: CONTEXT.now })).value
  expect(tournament.players.map(({ name }) => name)).toEqual(['Ana', '#2'])
  expect(warnings).toContainEqual({ code: 'birth-date-impossible', name: 'Ana', birthDate: '2090' })
  expect(warnings.map(({ code }) => code)).toContain('name-missing')
})

describe('a round dated before the one before it', () => {
  const dated = (...moments) =>
    change({ schedule: moments.map((at) => ({ date: at?.slice(0, 10) ?? null, time: at?.slice(11) || null })) })
  const warningsOn = (command, before = event({ roundCount: 3 })) => refusalOf(before, command)?.warnings

  test('needs a tick, by its day or its time', () => {
    const warning = { code: 'round-dated-too-early', round: 3, previous: 2 }
    expect(warningsOn(dated('2026-06-01', '2026-06-08', '2026-05-15'))).toEqual([warning])
    expect(warningsOn(dated('2026-06-01', '2026-06-01 14:00', '2026-06-01 10:00'))).toEqual([warning])
    expect(warningsOn(dated('2026-06-08', null, '2026-06-01'))).toEqual([{ ...warning, previous: 1 }])
    expect(warningsOn(dated('2026-06-01 19:00', '2026-06-01', '2026-06-02 10:00'))).toBeUndefined()
  })

  test('is asked about once', () => {
    const ticked = runConfirmed(event({ roundCount: 3 }), dated('2026-06-01', '2026-06-08', '2026-05-15'))
    expect(warningsOn(dated('2026-06-02', '2026-06-08', '2026-05-15'), ticked)).toBeUndefined()
  })
})
