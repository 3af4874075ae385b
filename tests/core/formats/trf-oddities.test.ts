import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { writeTrf } from '../../../core/formats/trf/write'
import { teamRecords } from '../../../core/standings/scores/team-scores'
import { enterResults, event, pair, play } from '../support'
import { fileOf } from './leagues'
import { codesOf, importOf, player, read, refusal } from './support'

const input = (name) => readFileSync(`tests/fixtures/inputs/${name}.trf`, 'utf8')

const resultsOf = ({ tournament }) => tournament.rounds.map(({ boards }) => boards.map(({ result }) => result))

describe('a team Swiss that marks no byes', () => {
  const FILE = input('team-swiss-unmarked-byes')
  const byesOf = ({ rounds }) =>
    rounds.map(({ teamByes }) => teamByes.find(({ kind }) => kind === 'pairing-allocated')?.team ?? null)
  const scoreOf = (tournament, id) =>
    ['matchPoints', 'gamePoints'].map((score) => teamRecords(tournament).get(id)[score])
  const swiss = (size, rounds) =>
    fileOf(
      size,
      rounds.map((round) => round.split(' ').map((game) => [...game].map(Number))),
      { teams: true, head: ['092 Swiss'] },
    )

  test('gives the lone team a drawn match, and no second bye', async () => {
    const { tournament, warnings } = (await importOf(FILE)).value
    const names = ['Centre', 'East']
    expect(warnings).toContainEqual({
      code: 'team-byes-assumed',
      rounds: [1, 2],
      names,
      matchPoints: 100,
      gamePoints: 100,
    })
    expect(codesOf({ warnings })).not.toContain('may-have-left')
    expect(scoreOf(tournament, 't3')).toEqual([100, 100])
    expect(new Set(byesOf(play(tournament, 2))).size).toBe(4)
  })

  test('takes another value, and says that one', async () => {
    const { tournament, warnings } = (await importOf(FILE, { byeMatchPoints: 2, byeGamePoints: 1.5 })).value
    expect(scoreOf(tournament, 't3')).toEqual([200, 150])
    expect(warnings.find(({ code }) => code === 'team-byes-assumed')).toMatchObject({
      matchPoints: 200,
      gamePoints: 150,
    })
  })

  test('takes the value that the teams’ points show', () => {
    const record = (name, number, ranks) =>
      `310   ${number} ${name.padEnd(45)} ${number === 5 ? '   3.0    3.0' : ' '.repeat(13)}     ${ranks}`
    let number = 0
    const text = FILE.replace(/^013 (\w+) +(.*)$/gm, (_, name, ranks) => record(name, ++number, `   ${ranks}`))
    expect(read(text).tournament.settings.team.bye).toEqual({ matchPoints: 200, gamePoints: 200 })
  })

  test.each([
    ['a team that left', swiss(5, ['13 24', '12 45', '14 25', '15 42']), ['t5', null, null, null]],
    ['a team beside one that left', swiss(6, ['14 25 36', '12 34', '13 52']), [null, 't5', 't4']],
    ['a team that came late', swiss(5, ['13 24', '12 34', '15 23']), [null, null, 't4']],
    ['a team that had one', swiss(5, ['13 24', '12 45', '14 23']), ['t5', 't3', null]],
    ['two teams at once', swiss(6, ['14 25 36', '12 34']), [null, null]],
    ['a team that asked for the round off', `${swiss(5, ['13 24'])}\n240 Z   1    5`, [null]],
    ['a team whose players have U', swiss(6, ['13 24']).replace(player(9, ['']), player(9, ['0000 - U'])), ['t5']],
  ])('is right about %s', (_, text, byes) => {
    expect(byesOf(read(text).tournament)).toEqual(byes)
  })
})

test('an opponent who was struck out leaves an unplayed round, but a game against nobody is still refused', () => {
  const file = input('struck-out-opponent')
  for (const cell of ['4 -  ', '4    ', '4 - -', '4 - Z']) {
    const { tournament, warnings } = read(file.replace('4 -  ', cell))
    expect(tournament.rounds[0].byes).toEqual([{ player: 'p1', kind: 'rest' }])
    expect(warnings).toContainEqual({ code: 'opponent-struck-out', number: 4, count: 1, lines: [3] })
  }
  for (const cell of ['4 w  ', '4 - 1']) expect(refusal(file.replace('4 -  ', cell)).code).toBe('unknown-opponent')
})

test('a file with a terminal’s colour codes is read as a clean one', () => {
  const file = input('unknown-result')
  expect(read(file.replace(/^001(.{11})(.{33})/gm, '\u001B[1;32m001$1\u001B[0m$2'))).toEqual(read(file))
})

