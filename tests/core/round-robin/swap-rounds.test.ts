import { describe, expect, test } from 'vitest'
import { withPlayer, withSettings } from '../../../core/tournament/update'
import { attempt, enterResults, pair, refusalOf, run, runConfirmed } from '../support'
import { roundRobin, sheets } from './support'

const swap = (one: number, other: number, rest = {}) => ({ type: 'swap-rounds', rounds: [one, other], ...rest })
const paired = pair(roundRobin(5))

test('games keep their colours and their table round, and dates stay with the round numbers', () => {
  const { tournament, log } = attempt(paired, swap(4, 2, { reason: 'The hall is closed' }))
  expect(sheets(tournament)).toEqual([0, 3, 2, 1, 4].map((index) => sheets(paired)[index]))
  expect(tournament.rounds.map(({ number, tableRound }) => `${number}:${tableRound}`).join(' ')).toBe(
    '1:1 2:4 3:3 4:2 5:5',
  )
  expect(tournament.settings).toBe(paired.settings)
  expect(tournament.fideModeExit).toBeNull()
  expect(tournament.rounds[1].reasons).toMatchObject([{ text: 'The hall is closed' }])
  expect(log).toEqual([{ kind: 'rounds-swapped', round: 2, other: 4, reason: 'The hall is closed' }])
})

test('swapping again undoes it', () => {
  expect(run(paired, swap(1, 5), swap(1, 5))).toEqual(paired)
})

test('what is published stays with the round number', () => {
  const published = runConfirmed(paired, { type: 'publish-round', round: 1, level: 'pairings' }, swap(1, 2))
  expect(published.rounds.slice(0, 2).map(({ publication }) => publication)).toEqual(['pairings', 'draft'])
})

test('an unpaired round comes back with the games that it held', () => {
  const swapped = run(paired, swap(2, 5))
  expect(sheets(pair(runConfirmed(swapped, { type: 'unpair-round', round: 5 })))).toEqual(sheets(swapped))
})

describe('a swap is refused', () => {
  test('with a round that is not paired, or with itself', () => {
    expect(refusalOf(paired, swap(2, 6))).toEqual({ code: 'no-such-round', round: 6 })
    expect(refusalOf(paired, swap(2, 2))).toEqual({ code: 'swap-needs-two-rounds' })
  })

  test('when a colleague has just made it', () => {
    const command = swap(2, 4, { expect: [2, 4] })
    expect(refusalOf(run(paired, command), command)).toEqual({ code: 'stale' })
  })

  test('in match format', () => {
    expect(refusalOf(pair(roundRobin(4, { matchFormat: true })), swap(1, 3))).toEqual({ code: 'swap-in-match-format' })
  })

  test.each(['1-0', '0-1 FF'])('when a round holds %s', (result) => {
    expect(refusalOf(enterResults(paired, [result], 3), swap(2, 3))).toEqual({ code: 'swap-with-results', round: 3 })
  })

  test('when a round holds a postponed game', () => {
    const postponed = runConfirmed(paired, { type: 'postpone-game', round: 2, board: 1, by: 'white' })
    expect(refusalOf(postponed, swap(2, 3))).toEqual({ code: 'swap-with-results', round: 2 })
  })

  test('while a player has both a board and a bye', () => {
    const absence = { type: 'set-absence', player: 'p1', rounds: [2] }
    const absent = pair(run(roundRobin(4), { ...absence, kind: 'zero' }))
    expect(refusalOf(absent, swap(2, 3))).toEqual({ code: 'swap-with-board-and-bye', name: 'Ana', round: 2 })
    expect(refusalOf(run(absent, { ...absence, kind: null }), swap(2, 3))).toBeUndefined()
  })

  test.each([{ absences: [{ round: 1, kind: 'zero' }] }, { firstRound: 2 }, { status: 'withdrawn' }])(
    'for teams, when a fielded player cannot play on the new date: %j',
    (changes) => {
      const teams = withPlayer(withSettings(paired, { system: 'team-round-robin' }), {
        ...paired.players[0],
        ...changes,
      })
      expect(refusalOf(teams, swap(1, 2))).toEqual({ code: 'swap-with-player-missing', name: 'Ana', round: 1 })
    },
  )
})
