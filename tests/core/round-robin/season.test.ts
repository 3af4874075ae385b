import { describe, expect, test } from 'vitest'
import { readTrf } from '../../../core/formats/trf/read'
import { writeTrf } from '../../../core/formats/trf/write'
import { cellsByOpponent, crosstable, formatOutcome } from '../../../core/views/crosstable'
import { ranking } from '../../../core/views/ranking'
import { enterResults, pair, run, runConfirmed } from '../support'
import { roundRobin, sheets } from './support'

const playRounds = (tournament, rounds: number[], result = '1/2-1/2') =>
  rounds.reduce((before, round) => enterResults(before, result, round), tournament)

const table = (tournament) => ranking(tournament).rows.map(({ rank, name, points }) => [rank, name, points / 100])

describe('a player who leaves', () => {
  function leavesAfter(rounds: number[]) {
    const begun = playRounds(pair(roundRobin(6)), rounds)
    const left = run(
      begun,
      { type: 'set-status', player: 'p6', status: 'withdrawn' },
      { type: 'forfeit-games', player: 'p6' },
    )
    return table(playRounds(left, [1, 2, 3, 4, 5]))
  }

  test('before half-way has no rank, and nothing scored against them counts', () => {
    const rows = leavesAfter([1, 2])
    expect(rows.slice(0, 5).map(([, , points]) => points)).toEqual([2, 2, 2, 2, 2])
    expect(rows[5].slice(0, 2)).toEqual([null, 'Fay'])
  })

  test('after half-way keeps a rank, and the opponents still to come win by forfeit', () => {
    const rows = leavesAfter([1, 2, 3])
    expect(rows.map(([, , points]) => points)).toEqual([3, 3, 2.5, 2.5, 2.5, 1.5])
    expect(rows[5]).toEqual([6, 'Fay', 1.5])
  })
})

test('one open game does not hold up the standings, and gets no result in the report', () => {
  const almost = enterResults(playRounds(pair(roundRobin(8)), [1, 2, 4, 5, 6]), [null, '1-0', '1-0', '1-0'], 3)
  expect(ranking(almost)).toMatchObject({ afterRound: 6, notFinal: true })
  const { boards } = readTrf(writeTrf(almost, 'itdx')).value.tournament.rounds[2]
  expect(boards.filter(({ result }) => result === null)).toHaveLength(1)
})

test('the crosstable is a grid of players by players, with a result for each cycle', () => {
  const double = pair(roundRobin(3, { roundRobin: { cycles: 2, swapLastTwoRounds: false } }))
  const rows = crosstable(ranking(playRounds(playRounds(double, [1, 2, 3], '1-0'), [4, 5, 6]))).rows
  expect(rows.map((row) => cellsByOpponent(row, 3).map((cells) => cells.map(formatOutcome).join(' ')))).toEqual([
    ['', '1 ½', '0 ½'],
    ['0 ½', '', '1 ½'],
    ['1 ½', '0 ½', ''],
  ])
})

describe('the type in the report', () => {
  const typeOf = (tournament) => /^192 (\S+)/m.exec(writeTrf(tournament, 'itdx'))[1]
  const cycles = (count: number, swapLastTwoRounds: boolean) =>
    pair(roundRobin(4, { roundRobin: { cycles: count, swapLastTwoRounds } }))

  test.each([
    [1, true, 'BERGER_ROUNDROBIN_G1'],
    [2, false, 'BERGER_ROUNDROBIN_G2'],
    [2, true, 'FIDE_DOUBLEROUNDROBIN'],
    [3, true, 'BERGER_ROUNDROBIN_G3'],
  ])('for %i cycles with the swap option %s is %s', (count, swap, type) => {
    expect(typeOf(cycles(count, swap))).toBe(type)
  })

  test('is custom while rounds are swapped, also after a trip through a file', () => {
    const swap = { type: 'swap-rounds', rounds: [1, 3] }
    const swapped = run(cycles(1, true), swap)
    const imported = readTrf(writeTrf(swapped, 'itdx')).value.tournament
    expect([typeOf(swapped), typeOf(imported)]).toEqual(['CUSTOM_ROUNDROBIN', 'CUSTOM_ROUNDROBIN'])
    expect(typeOf(run(swapped, swap))).toBe('BERGER_ROUNDROBIN_G1')
  })
})

test('an odd field half played comes back from a file with the same schedule', () => {
  const begun = playRounds(pair(roundRobin(5)), [1, 2])
  const imported = readTrf(writeTrf(begun, 'itdx')).value.tournament
  const sorted = (tournament) => sheets(tournament).map((round) => round.toSorted())
  expect(sorted(imported)).toEqual(sorted(begun))
  expect(sorted(pair(runConfirmed(imported, { type: 'unpair-round', round: 5 })))).toEqual(sorted(begun))
})
