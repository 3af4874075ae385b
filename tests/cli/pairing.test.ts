import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, describe, expect, test } from 'vitest'
import { readTrf } from '../../core/formats/trf/read'
import { trfOf } from '../core/dutch/positions'
import { roundcall } from './pairing-support'

const folder = mkdtempSync(join(tmpdir(), 'roundcall-'))
afterAll(() => rmSync(folder, { recursive: true }))

const path = (name) => join(folder, name)
const read = (name) => readFileSync(path(name), 'utf8')

function file(text, name = 'event.trf') {
  writeFileSync(path(name), text)
  return path(name)
}

const afterOneRound = ['3w0', '4b-', '1b1', '2w-', 'U']
const fresh = (players, ...records) => trfOf(Array(players).fill(''), 5, ...records)
const pairsOf = async (text, ...flags) => (await roundcall(file(text), ...flags, '-p')).output.split('\n').slice(1)

describe('-p', () => {
  test('prints the number of pairs and then the boards, with the bye last', async () => {
    const printed = await roundcall('--dutch', file(trfOf(afterOneRound, 4)), '-p')
    expect(printed).toEqual({ exitCode: 0, output: '3\n3 5\n4 2\n1 0', errors: '' })
  })

  test('writes to a file instead, and -l writes the checklist beside the tournament', async () => {
    const printed = await roundcall(file(trfOf(afterOneRound, 4)), '-p', path('pairs.txt'), '-l')
    expect(printed).toMatchObject({ exitCode: 0, output: '' })
    expect(read('pairs.txt')).toBe('3\n3 5\n4 2\n1 0\n')
    expect(read('event.list')).toContain('3\t1.0\tB\t(W)\tY\t\t\t(5W)\t\t1\n5\t1.0\t\tA\tN\tD\t\t(3B)\t\t\n')
  })

  test('leaves no earlier pairs in the file when the round cannot be paired', async () => {
    const printed = await roundcall(file(trfOf(['2w1', '1b0'], 2)), '-p', file('1\n1 2\n', 'pairs.txt'))
    expect([printed.exitCode, read('pairs.txt')]).toEqual([1, ''])
  })

  test.each([
    ['XXZ 1 2', ['3 5', '6 4']],
    ['240 H   1    1    2', ['3 5', '6 4']],
    ['XXP 1 4', ['1 5', '4 2', '3 6']],
    ['260   1   1    1    4', ['1 5', '4 2', '3 6']],
    ['XXA    5  1.0\nXXA    6  1.0', ['5 6', '1 3', '4 2']],
    ['250       1.0   1   1    5    6', ['5 6', '1 3', '4 2']],
  ])('obeys %s', async (records, pairs) => {
    expect(await pairsOf(fresh(6, records))).toEqual(pairs)
  })

  test('takes XXR and XXC for 142 and 152, and answers XXC rank in starting ranks', async () => {
    const players = fresh(4).split('\n').slice(2, -1)
    expect(await pairsOf(['XXR 3', 'XXC black1', ...players].join('\n'))).toEqual(['3 1', '2 4'])
    expect(await pairsOf(['XXR 3', 'XXC white1 rank', ...players.toReversed()].join('\n'))).toEqual(['4 2', '1 3'])
  })

  test.each(['BBU  0.0', 'XXS PAB=0', '162  P 0.0'])('takes the value of the bye from %s', async (record) => {
    const histories = ['3w1', '4b1', '1b0', '2w0', 'U']
    expect(await pairsOf(trfOf(histories, 4))).toEqual(['5 1', '2 3', '4 0'])
    expect(await pairsOf(trfOf(histories, 4, record))).toEqual(['2 1', '3 5', '4 0'])
  })

  test('-b is Baku acceleration', async () => {
    expect(await pairsOf(fresh(8), '-b')).toEqual(['1 3', '4 2', '5 7', '8 6'])
  })

  test('draws the initial colour when the file has none, and says so', async () => {
    const { output, errors } = await roundcall(file(fresh(2).replace('152 W\n', '')), '-p')
    expect(output).toBe(errors.endsWith('by lot: white.') ? '1\n1 2' : '1\n2 1')
    expect(errors).toContain('drawn by lot')
  })

  test('pairs a team Swiss by team numbers, and -c accepts the result', async () => {
    const teams = [1, 2, 3, 4].map((number) => `${`310   ${number} Team ${number}`.padEnd(76)}${number}`)
    const records = ['192 FIDE_TEAM', '352 W', ...teams]
    expect(await pairsOf(fresh(4, ...records))).toEqual(['1 3', '4 2'])
    const check = async (...histories) => (await roundcall(file(trfOf(histories, 3, ...records)), '-c')).output
    expect(await check('3w1', '4b1', '1b0', '2w0')).toMatch(/: ok$/)
    expect(await check('4w1', '3b1', '2w0', '1b0')).toMatch(/round 1 differs/)
  })
})

