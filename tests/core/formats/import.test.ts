import { readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { writeBackup } from '../../../core/formats/backup'
import { importFile } from '../../../core/formats/import'
import { listIn, readPlayers } from '../../../core/formats/players'
import { readResults } from '../../../core/formats/results'
import { parseTable } from '../../../core/formats/table'
import { writeTrf } from '../../../core/formats/trf/write'
import { PAIRING_SYSTEMS } from '../../../core/model'
import { newTeam } from '../../../core/model/defaults'
import { newPlayerSchema } from '../../../core/model/player-fields'
import { describeFileRefusal, describeFileWarning } from '../../../core/text/files'
import { LANGUAGES } from '../../../locales/languages'
import { dice } from '../random-commands'
import { enterResults, event, pair, play, runConfirmed } from '../support'
import { playedAtRandom, seeds } from './random-events'
import { bytesOf, NOW, player } from './support'

const imported = (content, options = {}) =>
  importFile(typeof content === 'string' ? bytesOf(content) : content, { now: NOW, ...options })

const ROUND_ONE = [player(1, ['2 w 1']), player(2, ['1 b 0']), player(3, ['4 w =']), player(4, ['3 b ='])]

test('what a bare file lacks is filled in and named, and it pairs', async () => {
  const { tournament, warnings } = (await imported([1, 2, 3, 4].map((rank) => player(rank)).join('\n'))).value
  expect(warnings.map(({ code }) => code)).toEqual([
    'round-count-assumed',
    'tie-breaks-assumed',
    'name-assumed',
    'dates-assumed',
  ])
  expect(tournament.settings.schedule[0].date).toBe('2026-05-02')
  expect(pair(tournament).rounds[0].boards).toHaveLength(2)
})

test('a round that the rules would pair otherwise is kept, told and noted', async () => {
  const { tournament, warnings } = (await imported(ROUND_ONE.join('\n'))).value
  expect(warnings).toContainEqual({ code: 'round-differs', round: 1, count: 2 })
  expect(writeTrf(tournament, 'copy')).toContain('### Import @ Round 1: ')
  const own = await imported(writeTrf(play(event(), 3), 'itdx'))
  expect(own.value.warnings).toEqual([])
})

test('a team round or a round robin that departs from the rules is kept and told', async () => {
  const warningsOf = async (tournament) => (await imported(writeTrf(tournament, 'itdx'))).value.warnings
  const teams = ['Ash', 'Bay', 'Cob', 'Dun'].map((name) => ({
    name,
    players: [1, 2, 3, 4].map((board) => ({ name: `${name} ${board}` })),
  }))
  const league = pair(
    runConfirmed(event({ system: 'team-swiss', players: 0, roundCount: 3 }), { type: 'add-teams', teams }),
  )
  expect(await warningsOf(enterResults(league))).toEqual([])
  const edit = { kind: 'trade', teams: league.teams.slice(2).map(({ id }) => id) }
  const altered = runConfirmed(league, { type: 'edit-matches', round: 1, edit }, { type: 'finish-hand-edit', round: 1 })
  expect(await warningsOf(enterResults(altered))).toEqual([{ code: 'team-round-differs', round: 1, count: 2 }])

  const robin = pair(event({ system: 'round-robin', players: 4 }))
  expect(await warningsOf(enterResults(robin, ['1-0'], 1))).toEqual([
    { code: 'games-without-result', round: 1, count: 1 },
  ])
  const { warnings } = (
    await imported(['192 CUSTOM_ROUNDROBIN', player(1, ['2 b 1']), player(2, ['1 w 0'])].join('\n'))
  ).value
  expect(warnings).toContainEqual({ code: 'not-berger-tables' })
})

test('someone who missed the last round is asked about, and withdrawn only on request', async () => {
  const file = ['142 3', ...ROUND_ONE, player(5, ['0000 - Z'])].join('\n')
  const asked = (await imported(file)).value
  expect(asked.warnings).toContainEqual({ code: 'may-have-left', round: 1, names: ['Player 5'], numbers: [5] })
  expect(asked.tournament.players[4].status).toBe('active')
  expect((await imported(file, { withdraw: true })).value.tournament.players[4].status).toBe('withdrawn')
})

test('an unknown tie-break is left out by name', async () => {
  const { tournament, warnings } = (await imported(['212 PTS,bh/c1,COIN', ...ROUND_ONE].join('\n'))).value
  expect(tournament.settings.tieBreaks).toEqual(['BH/C1'])
  expect(warnings).toContainEqual({ code: 'tie-breaks-unknown', tieBreaks: ['COIN'] })
})

const backup = writeBackup(play(event(), 1), NOW)

test.each([
  ['spreadsheet-not-tournament', Buffer.from('PK\x03\x04')],
  ['file-too-large', new Uint8Array(5_000_001)],
  ['file-too-large', gzipSync(new Uint8Array(31_000_000))],
  ['backup-cut-short', backup.slice(0, -9)],
  ['backup-cut-short', gzipSync(backup).subarray(0, 200)],
  ['backup-too-new', backup.replace('"version":1', '"version":2')],
  ['backup-damaged', backup.replace('"white":"p1"', '"white":"p2"')],
  [
    'backup-damaged',
    writeBackup({ ...event(), teams: ['t1', 't2'].map((id) => newTeam(id, { name: id, pairingNumber: 1 })) }, NOW),
  ],
  ['backup-damaged', backup.replace('"result":"1-0"', '"result":"2-0"')],
])('refused as %s (%#)', async (code, content) => {
  expect((await imported(content)).error.code).toBe(code)
})

describe('a mutated or truncated file gives a result or a clear refusal', () => {
  const SCRAPS = ['', ' ', '\n', '\t', '0', '1', '9', '999', '-', '+', 'w', 'U', '?', '"', ',', '.', 'é', '\0', 'null']

  function mutated(text, { below, between, pick }) {
    return Array.from({ length: between(1, 3) }).reduce((before) => {
      const at = below(before.length + 1)
      const lines = before.split('\n')
      const scrap = pick(SCRAPS)
      return pick([
        () => before.slice(0, at),
        () => before.slice(0, at) + scrap + before.slice(at + scrap.length),
        () => before.slice(0, at) + scrap + before.slice(at + between(0, 5)),
        () => before.slice(0, at) + before.slice(at).replace(/\d/, `${below(10)}`),
        () => lines.toSpliced(below(lines.length), 1).join('\n'),
        () => lines.toSpliced(below(lines.length), 0, pick(lines)).join('\n'),
      ])()
    }, text)
  }

  function expectWorded(describe, findings) {
    for (const finding of findings) {
      for (const language of LANGUAGES) expect(describe(finding, language)).not.toMatch(/undefined|NaN/)
    }
  }

  test.each([
    ...PAIRING_SYSTEMS.flatMap((system) => {
      const tournament = playedAtRandom(system, 3)
      return [
        [`a ${system} TRF`, writeTrf(tournament, 'itdx')],
        [`a ${system} backup`, writeBackup(tournament, NOW)],
      ]
    }),
    [
      'a TRF with forfeited matches',
      readFileSync('tests/fixtures/tie-breaks/team-03-swiss-forfeited-matches.trf', 'utf8'),
    ],
  ])('%s', async (_, text) => {
    const outcomes = new Set()
    for (const seed of seeds(40)) {
      const { ok, value, error } = await imported(mutated(text, dice(seed)))
      outcomes.add(ok)
      expectWorded(ok ? describeFileWarning : describeFileRefusal, ok ? value.warnings : [error])
      if (!ok) continue
      expect((await imported(writeBackup(value.tournament, NOW))).error, `seed ${seed}`).toBeUndefined()
      expect((await imported(writeTrf(value.tournament, 'itdx'))).error, `seed ${seed}`).toBeUndefined()
    }
    expect(outcomes).toEqual(new Set([true, false]))
  })

  test('a list of players', () => {
    const text =
      'Name;Rating;Born;Fed;FIDE ID\n"Visser, Anna";1850;31/12/2001;NED;1000001\nOkafor, Ben;1620;1999;NGR;\n'
    for (let seed = 1; seed <= 300; seed++) {
      const { table, layout } = listIn(parseTable(mutated(text, dice(seed))), { today: '2026-12-01' })
      const { players } = readPlayers(table, layout, { today: '2026-12-01', entered: [] }).value
      for (const { details } of players) if (details.name) expect(newPlayerSchema.parse(details)).toEqual(details)
    }
  })

  test('a list of results', () => {
    const { rounds, players } = pair(event())
    for (let seed = 1; seed <= 300; seed++) {
      const file = parseTable(mutated('board,result\n1,1-0\n2,=\n3,+/-\n', dice(seed)))
      const { value = [], error = [] } = readResults(file, rounds[0], players)
      expect(value.length + error.length).toBeGreaterThan(0)
      expectWorded(describeFileRefusal, error)
    }
  })
})
