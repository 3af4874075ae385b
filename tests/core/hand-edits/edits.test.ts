import { describe, expect, test } from 'vitest'
import { previewEdit } from '../../../core/commands/hand-edits/edit-round'
import { pairingBlockers } from '../../../core/systems'
import { describeLogEntry } from '../../../core/text/log'
import {
  attempt,
  enterResults,
  event,
  idOf,
  pair,
  play,
  refusalOf,
  run,
  runConfirmed,
  sheet,
  warningsOf,
} from '../support'
import { arrives, edited, editOf, finished, firstRound, newBoard, takeOff, trade } from './support'

describe('the entries of the menu', () => {
  test.each([
    [[trade('Dev', 'Ben')], ['Ana-Ben', 'Eva-Dev', 'Cai-Fay', 'Gus pairing-allocated']],
    [[trade('Ana', 'Dev')], ['Dev-Ana', 'Eva-Ben', 'Cai-Fay', 'Gus pairing-allocated']],
    [[takeOff('Dev', 'half')], ['Ana-', 'Eva-Ben', 'Cai-Fay', 'Gus pairing-allocated', 'Dev half']],
    [[takeOff('Gus')], ['Ana-Dev', 'Eva-Ben', 'Cai-Fay', 'Gus zero']],
    [[{ kind: 'substitute', player: 'Gus', other: 'Eva', bye: 'zero' }], ['Ana-Dev', 'Gus-Ben', 'Cai-Fay', 'Eva zero']],
    [
      [takeOff('Dev'), { kind: 'seat', player: 'Gus', board: 1, colour: 'black' }],
      ['Ana-Gus', 'Eva-Ben', 'Cai-Fay', 'Dev zero'],
    ],
    [
      [takeOff('Gus'), takeOff('Dev'), { kind: 'allocate-bye', player: 'Ana' }, { kind: 'delete-board', board: 1 }],
      ['Eva-Ben', 'Cai-Fay', 'Gus zero', 'Dev zero', 'Ana pairing-allocated'],
    ],
    [[{ kind: 'full-point-bye', player: 'Gus', on: true }], ['Ana-Dev', 'Eva-Ben', 'Cai-Fay', 'Gus full']],
    [
      [true, false].map((on) => ({ kind: 'full-point-bye', player: 'Gus', on })),
      ['Ana-Dev', 'Eva-Ben', 'Cai-Fay', 'Gus zero'],
    ],
  ])('%j', (edits, expected) => {
    expect(sheet(edited(firstRound(), ...edits))).toEqual(expected)
  })

  test('a new board takes the number that the arbiter picks', () => {
    const after = edited(arrives(firstRound(), 'Zoe'), newBoard('Zoe', 'Gus', 40))
    expect(sheet(after)).toEqual(['Ana-Dev', 'Eva-Ben', 'Cai-Fay', 'Zoe-Gus'])
    expect(after.rounds[0].boards.map(({ number }) => number)).toEqual([1, 2, 3, 40])
  })

  test('an empty board can be hidden and shown, and shows again once someone sits there', () => {
    const hide = (hidden) => ({ kind: 'hide-board', board: 1, hidden })
    const hidden = edited(firstRound(), takeOff('Ana'), takeOff('Dev'), hide(true))
    expect(hidden.rounds[0].boards[0].hidden).toBe(true)
    expect(edited(hidden, hide(false)).rounds[0].boards[0].hidden).toBeUndefined()
    expect(edited(hidden, newBoard('Dev', 'Ana', 1)).rounds[0].boards[0].hidden).toBeUndefined()
  })

  test.each([
    [trade('Ana', 'Gus'), 'not-on-a-board'],
    [trade('Ana', 'Ana'), 'edit-changes-nothing'],
    [{ kind: 'allocate-bye', player: 'Ana' }, 'already-on-a-board'],
    [{ kind: 'substitute', player: 'Ben', other: 'Ana', bye: 'zero' }, 'already-on-a-board'],
    [{ kind: 'seat', player: 'Gus', board: 1, colour: 'white' }, 'seat-is-taken'],
    [{ kind: 'seat', player: 'Gus', board: 9, colour: 'white' }, 'no-such-board'],
    [newBoard('Gus', 'Gus', 9), 'needs-two-players'],
    [newBoard('Gus', 'Ana', 9), 'already-on-a-board'],
    [newBoard('Gus', 'Ana', 2), 'board-is-not-empty'],
    [{ kind: 'delete-board', board: 1 }, 'board-is-not-empty'],
    [{ kind: 'reseat', boards: [{ number: 1, white: 'p1', black: 'p2' }], byes: [] }, 'reseating-is-uneven'],
    [{ kind: 'reseat', boards: [{ number: 1, white: 'p1', black: 'p7' }], byes: [] }, 'reseating-is-uneven'],
    [{ kind: 'reseat', boards: [], byes: [{ player: 'p99', kind: 'zero' }] }, 'no-such-player'],
  ])('%j is refused: %s', (edit, code) => {
    const tournament = firstRound()
    expect(refusalOf(tournament, editOf(tournament, edit)).code).toBe(code)
  })

  test('someone who only enters results may not edit', () => {
    const tournament = firstRound()
    expect(refusalOf(tournament, editOf(tournament, takeOff('Ana')), { role: 'arbiter' }).code).toBe('forbidden')
  })
})

