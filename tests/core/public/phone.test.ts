import { describe, expect, test } from 'vitest'
import { enterByPhone, rejectEntry } from '../../../core/phone/enter'
import { phoneView } from '../../../core/phone/view'
import { CONTEXT, enterResults, event, pair, play, runConfirmed } from '../support'
import { teamEvent } from '../teams/support'

const steward = {
  id: 'pass',
  role: 'steward',
  holder: 'Sam',
  firstBoard: null,
  lastBoard: null,
  expiresAt: '2026-05-03T09:00:00.000Z',
  revokedAt: null,
}
const deputy = { ...steward, role: 'deputy' }

/** An entry made while looking at this tournament. */
function entryOn(tournament, round, board, result) {
  const { white, black, result: previous } = tournament.rounds[round - 1].boards[board - 1]
  return { id: 'entry', round, board, white, black, previous, result }
}

const enter = (tournament, pass, entry) => enterByPhone(tournament, pass, entry, CONTEXT)
const resultOn = ({ tournament }, round, board) => tournament.rounds[round - 1].boards[board - 1].result
const setResult = (tournament, round, board, result) =>
  runConfirmed(tournament, { type: 'set-result', round, board, result })

const playing = pair(play(event()))
const entry = entryOn(playing, 2, 3, '0-1')

test('a steward fills a blank board', () => {
  expect(resultOn(enter(playing, steward, entry), 2, 3)).toBe('0-1')
})

test.each([
  ['revoked', { revokedAt: CONTEXT.now }, 'pass-ended'],
  ['expired this instant', { expiresAt: CONTEXT.now }, 'pass-ended'],
  ['for boards up to 2', { lastBoard: 2 }, 'board-not-covered'],
  ['for boards from 4', { firstBoard: 4 }, 'board-not-covered'],
  ['for board 3 alone', { firstBoard: 3, lastBoard: 3 }, undefined],
])('a pass that is %s, on board 3', (_, limits, code) => {
  expect(enter(playing, { ...deputy, ...limits }, entry).refusal?.code).toBe(code)
})

test('only a deputy corrects a result, and only while its round is open', () => {
  const filled = setResult(playing, 2, 3, '1-0')
  expect(enter(filled, steward, entryOn(filled, 2, 3, '0-1')).refusal.code).toBe('only-blank-boards')
  expect(enter(filled, steward, entryOn(filled, 1, 1, '0-1')).refusal.code).toBe('round-not-for-phone')
  expect(resultOn(enter(filled, deputy, entryOn(filled, 1, 1, '0-1')), 1, 1)).toBe('0-1')

  const late = pair(play(event({ players: 12 }), 3))
  expect(phoneView(late, deputy, undefined, []).rounds).toEqual([2, 3, 4])
  expect(enter(late, deputy, entryOn(late, 1, 1, '0-1')).refusal.code).toBe('round-not-for-phone')
})

describe.each([steward, deputy])("a $role's entry that waited for signal", (pass) => {
  test('does not overwrite a result entered meanwhile', () => {
    expect(enter(setResult(playing, 2, 3, '1-0'), pass, entry).refusal).toMatchObject({
      code: 'board-changed',
      result: '1-0',
    })
  })

  test('is done, and changes nothing, if the same result was entered meanwhile', () => {
    const nextRound = pair(enterResults(playing, '0-1'))
    expect(enter(nextRound, pass, entry)).toMatchObject({ tournament: nextRound, log: [] })
  })

  test('waits while its board is changed by hand, and is refused once the colours are reversed', () => {
    const edit = { kind: 'trade-seats', player: entry.white, other: entry.black }
    const editing = runConfirmed(playing, { type: 'edit-round', round: 2, edit })
    expect(enter(editing, pass, entry).refusal).toEqual({ code: 'board-being-edited', board: 3 })
    expect(phoneView(editing, pass, undefined, [])).toEqual(phoneView(playing, pass, undefined, []))
    expect(enter(runConfirmed(editing, { type: 'finish-hand-edit', round: 2 }), pass, entry).refusal.code).toBe(
      'board-changed',
    )
  })
})

test('during a hand edit an untouched board takes its result at once, and that can be rejected', () => {
  const { white, black } = playing.rounds[1].boards[0]
  const editing = runConfirmed(playing, {
    type: 'edit-round',
    round: 2,
    edit: { kind: 'trade-seats', player: white, other: black },
  })
  const { tournament } = enter(editing, steward, entry)
  expect(phoneView(tournament, steward, undefined, []).boards[2].result).toBe('0-1')
  expect(resultOn(rejectEntry(tournament, entry, [], CONTEXT), 2, 3)).toBeNull()
  expect(rejectEntry(tournament, entryOn(playing, 2, 1, '1-0'), [], CONTEXT).refusal.code).toBe('hand-edit-open')
})

test('in a team event the boards of an edited match wait, also once it is taken apart', () => {
  const paired = pair(teamEvent(4))
  const { white, black } = paired.rounds[0].matches[0]
  for (const edit of [
    { kind: 'trade', teams: [white, black] },
    { kind: 'dissolve', match: 1 },
  ]) {
    const editing = runConfirmed(paired, { type: 'edit-matches', round: 1, edit })
    const answers = [2, 3].map((board) => enter(editing, steward, entryOn(paired, 1, board, '1-0')).refusal?.code)
    expect(answers).toEqual(['board-being-edited', undefined])
  }
})

test('a phone learns nothing of a draft, not even from a refusal', () => {
  const draft = pair(runConfirmed(play(event()), { type: 'publish-round', round: 1 }))
  expect(phoneView(draft, deputy, 2, [])).toMatchObject({ round: 1, rounds: [1] })
  expect(enter(draft, deputy, { ...entry, white: 'p99' }).refusal).toEqual({ code: 'round-not-for-phone', round: 2 })
})

test('what needs a confirmation is left to the arbiter', () => {
  const postponed = runConfirmed(pair(event({ postponedGames: true })), {
    type: 'postpone-game',
    round: 1,
    board: 1,
    by: 'white',
  })
  expect(enter(postponed, deputy, entryOn(postponed, 1, 1, '1-0')).refusal.code).toBe('only-the-arbiter')
})

test('in a round robin a steward has the round in play, not the last of the schedule', () => {
  const schedule = enterResults(pair(event({ system: 'round-robin', players: 4, roundCount: 3 })), '1-0', 1)
  expect(phoneView(schedule, steward, undefined, [])).toMatchObject({ round: 2, rounds: [2] })
})

test('rejecting puts back what was there, unless the board has changed again', () => {
  const entered = enter(playing, steward, entry).tournament
  const rejected = rejectEntry(entered, entry, [], CONTEXT)
  expect(resultOn(rejected, 2, 3)).toBeNull()
  expect(phoneView(rejected.tournament, steward, undefined, [entry]).boards.map((board) => board.rejected)).toEqual([
    false,
    false,
    true,
    false,
  ])
  expect(resultOn(rejectEntry(setResult(entered, 2, 3, '1/2-1/2'), entry, [], CONTEXT), 2, 3)).toBe('1/2-1/2')
})