test('an unknown sign is read as ? is, with a warning', () => {
  const file = input('unknown-result')
  const asPostponed = read(file.replaceAll(/7$/gm, '?')).tournament
  for (const [black, white] of ['77', '**', 'x?', '7 ', '?7']) {
    const found = read(file.replace('4 b 7', `4 b ${black}`).replace('2 w 7', `2 w ${white}`))
    expect(found.tournament).toEqual(asPostponed)
    expect(codesOf(found).filter((code) => code === 'result-unknown')).toHaveLength(1)
  }
  const halfKnown = read(file.replace('4 b 7', '4 b 1'))
  expect([resultsOf(halfKnown), codesOf(halfKnown)]).toEqual([
    [['1-0', '0-1']],
    expect.arrayContaining(['result-assumed']),
  ])
})

describe('Z for both players of a game', () => {
  const FILE = input('game-in-play-as-z')
  const ended = FILE.replace('XXR 4', 'XXR 2').replace('052 ', '052 2026/11/19')

  test.each([
    ['in the last round that is paired', FILE],
    ['in the final round on Lichess', ended],
    ['of another program, with rounds to come', FILE.replace('Lichess', 'NED').replace('052 ', '052 2026/11/20')],
  ])('is a game in play %s', (_, text) => {
    expect(resultsOf(read(text))[1]).toEqual([null, '0-1'])
    expect(codesOf(read(text))).not.toContain('result-assumed')
  })

  test('is a double forfeit in a round or an event that is over, and in a file of Roundcall', () => {
    expect(resultsOf(read(FILE.replace('3 w 1', '3 w Z').replace('1 b 0', '1 b Z')))[0][0]).toBe('0-0 FF')
    expect(resultsOf(read(ended.replace('Lichess', 'NED')))[1][0]).toBe('0-0 FF')
    expect(resultsOf(read(FILE, '182 Roundcall'))[1][0]).toBe('0-0 FF')
    const own = enterResults(pair(event({ players: 4 })), ['0-0 FF', '1-0'])
    for (const variant of ['trf16', 'itdx'])
      expect(resultsOf(read(writeTrf(own, variant)))).toEqual([['0-0 FF', '1-0']])
  })

  test('is open in all the rounds of a round robin that are paired ahead', () => {
    const cells = [
      ['4 w 1', '2 w Z', '3 b Z'],
      ['3 w Z', '1 b Z', '4 w Z'],
      ['2 b Z', '4 b Z', '1 w Z'],
      ['1 b 0', '3 w Z', '2 b Z'],
    ]
    const found = read('092 Round robin', ...cells.map((own, index) => player(index + 1, own)))
    expect(resultsOf(found).flat()).toEqual(['1-0', null, null, null, null, null])
  })
})

test.each([
  ["'1503014", '00.00.1990', '1503014', '1990'],
  ['"1503014"', '00/00/1990', '1503014', '1990'],
  ['00001503014', '00.05.1990', '1503014', '1990-05'],
  ['0', '1990/00/00', '', '1990'],
  ['-', '00.00.0000', '', ''],
])('ID %s and birth date %s are read without a doubt', (id, born, fideId, birthDate) => {
  const found = read(player(1, [], { rest: `2000 NED ${id.padStart(11)} ${born}` }))
  expect(found.tournament.players[0]).toMatchObject({ fideId, birthDate })
  expect(codesOf(found)).toEqual(['round-count-assumed', 'tie-breaks-assumed'])
})

test('a FIDE ID that is no number gets a warning, and a national one does not', () => {
  const line = player(1, [], { rest: `2000 FRA ${'K59201'.padStart(11)}` })
  const { tournament, warnings } = read(line, line.replace('001', 'FRA'))
  expect(tournament.players[0].nationalId).toBe('K59201')
  const doubts = warnings.filter(({ code }) => code === 'fide-id-not-a-number')
  expect(doubts).toEqual([{ code: 'fide-id-not-a-number', line: 1, name: 'Player 1', found: 'K59201' }])
})

test('accents that were parted from their letters, and no-break spaces, shift no column', () => {
  const text = [
    '142 3',
    player(1, ['2 w 1'], { name: 'Morgan, Mícheál', rest: '2000 IRL' }),
    player(2, ['1 b 0']),
  ].join('\n')
  expect(read(text.normalize('NFD'))).toEqual(read(text))
  expect(read(text.replaceAll(' ', '\u00A0'))).toEqual(read(text))
})