describe('a session', () => {
  test('starts with the first edit, which alone takes a restore point', () => {
    const start = firstRound()
    const first = attempt(start, editOf(start, trade('Dev', 'Ben')))
    const second = attempt(first.tournament, editOf(start, trade('Ben', 'Fay')), { actor: 'Deputy' })
    expect([first.restorePoint, second.restorePoint]).toEqual([true, false])
    expect(second.tournament.rounds[0].handEdit).toMatchObject({
      startedBy: 'Chief arbiter',
      before: { boards: start.rounds[0].boards },
    })
  })

  test('logs each edit with the boards before and after, and keeps its reason as one line', () => {
    const start = firstRound()
    const { log, tournament } = attempt(start, editOf(start, trade('Ana', 'Dev'), { reason: 'Wrong\nchairs' }))
    expect(describeLogEntry(log[0], 'en')).toBe(
      'Traded seats in round 1. Before: board 1, Ana – Dev. After: board 1, Dev – Ana. Reason: “Wrong chairs”',
    )
    expect(tournament.rounds[0].reasons.map(({ text }) => text)).toEqual(['Wrong chairs'])
    expect(() => attempt(start, editOf(start, trade('Ana', 'Dev'), { reason: 'x'.repeat(201) }))).toThrow('200')
  })

  test('blocks the next round by name, also after every result is in', () => {
    const open = enterResults(edited(firstRound(), trade('Ana', 'Dev')))
    expect(pairingBlockers(open)).toEqual([{ code: 'hand-edit-open', round: 1 }])
  })

  test('an empty board holds nothing up; a half-empty one does', () => {
    const halfEmpty = edited(firstRound(), takeOff('Ana'))
    expect(pairingBlockers(halfEmpty)).toContainEqual({ code: 'results-missing', round: 1, boards: [1, 2, 3] })
    const empty = finished(edited(halfEmpty, takeOff('Dev')))
    expect(pairingBlockers(enterResults(empty, (board) => board.white && '1-0'))).toEqual([])
  })
})

