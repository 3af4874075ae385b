import { describe, expect, test } from 'vitest'
import { readBackup, writeBackup } from '../../../core/formats/backup'
import { writeTrf } from '../../../core/formats/trf/write'
import { isBeyondTables } from '../../../core/systems/traits'
import { pairingOf } from '../../../core/tournament/seating'
import { ranking } from '../../../core/views/ranking'
import { dice } from '../random-commands'
import { enterResults, pair, refusalOf, runConfirmed } from '../support'
import { bergerRounds, fileOf, upTo } from './leagues'
import { seeds } from './random-events'
import { codesOf, importOf, NOW, player } from './support'

const ROBIN = '092 Round robin'

/** In the file's numbers, which the ids keep. */
const gamesOf = ({ rounds }) =>
  rounds.map((round) => pairingOf(round).pairs.map((ids) => ids.map((id) => +id.slice(1))))

const sorted = (rounds) => rounds.map((games) => games.map(String).sort())

const playedOut = (tournament) =>
  upTo(tournament.rounds.length).reduce((before, round) => enterResults(before, '1-0', round), tournament)

function expectAllToMeet(size, times, rounds) {
  const meetings = Map.groupBy(rounds.flat(), (game) => game.toSorted().join())
  expect([...meetings.values()].map(({ length }) => length)).toEqual(Array((size * (size - 1)) / 2).fill(times))
  for (const games of rounds) expect(new Set(games.flat()).size).toBe(2 * games.length)
}

const surpluses = (size, rounds) =>
  upTo(size).map((number) => rounds.flat().reduce((sum, [w, b]) => sum + (w === number) - (b === number), 0))

describe.each([
  ['players', false],
  ['teams', true],
])('a round robin of %s that is cut anywhere is played to its end', (_, teams) => {
  test.each([
    ['shuffled numbers', true, false],
    ['shuffled rounds', false, true],
    ['both', true, true],
  ])('with %s', async (_, numbers, order) => {
    for (const seed of seeds(10)) {
      const { between } = dice(seed)
      const [size, cycles] = [between(3, 10), between(1, 2)]
      const whole = bergerRounds(size, { cycles, numbers: numbers && seed, order: order && seed + 99 })
      const cut = whole.slice(0, between(1, whole.length - 1))
      const text = fileOf(size, cut, { teams, head: [ROBIN, `142 ${whole.length}`] })
      const read = (await importOf(text)).value
      const ended = playedOut(pair(read.tournament))
      const rounds = gamesOf(ended)
      expect(ended.rounds.slice(0, cut.length), text).toEqual(read.tournament.rounds)
      expect(sorted(rounds.slice(0, cut.length)), text).toEqual(sorted(cut))
      expect([read.tournament.settings.roundCount, rounds.length], text).toEqual([whole.length, whole.length])
      expectAllToMeet(size, cycles, rounds)
      expect(Math.max(...surpluses(size, rounds).map(Math.abs)), text).toBe(cycles === 1 && size % 2 === 0 ? 1 : 0)
      if (!(numbers && order)) expect(codesOf(read), text).not.toContain('schedule-of-its-own')
      expect(ranking(ended).final).toBe(true)
      expect(readBackup(writeBackup(ended, NOW)).value).toEqual(ended)
    }
  })
})

test('the numbers that were drawn are found again, and with them the rounds that were announced', async () => {
  const whole = bergerRounds(12, { numbers: 5 })
  const read = (await importOf(fileOf(12, whole.slice(0, 5), { head: [ROBIN] }), { leavers: [3] })).value
  const paired = pair(read.tournament)
  expect(gamesOf(paired).slice(5)).toEqual(whole.slice(5))
  const { numbers } = read.warnings.find(({ code }) => code === 'numbers-fitted')
  expect(numbers.map((rank) => paired.players[rank - 1].pairingNumber)).toEqual(upTo(12))
  expect(paired.players.filter(({ status }) => status === 'withdrawn').map(({ name }) => name)).toEqual(['Player 3'])
  expect(writeTrf(paired, 'itdx')).toContain('192 BERGER_ROUNDROBIN_G1')
})

test('one game with its colours reversed leaves the tables as they are, but in a small field it is evened out', async () => {
  const withOneReversed = (rounds) => rounds.with(1, rounds[1].with(0, rounds[1][0].toReversed()))
  const restOf = async (size, cut, planned) =>
    gamesOf(pair((await importOf(fileOf(size, cut, { head: [ROBIN, `142 ${planned}`] }))).value.tournament))
  const large = bergerRounds(8)
  expect((await restOf(8, withOneReversed(large).slice(0, 3), 7)).slice(3)).toEqual(large.slice(3))
  const small = withOneReversed(bergerRounds(4, { cycles: 2 })).slice(0, 4)
  expect(surpluses(4, await restOf(4, small, 6))).toEqual([0, 0, 0, 0])
})

