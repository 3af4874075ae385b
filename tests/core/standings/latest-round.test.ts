import { describe, expect, test } from 'vitest'
import { boardResults } from '../../../core/views/board-results'
import { latestStandingsRound, roundInPlay } from '../../../core/views/progress'
import { ranking } from '../../../core/views/ranking'
import { notesOn } from '../../../core/views/ranking-wording'
import { enterResults, event, pair, runConfirmed } from '../support'
import { playedByTeams } from './support'

const schedule = (players: number) =>
  pair(event({ system: 'round-robin', players, roundCount: players - 1 + (players % 2) }))

const finish = (tournament, ...rounds: number[]) =>
  rounds.reduce((before, round) => enterResults(before, '1-0', round), tournament)

const oneGame = (tournament, round: number) => enterResults(tournament, ['1-0'], round)

describe.each([3, 4, 5, 6, 10])('a round robin of %i', (players) => {
  const afterOne = finish(schedule(players), 1)
  const last = afterOne.rounds.length
  const early = oneGame(afterOne, last)

  test('stays after round 1 when a game of the last round is played early, and says so', () => {
    const table = ranking(early)
    expect([table.afterRound, table.notFinal, table.final]).toEqual([1, false, false])
    expect(table.rows).toEqual(ranking(afterOne).rows)
    expect(notesOn(table, 'en')).toEqual(['Played early, and not counted until their round is reached: 1 game.'])
    expect(roundInPlay(early.settings, early.rounds).number).toBe(2)
  })

  test('makes no provisional draws of the games before the early one', () => {
    const history = ranking(early, { afterRound: 2 }).rows.map((row) => row.history[1])
    expect(history.filter(({ result }) => result)).toEqual([])
  })

  test('has not begun with a game played before round 1', () => {
    expect(latestStandingsRound(oneGame(schedule(players), 2))).toBe(0)
  })

  test('counts the early game once play gets there', () => {
    const table = ranking(finish(early, ...early.rounds.map(({ number }) => number)))
    expect([table.afterRound, table.final, table.playedEarly]).toEqual([last, true, 0])
  })
})

test('a round is reached with its first game or, while a game of the round before is missing, its second', () => {
  expect(latestStandingsRound(oneGame(finish(schedule(6), 1), 2))).toBe(2)
  const oneMissing = enterResults(schedule(6), ['1-0', '1-0'], 1)
  expect(ranking(oneGame(oneMissing, 2))).toMatchObject({ afterRound: 1, playedEarly: 1 })
  expect(latestStandingsRound(enterResults(oneMissing, ['1-0', '1-0'], 2))).toBe(2)
})

test.each([3, 5])('a small round played early as a whole, round %i, leaves round 2 to be played', (round) => {
  const early = finish(schedule(5), 1, round)
  expect(ranking(early)).toMatchObject({ afterRound: 1, playedEarly: 2 })
  expect(roundInPlay(early.settings, early.rounds).number).toBe(2)
})

test('one player who plays every game ahead takes the standings no further than the next round', () => {
  expect(latestStandingsRound([2, 3, 4, 5].reduce(oneGame, finish(schedule(6), 1)))).toBe(2)
})

test('the standings move on past evenings that were called off', () => {
  expect(latestStandingsRound(finish(schedule(6), 1, 3))).toBe(1)
  expect(latestStandingsRound(finish(schedule(6), 1, 3, 4))).toBe(4)
  expect(latestStandingsRound(oneGame(finish(schedule(6), 1, 3, 4), 5))).toBe(5)
})

test('an early game and a leaver’s forfeit together do not make their round current', () => {
  const left = runConfirmed(
    finish(schedule(4), 1),
    { type: 'set-status', player: 'p4', status: 'withdrawn' },
    { type: 'forfeit-games', player: 'p4' },
  )
  expect(latestStandingsRound(finish(left, 3))).toBe(1)
})

test.each(['1???', '1111'])(
  'a team match played early (%s) moves neither the standings nor the board prizes',
  (games) => {
    const league = playedByTeams(
      [
        ['Bay 1111 Cob', 'Ash rest'],
        ['Ash ???? Bay', 'Cob rest'],
        [`Cob ${games} Ash`, 'Bay rest'],
      ],
      { system: 'team-round-robin' },
    )
    expect(ranking(league)).toMatchObject({ afterRound: 1, playedEarly: 1 })
    expect(boardResults(league)).toEqual(boardResults(league, 1))
  },
)