describe('an edit confirmed against boards that have changed', () => {
  const start = firstRound()
  const command = editOf(start, trade('Dev', 'Ben'))
  const seen = { ...command, expect: previewEdit(start, start.rounds[0], command.edit).value.before }

  test('is refused after another edit or a result on one of its boards', () => {
    expect(refusalOf(edited(start, trade('Ana', 'Cai')), seen).code).toBe('stale')
    expect(refusalOf(edited(start, takeOff('Ben')), seen).code).toBe('stale')
    expect(refusalOf(enterResults(start, ['1-0']), { ...seen, confirm: ['erases-result'] }).code).toBe('stale')
  })

  test('is refused when a latecomer was given a bye meanwhile', () => {
    const late = arrives(start, 'Zoe')
    const seat = editOf(late, newBoard('Zoe', 'Gus', 4))
    const { before } = previewEdit(late, late.rounds[0], seat.edit).value
    const withBye = edited(late, { kind: 'full-point-bye', player: 'Zoe', on: true })
    expect(refusalOf(withBye, { ...seat, expect: before }).code).toBe('stale')
  })

  test('goes through when only other boards changed', () => {
    expect(sheet(run(edited(start, trade('Cai', 'Fay')), seen)).slice(0, 3)).toEqual(['Ana-Ben', 'Eva-Dev', 'Fay-Cai'])
  })
})

