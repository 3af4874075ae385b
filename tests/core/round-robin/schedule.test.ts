import { describe, expect, test } from 'vitest'
import { pairingNotices } from '../../../core/commands/pairing/notices'
import { systemOf } from '../../../core/systems'
import {
  attemptConfirmed,
  enterResults,
  event,
  pair,
  refusalOf,
  run,
  runConfirmed,
  sheet,
  warningsOf,
} from '../support'
import { roundRobin, sheets } from './support'

const PAIR = { type: 'pair-round', round: 1 }

describe('pairing the schedule', () => {
  test('one command pairs every round, and in an odd field each rests once for no points', () => {
    expect(sheets(run(roundRobin(3), PAIR))).toEqual([
      ['Ben-Cai', 'Ana rest'],
      ['Ana-Ben', 'Cai rest'],
      ['Cai-Ana', 'Ben rest'],
    ])
  })

  test('a double round robin reverses the colours, after swapping the end of its first cycle', () => {
    const tournament = pair(roundRobin(4, { roundRobin: { cycles: 2, swapLastTwoRounds: true } }))
    expect(sheets(tournament).map((round) => round[0])).toEqual([
      'Ana-Dev',
      'Ben-Dev',
      'Dev-Cai',
      'Dev-Ana',
      'Cai-Dev',
      'Dev-Ben',
    ])
    expect(tournament.rounds[1].pairedWith.fields[0].input).toMatchObject({ cycle: 1, bergerRound: 3 })
  })

  test('match format plays each pairing twice running', () => {
    expect(sheets(pair(roundRobin(4, { matchFormat: true }))).slice(0, 3)).toEqual([
      ['Ana-Dev', 'Ben-Cai'],
      ['Dev-Ana', 'Cai-Ben'],
      ['Dev-Cai', 'Ana-Ben'],
    ])
  })

  test('absence and withdrawal leave the schedule as it is', () => {
    const thinned = run(
      roundRobin(4),
      { type: 'set-absence', player: 'p1', rounds: [2], kind: 'zero' },
      { type: 'set-status', player: 'p2', status: 'withdrawn' },
    )
    expect(warningsOf(thinned, PAIR)).toEqual(['leavers-get-games'])
    expect(sheets(pair(thinned))).toEqual(sheets(pair(roundRobin(4))))
  })

  test('a round count that does not fit is pointed out, and follows the schedule once confirmed', () => {
    const tournament = event({ system: 'round-robin', players: 8, roundCount: 5 })
    expect(pairingNotices(tournament)).toEqual([{ code: 'round-count-does-not-fit', roundCount: 5, needed: 7 }])
    expect(refusalOf(tournament, PAIR).warnings).toEqual([{ code: 'round-count-follows-schedule', from: 5, to: 7 }])
    const { settings, rounds } = pair(tournament)
    expect([settings.roundCount, settings.schedule.length, rounds.length]).toEqual([7, 7, 7])
  })

  test('a schedule past the limit on rounds is refused', () => {
    const tournament = event({ system: 'round-robin', players: 101 })
    expect(refusalOf(tournament, PAIR)).toEqual({ code: 'schedule-too-long', needed: 101, limit: 99 })
  })

  test('nothing follows the last round', () => {
    expect(refusalOf(pair(roundRobin(4)), { ...PAIR, round: 4 })).toEqual({ code: 'schedule-is-complete' })
  })
})

describe('a table per category', () => {
  const split = (players: number, minRating: number) =>
    runConfirmed(
      roundRobin(players),
      { type: 'save-category', category: { name: 'Masters', minRating } },
      { type: 'update-settings', changes: { pairByCategory: true } },
    )

  test('shares one sheet, and a smaller table finishes early', () => {
    const tournament = pair(split(6, 2390))
    expect(systemOf(tournament.settings).roundsNeeded(tournament)).toBe(3)
    expect(sheet(tournament, 1)).toEqual(['Ana-Ben', 'Cai-Fay', 'Dev-Eva'])
    expect(tournament.rounds[0].boards.map(({ number }) => number)).toEqual([1, 2, 3])
    expect(sheet(tournament, 2)).toEqual(['Fay-Eva', 'Cai-Dev', 'Ana rest', 'Ben rest'])
  })

  test('keeps its players once paired', () => {
    const correction = { type: 'edit-player', player: 'p6', changes: { fideRating: 2500 } }
    expect(refusalOf(pair(split(6, 2390)), correction)).toEqual({ code: 'categories-are-fixed' })
  })

  test('names a player who is alone in it', () => {
    expect(refusalOf(split(5, 2400), PAIR)).toEqual({ code: 'alone-in-table', name: 'Ana' })
  })
})

describe('unpairing the schedule', () => {
  const UNPAIR = { type: 'unpair-schedule' }

  test('takes a confirmation and a restore point, removes byes too, and keeps the numbers', () => {
    const paired = pair(run(roundRobin(5), { type: 'set-starting-numbers', method: 'lot' }))
    expect(warningsOf(paired, UNPAIR)).toEqual(['unpairs-the-schedule'])
    const { tournament, log, restorePoint } = attemptConfirmed(paired, UNPAIR)
    expect([tournament.rounds, log, restorePoint]).toEqual([[], [{ kind: 'schedule-unpaired', count: 5 }], true])
    expect(sheets(pair(tournament))).toEqual(sheets(paired))
  })

  test('is refused once any round has a result', () => {
    const begun = enterResults(pair(roundRobin(4)), ['1-0 FF'], 2)
    expect(refusalOf(begun, UNPAIR)).toEqual({ code: 'schedule-has-results', round: 2 })
  })

  test('is for round robins only', () => {
    expect(refusalOf(event(), UNPAIR)).toEqual({ code: 'not-a-round-robin' })
  })
})

describe('forfeits all at once', () => {
  const results = (tournament) => tournament.rounds.map(({ boards }) => boards.map(({ result }) => result))
  const begun = enterResults(pair(roundRobin(4)), '1/2-1/2', 1)

  test('cover the games without a result, in either colour', () => {
    expect(results(run(begun, { type: 'forfeit-games', player: 'p1' }))).toEqual([
      ['1/2-1/2', '1/2-1/2'],
      [null, '0-1 FF'],
      [null, '1-0 FF'],
    ])
  })

  test('are lost by both where the opponent has left too', () => {
    const left = run(begun, { type: 'set-status', player: 'p2', status: 'withdrawn' })
    expect(results(run(left, { type: 'forfeit-games', player: 'p1', rounds: [2] })).slice(1)).toEqual([
      [null, '0-0 FF'],
      [null, null],
    ])
  })

  test('never replace a result', () => {
    expect(refusalOf(begun, { type: 'forfeit-games', player: 'p1', rounds: [1, 2] })).toEqual({
      code: 'no-open-game-in-round',
      name: 'Ana',
      round: 1,
    })
  })
})
