import { describe, expect, test } from 'vitest'
import { writeTrf } from '../../../core/formats/trf/write'
import { describeLogEntry } from '../../../core/text/log'
import { pairsOf } from '../../../core/tournament/boards'
import { roundsByPlayer } from '../../../core/tournament/player-rounds'
import {
  attempt,
  attemptConfirmed,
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
import { arrives, edited, editOf, finished, finishOf, firstRound, newBoard, takeOff, trade } from './support'

const discard = { type: 'discard-hand-edit', round: 1 }
const recordOf = (tournament) => tournament.rounds.at(-1).alteration

describe('discarding', () => {
  test('restores the boards, the not-playing list and the reasons, and is logged', () => {
    const start = arrives(firstRound(), 'Zoe')
    const open = edited(run(start, editOf(start, takeOff('Ana'), { reason: 'Ill' })), newBoard('Zoe', 'Gus', 4))
    const { tournament, log } = attempt(open, discard)
    expect(tournament).toEqual(start)
    expect(log).toEqual([{ kind: 'hand-edit-discarded', round: 1 }])
  })

  test('brings back a result that the edit erased', () => {
    const start = enterResults(firstRound(), ['1-0'])
    expect(run(edited(start, trade('Ana', 'Dev')), discard)).toEqual(start)
  })

  test('like finishing, is refused if a colleague has edited further', () => {
    const open = edited(firstRound(), trade('Ana', 'Dev'))
    const seen = pairsOf(open.rounds[0])
    const further = edited(open, trade('Eva', 'Ben'))
    expect(refusalOf(further, { ...discard, expect: seen }).code).toBe('stale')
    expect(refusalOf(further, finishOf(further, { expect: seen })).code).toBe('stale')
  })

  test('unpairing ends the session too', () => {
    const again = pair(run(edited(firstRound(), trade('Ana', 'Dev')), { type: 'unpair-round', round: 1 }))
    expect(refusalOf(again, discard).code).toBe('no-hand-edit-open')
  })
})

describe('finishing', () => {
  test('needs every seat filled and at least one board', () => {
    const alone = edited(pair(event({ players: 2, roundCount: 1 })), takeOff('Ana'))
    expect(refusalOf(alone, finishOf(alone))).toEqual({ code: 'seats-are-vacant', boards: [1] })
    expect(refusalOf(edited(alone, takeOff('Ben')), finishOf(alone)).code).toBe('round-needs-a-board')
  })

  test('records only what differs from the engine, with who and when, after a tick', () => {
    const open = edited(firstRound(), trade('Dev', 'Ben'))
    expect(warningsOf(open, finishOf(open))).toEqual(['records-alteration'])
    const { tournament, log } = attemptConfirmed(open, finishOf(open, { reason: 'Wrong table' }))
    expect(tournament.rounds[0].handEdit).toBeNull()
    expect(tournament.fideModeExit).toBeNull()
    expect(recordOf(tournament)).toMatchObject({ by: 'Chief arbiter', at: '2026-05-02T09:00:00.000Z', checked: true })
    expect(describeLogEntry(log[0], 'en')).toBe(
      'Recorded a manual pairing alteration in round 1. By the rules: Ana – Dev; Eva – Ben. ' +
        'Now: Ana – Ben; Eva – Dev. Reason: “Wrong table”',
    )
  })

  test('counts colours as a difference, and the order of the boards not', () => {
    expect(recordOf(finished(edited(firstRound(), trade('Ana', 'Dev')))).actual.pairs).toEqual([['p4', 'p1']])
    expect(recordOf(finished(edited(firstRound(), trade('Ana', 'Eva'), trade('Dev', 'Ben'))))).toBeNull()
  })

  test('compares with the pairing of the players as now seated', () => {
    const start = pair(event({ players: 3, roundCount: 3 }))
    expect(sheet(start)).toEqual(['Ana-Ben', 'Cai pairing-allocated'])
    const open = edited(start, { kind: 'substitute', player: 'Cai', other: 'Ben', bye: 'zero' })
    expect(recordOf(run(open, finishOf(open)))).toBeNull()
  })

  test('repeats the warnings that remain', () => {
    const open = edited(pair(play(event())), trade('Fay', 'Eva'))
    expect(warningsOf(open, finishOf(open))).toEqual(expect.arrayContaining(['rematch', 'records-alteration']))
  })

  test('again keeps, replaces or removes the record', () => {
    const altered = finished(edited(firstRound(), trade('Ana', 'Dev')))
    const unchanged = edited(altered, trade('Eva', 'Ben'), trade('Eva', 'Ben'))
    expect(recordOf(run(unchanged, finishOf(unchanged)))).toBe(recordOf(altered))
    expect(recordOf(finished(edited(altered, trade('Eva', 'Ben')))).actual.pairs).toHaveLength(2)
    expect(recordOf(finished(edited(altered, trade('Ana', 'Dev'))))).toBeNull()
  })

  test.each([{ system: 'keizer' }, { matchFormat: true, roundCount: 4 }])('records unchecked in %j', (settings) => {
    const start = pair(event(settings))
    const [first, second] = sheet(start).map((board) => board.split('-'))
    const once = finished(edited(start, trade(...first)))
    const twice = finished(edited(once, trade(...second)))
    const { pairs } = pairsOf(start.rounds.at(-1))
    expect(recordOf(once)).toMatchObject({ checked: false, expected: { pairs: pairs.slice(0, 1) } })
    expect(recordOf(twice).expected.pairs).toEqual(pairs.slice(0, 2))
    expect(recordOf(finished(edited(twice, trade(...first), trade(...second))))).toBeNull()
  })

  test('a latecomer has entered in this round, and is no longer down as absent', () => {
    const absent = run(event(), { type: 'set-absence', player: 'p8', rounds: [1, 3], kind: 'zero' })
    const done = finished(edited(arrives(pair(absent), 'Zoe'), newBoard('Zoe', 'Hal', 4)))
    expect(done.players.slice(-2)).toMatchObject([{ absences: [{ round: 3 }] }, { firstRound: 1 }])
  })
})

test('copies and the ITDX file carry the alteration, the ITDX file its reason, the rating file neither', () => {
  const open = edited(pair(event({ players: 4, roundCount: 3 })), trade('Cai', 'Ben'))
  const played = enterResults(runConfirmed(open, finishOf(open, { reason: 'Café closed' })))
  const carries = (text) => ['itdx', 'copy', 'trf26'].filter((kind) => writeTrf(played, kind).includes(text))
  expect(carries('### MPA @ Round 1: 1-3 4-2 => 1-2 4-3')).toEqual(['itdx', 'copy'])
  expect(carries('Cafe closed')).toEqual(['itdx'])
})

test('the next round is paired from what was really played', () => {
  const start = pair(event({ players: 4, roundCount: 3 }))
  expect(sheet(start)).toEqual(['Ana-Cai', 'Dev-Ben'])
  const altered = enterResults(finished(edited(start, trade('Cai', 'Ben'))), ['1-0', '0-1'])
  expect(sheet(altered)).toEqual(['Ana-Ben', 'Dev-Cai'])
  // The winners meet, which the engine's own round 1 would have ruled out.
  expect(sheet(pair(altered))).toEqual(['Cai-Ana', 'Ben-Dev'])
})

describe('a round with no legal pairing', () => {
  const exhausted = (settings = {}) => play(event({ players: 4, roundCount: 4, ...settings }), 3)
  const open = { type: 'open-round-by-hand', round: 4, reason: 'One round too many' }

  test('is opened after a tick, with no boards and nobody playing', () => {
    expect(refusalOf(exhausted(), { type: 'pair-round', round: 4 }).code).toBe('no-legal-pairing')
    expect(warningsOf(exhausted(), open)).toEqual(['makes-round-by-hand'])
    const { tournament, restorePoint } = attemptConfirmed(exhausted(), open)
    expect(sheet(tournament)).toEqual(['Ana zero', 'Ben zero', 'Cai zero', 'Dev zero'])
    expect(restorePoint).toBe(true)
  })

  test('is the only kind that can be opened by hand', () => {
    expect(refusalOf(event(), { ...open, round: 1 }).code).toBe('legal-pairing-exists')
  })

  test('is recorded as an alteration', () => {
    const made = finished(edited(runConfirmed(exhausted(), open), newBoard('Ana', 'Ben', 1), newBoard('Cai', 'Dev', 2)))
    expect(recordOf(made)).toMatchObject({ checked: true, expected: null })
    expect(recordOf(made).actual.pairs).toHaveLength(2)
  })

  test('goes away when discarded', () => {
    const started = edited(runConfirmed(exhausted(), open), newBoard('Ana', 'Ben', 1))
    expect(run(started, { ...discard, round: 4 })).toEqual(exhausted())
  })

  test('scores as an absence for someone who withdraws meanwhile and comes back', () => {
    const status = (tournament, to) => run(tournament, { type: 'set-status', player: 'p4', status: to })
    const started = status(runConfirmed(exhausted(), open), 'withdrawn')
    const made = finished(edited(started, newBoard('Ana', 'Ben', 1), { kind: 'allocate-bye', player: 'Cai' }))
    const entries = roundsByPlayer(status(made, 'active'))
    expect(['Cai', 'Dev'].map((name) => entries.get(idOf(made, name))[3].points)).toEqual([100, 0])
  })

  test('in match format gets its second leg at the finish', () => {
    const match = pair(event({ players: 2, roundCount: 4, matchFormat: true }))
    const started = runConfirmed(enterResults(enterResults(match, '1-0', 1)), { ...open, round: 3 })
    const made = finished(edited(started, newBoard('Ben', 'Ana', 1)))
    expect([sheet(made, 3), sheet(made, 4)]).toEqual([['Ben-Ana'], ['Ana-Ben']])
  })
})