describe('what needs a tick', () => {
  const ticks = (tournament, edit, options) => warningsOf(tournament, editOf(tournament, edit, options))
  // Round 1 was Ana-Eva, Fay-Ben, Cai-Gus, Hal-Dev, all won by White. Now Fay-Ana, Hal-Cai, Ben-Eva, Dev-Gus.
  const secondRound = (settings = {}) => pair(play(event(settings)))

  test('erasing a result, which then goes', () => {
    const played = enterResults(firstRound(), ['1-0', '0-1', '1-0'])
    expect(refusalOf(played, editOf(played, trade('Ana', 'Dev'))).warnings).toEqual([
      { code: 'erases-result', board: 1, result: '1-0' },
    ])
    expect(edited(played, trade('Ana', 'Dev')).rounds[0].boards.map(({ result }) => result)).toEqual([
      null,
      '0-1',
      '1-0',
    ])
  })

  test('a rematch, but not a pair whose game was forfeited', () => {
    expect(ticks(secondRound(), trade('Fay', 'Eva'))).toContain('rematch')
    const forfeited = pair(enterResults(pair(event()), ['1-0 FF', '1-0', '1-0', '1-0']))
    const again = edited(forfeited, takeOff('Ana'), takeOff('Eva'))
    expect(ticks(again, newBoard('Ana', 'Eva', 9))).toEqual([])
  })

  test('a forbidden pair', () => {
    const who = { kind: 'players', players: ['p1', 'p2'] }
    const restriction = { who, rounds: { kind: 'all' }, strength: 'rule' }
    const tournament = pair(runConfirmed(event(), { type: 'save-restriction', restriction }))
    expect(ticks(tournament, trade('Eva', 'Ben'))).toEqual(['forbidden-pair'])
  })

  test.each([
    ['the bye', (start) => enterResults(start), 'Gus'],
    ['a forfeit win', (start) => enterResults(start, ['1-0 FF', '1-0', '1-0']), 'Ana'],
    [
      'a full-point bye',
      (start) =>
        enterResults(finished(edited(start, takeOff('Ana', 'full'), takeOff('Dev'))), (board) => board.white && '1-0'),
      'Ana',
    ],
  ])('the bye after %s', (_, finishRound, name) => {
    const tournament = edited(pair(finishRound(firstRound())), takeOff(name))
    expect(ticks(tournament, { kind: 'allocate-bye', player: name })).toContain('bye-not-allowed')
  })

  test('a second pairing-allocated bye in one round', () => {
    const alone = edited(firstRound(), takeOff('Dev'))
    expect(ticks(alone, { kind: 'allocate-bye', player: 'Ana' })).toEqual(['second-allocated-bye'])
  })

  test('both players on the colour opposite to the one due', () => {
    const free = edited(secondRound(), takeOff('Ana'), takeOff('Ben'))
    expect(ticks(free, newBoard('Ana', 'Ben', 9))).toEqual(['both-colours-wrong'])
    expect(ticks(free, newBoard('Ben', 'Ana', 9))).toEqual([])
  })

  test('a third White in a row and a difference above two, which a topscorer may have in the last round', () => {
    const thirdWhite = (roundCount) => {
      const twice = enterResults(finished(edited(secondRound({ roundCount }), trade('Fay', 'Ana'))))
      const free = edited(arrives(pair(twice), 'Zoe'), takeOff('Ana'))
      return ticks(free, newBoard('Ana', 'Zoe', 9))
    }
    expect(thirdWhite(5)).toEqual(['third-colour-in-a-row', 'colour-difference-too-large'])
    expect(thirdWhite(3)).toEqual([])
  })

  test('only what this edit breaks, not what an earlier one did', () => {
    expect(ticks(edited(secondRound(), trade('Fay', 'Eva')), trade('Hal', 'Cai'))).toEqual([])
  })

  test('a full-point bye, and seating someone who has withdrawn', () => {
    expect(ticks(firstRound(), takeOff('Ana', 'full'))).toEqual(['full-point-bye-is-exceptional'])
    const gone = run(edited(firstRound(), takeOff('Ana')), { type: 'set-status', player: 'p1', status: 'withdrawn' })
    expect(ticks(gone, newBoard('Ana', 'Gus', 4))).toEqual(['pairs-a-leaver'])
  })

  test('a round that is not the last; in FIDE mode older ones are closed', () => {
    const fourth = pair(play(event({ players: 12, roundCount: 6 }), 3))
    const takeAnaOff = (tournament, round) => refusalOf(tournament, editOf(tournament, takeOff('Ana'), { round }))
    expect(takeAnaOff(fourth, 2).warnings).toContainEqual({ code: 'edits-earlier-round', round: 2 })
    expect(takeAnaOff(fourth, 1)).toEqual({ code: 'round-is-closed', round: 1 })
    expect(takeAnaOff(runConfirmed(fourth, { type: 'leave-fide-mode' }), 1).code).toBe('needs-confirmation')
  })

  test('an open edit can go on after the window has moved past its round', () => {
    const fourth = pair(play(event({ players: 12, roundCount: 6 }), 3))
    const open = enterResults(runConfirmed(fourth, editOf(fourth, takeOff('Ana'), { round: 2 })))
    expect(ticks(open, { kind: 'allocate-bye', player: 'Ana' }, { round: 2 })).toContain('edits-earlier-round')
  })

  test('a round robin has no window, and no pairing-allocated bye', () => {
    const schedule = pair(event({ system: 'round-robin', players: 6 }))
    const played = [1, 2, 3, 4].reduce((before, round) => enterResults(before, '1-0', round), schedule)
    const alone = runConfirmed(played, editOf(played, takeOff('Ana'), { round: 1 }))
    const bye = editOf(alone, { kind: 'allocate-bye', player: 'Ana' }, { round: 1 })
    expect(refusalOf(alone, bye).code).toBe('no-bye-in-round-robin')
  })

  test('a round that was sent for rating', () => {
    const played = play(event())
    const receipts = [{ number: 1, at: '2026-05-02T12:00:00.000Z', by: 'Chief arbiter', rounds: [1], games: [] }]
    const sent = { ...played, reporting: { reports: true, receipts } }
    expect(ticks(sent, trade('Eva', 'Ben'))).toContain('edits-sent-round')
    expect(ticks(played, trade('Eva', 'Ben'))).not.toContain('edits-sent-round')
  })
})

test('a player barred from half-point byes gets none by hand either', () => {
  const start = firstRound()
  const barred = run(start, {
    type: 'edit-player',
    player: idOf(start, 'Ana'),
    changes: { halfPointByeAllowed: false },
  })
  expect(refusalOf(barred, editOf(barred, takeOff('Ana', 'half'))).code).toBe('half-point-bye-not-allowed')
})