describe('-c', () => {
  const swapped = trfOf(['3w1 2w1', '4b1 1b0', '1b0 4w1', '2w0 3b0'], 4)

  test('shows the pairs that differ, if only by colour', async () => {
    expect(await roundcall(file(swapped), '-c')).toMatchObject({
      exitCode: 1,
      output: `${path('event.trf')}: round 2 differs\n  rules: 2-1\n  file:  1-2`,
    })
  })

  test('checks one round when it is named', async () => {
    expect((await roundcall(file(swapped), '-c', '1')).exitCode).toBe(0)
    expect((await roundcall(file(swapped), '-c', '2')).exitCode).toBe(1)
    expect(await roundcall(file(swapped), '-c', '3')).toMatchObject({
      exitCode: 3,
      errors: expect.stringContaining('no round 3'),
    })
  })

  test('goes on after a file that it cannot read', async () => {
    const printed = await roundcall(path('missing.trf'), file(trfOf(afterOneRound, 4)), '-c')
    expect(printed).toMatchObject({ exitCode: 5, output: `${path('event.trf')}: ok` })
  })
})

describe('-g', () => {
  const config = '# A club event\r\nPlayersNumber = 21\r\nRoundsNumber=6\r\nPointsForWin=3\r\nPointsForDraw=1,0\r\n'

  async function generated(...args) {
    expect((await roundcall(...args, '-o', path('random.trf'))).exitCode).toBe(0)
    return read('random.trf')
  }

  test('follows the configuration, and writes what -c accepts', async () => {
    const text = await generated('-g', file(`${config}ClubsNumber=7\nLateEntryRate=5`, 'event.cfg'), '-b', '-s', '7')
    const { players, rounds, settings } = readTrf(text).value.tournament
    expect([players.length, rounds.length, settings.scoring.win, settings.baku]).toEqual([21, 6, 300, true])
    expect(settings.restrictions.length).toBeGreaterThan(3)
    expect((await roundcall(path('random.trf'), '-c')).exitCode).toBe(0)
  })

  test('repeats with a seed, given either way', async () => {
    const first = await generated('-g', '-s', '3')
    expect(await generated('-g', '3')).toBe(first)
    expect(await generated('-g', '4')).not.toBe(first)
  })

  test('imitates a model tournament', async () => {
    const model = file(await generated('-g', file(config, 'event.cfg'), '-s', '1'))
    const { players, settings } = readTrf(await generated(model, '-g', '-s', '2')).value.tournament
    expect([players.length, settings.roundCount, settings.scoring.win]).toEqual([21, 6, 300])
  })

  test.each([
    ['Players=20', 3, 'line 1: unknown key Players'],
    ['\nPlayersNumber=many', 3, 'line 2: expected a key and a number'],
    ['DrawPercentage=101', 3, 'from 0 to 100'],
    ['PlayersNumber=3001', 4, '3000 players'],
    ['PlayersNumber=4\nRoundsNumber=5', 1, 'has no legal pairing'],
  ])('stops at %j', async (text, exitCode, message) => {
    const printed = await roundcall('-g', file(text, 'event.cfg'), '-o', path('random.trf'), '-s', '1')
    expect(printed).toMatchObject({ exitCode, errors: expect.stringContaining(message) })
  })
})

test('-r prints the version', async () => {
  expect((await roundcall('-r')).output).toMatch(/^Roundcall \d+\.\d+\.\d+/)
})

test.each([
  ['no job', () => [file(fresh(4))], 3, 'Give one of'],
  ['an unknown option', () => [file(fresh(4)), '-x'], 3, 'Unknown option -x'],
  ['another system', () => ['--burstein', file(fresh(4)), '-p'], 3, 'Burstein'],
  ['a round robin', () => [file(fresh(4, '192 BERGER_ROUNDROBIN')), '-p'], 3, 'not a Swiss'],
  ['a file that is no TRF', () => [file('Dear arbiter'), '-p'], 3, 'not a TRF'],
  ['no number of rounds', () => [file(fresh(4).replace('142 5\n', '')), '-p'], 3, 'number of rounds is missing'],
  ['a finished event', () => [file(trfOf(afterOneRound, 1)), '-p'], 3, 'already paired'],
  ['a missing result', () => [file(trfOf(['2w1', '1b0'], 3).replace(/ [10]$/gm, '')), '-p'], 3, 'without a result'],
  ['too many players', () => [file(fresh(3001)), '-p'], 4, '3000'],
  ['a missing file', () => [path('missing.trf'), '-p'], 5, 'Cannot read'],
  ['a folder that is not there', () => [file(fresh(4)), '-p', path('missing/pairs.txt')], 5, 'Cannot write'],
])('%s ends with its exit code and a reason', async (_, args, exitCode, message) => {
  expect(await roundcall(...args())).toEqual({ exitCode, output: '', errors: expect.stringContaining(message) })
})