test('a round robin that is over keeps its numbers', async () => {
  const { tournament } = (await importOf(fileOf(6, bergerRounds(6, { numbers: 5 }), { head: [ROBIN] }))).value
  expect(tournament.players.map(({ pairingNumber }) => pairingNumber)).toEqual(upTo(6))
})

test.each([
  ['swapped last rounds', { swapLastTwoRounds: true }, 2, 5],
  ['no swap', {}, 2, 7],
  ['return games that follow at once', { matchFormat: true }, 1, 5],
])('a double round robin with %s goes on as it began', async (_, format, cycles, cut) => {
  const whole = bergerRounds(6, { cycles, numbers: 3, ...format })
  const { tournament } = (await importOf(fileOf(6, whole.slice(0, cut), { head: [ROBIN, '142 10'] }))).value
  expect(sorted(gamesOf(pair(tournament)))).toEqual(sorted(whole))
})

/** Odd against even leaves two triangles, which take three rounds. */
const DEAD_END = ['12 34 56', '41 63 25', '16 32 54'].map((round) =>
  round.split(' ').map((game) => [...game].map(Number)),
)

test.each([false, true])('games that do not fit in the rounds left get a further round (teams: %s)', async (teams) => {
  const read = (await importOf(fileOf(6, DEAD_END, { teams, head: [ROBIN, '142 5'] }))).value
  expect(read.warnings).toContainEqual({ code: 'rounds-added', planned: 5, rounds: 6 })
  expect(refusalOf(read.tournament, { type: 'pair-round', round: 4 })).toBeUndefined()
  const ended = playedOut(pair(read.tournament))
  expectAllToMeet(6, 1, gamesOf(ended))
  expect(writeTrf(ended, 'itdx')).toMatch(/^192 CUSTOM_/m)
  expect((await importOf(writeTrf(ended, 'itdx'))).value.tournament.settings.roundCount).toBe(6)
})

test('a game that was passed over is played last, unless it was forfeited or a player has left', async () => {
  const whole = bergerRounds(6)
  const text = fileOf(6, [whole[0].slice(1), whole[1]], { head: [ROBIN] })
  const roundsOf = async (file, options) => gamesOf(pair((await importOf(file, options)).value.tournament)).slice(2)
  expect(sorted(await roundsOf(text)).slice(0, 3)).toEqual(sorted(whole.slice(2)))
  expect((await roundsOf(text))[3].flat().sort()).toEqual([1, 6])
  expect(await roundsOf(text, { leavers: [6] })).toEqual(whole.slice(2))
  expect(await roundsOf(text.replace(player(1, ['']), player(1, ['0000 - +'])))).toEqual(whole.slice(2))
})

test.each([
  [ROBIN, '0000 - U'],
  [ROBIN, '0000 - +'],
  ['192 FIDE_DUTCH', '0000 - U'],
])('points for a free round put nobody ahead of those who have yet to have it (%s, %s)', async (head, cell) => {
  const text = fileOf(5, bergerRounds(5).slice(0, 1), { head: [head] }).replace(player(1, ['']), player(1, [cell]))
  const read = (await importOf(text, { system: 'round-robin' })).value
  expect(codesOf(read)).toContain('free-round-unscored')
  expect(ranking(playedOut(pair(read.tournament))).rows.map(({ points }) => points)).toEqual(Array(5).fill(200))
})

test('no round is added for someone who has stopped coming, withdrawn or not', async () => {
  const whole = bergerRounds(6)
  const cut = whole.slice(0, 3).map((games, index) => games.filter((game) => index === 0 || !game.includes(6)))
  const { tournament } = (await importOf(fileOf(6, cut, { head: [ROBIN] }))).value
  expect(gamesOf(pair(tournament)).slice(3)).toEqual(whole.slice(3))
})

test('a field from which someone was struck keeps its planned rounds, and is no double round robin', async () => {
  const rounds = bergerRounds(7).map((games) => games.filter((game) => !game.includes(7)))
  const paired = pair((await importOf(fileOf(6, rounds.slice(0, 3), { head: [ROBIN, '142 7'] }))).value.tournament)
  expectAllToMeet(6, 1, gamesOf(paired))
  expect(paired.rounds.length).toBeLessThanOrEqual(7)
})

test('a schedule of its own seldom has one colour three times running, and comes again after unpairing', async () => {
  const cut = bergerRounds(12, { numbers: 7 }).filter((_, index) => [0, 3, 4].includes(index))
  const read = (await importOf(fileOf(12, cut, { head: [ROBIN] }))).value
  expect(read.warnings).toContainEqual({ code: 'schedule-of-its-own', round: 4 })
  const paired = pair(read.tournament)
  expect(paired.rounds.map(isBeyondTables)).toEqual(upTo(11).map((round) => round > 3))
  const colours = (number) => gamesOf(paired).map((games) => (games.some(([white]) => white === number) ? 'w' : 'b'))
  expect(upTo(12).filter((number) => /www|bbb/.test(colours(number).slice(1).join('')))).toEqual([])
  expectAllToMeet(12, 1, gamesOf(pair(runConfirmed(paired, { type: 'unpair-round', round: 11 }))))
})
