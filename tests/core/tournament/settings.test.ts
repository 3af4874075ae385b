import { describe, expect, test } from 'vitest'
import { firstRank, START_POSITIONS } from '../../../core/chess960'
import { createTournament, newTournamentSchema } from '../../../core/commands/create'
import { restoreTournament } from '../../../core/commands/restore'
import { sampleTournament } from '../../../core/commands/sample'
import { STANDARD_SCORING } from '../../../core/model/defaults'
import { pairingBlockers } from '../../../core/systems'
import {
  attempt,
  attemptConfirmed,
  CONTEXT,
  enterResults,
  event,
  pair,
  play,
  refusalOf,
  run,
  runConfirmed,
  warningsOf,
} from '../support'

const changing = (changes, more = {}) => ({ type: 'update-settings', changes, ...more })
const LEAVING = ['leaves-fide-mode', 'leaving-is-permanent']

describe('a new tournament', () => {
  test("has today's date in its own time zone for every round", () => {
    const asked = newTournamentSchema.parse({ name: 'Blitz', roundCount: 2, timeZone: 'Pacific/Honolulu' })
    expect(createTournament(asked, CONTEXT).settings.schedule.map(({ date }) => date)).toEqual([
      '2026-05-01',
      '2026-05-01',
    ])
  })

  test('the sample is ready to pair', () => {
    expect(pairingBlockers(sampleTournament({ name: 'Sample', timeZone: 'UTC' }, CONTEXT))).toEqual([])
  })
})

describe('settings', () => {
  test('the schedule and the absences follow the round count', () => {
    const asked = run(event(), { type: 'set-absence', player: 'p1', rounds: [2, 5], kind: 'zero' })
    const shorter = run(asked, changing({ roundCount: 3 }))
    expect(shorter.players[0].absences).toEqual([{ round: 2, kind: 'zero' }])
    expect(run(shorter, changing({ roundCount: 7 })).settings.schedule.filter(({ date }) => date)).toHaveLength(7)
  })

  test('a stale form is refused', () => {
    const renamed = run(event(), changing({ name: 'Spring open' }))
    expect(refusalOf(renamed, changing({ name: 'Autumn open' }, { expect: { name: 'Club open' } })).code).toBe('stale')
  })

  test.each([
    [{ baku: true, scoring: { ...STANDARD_SCORING, win: 300, draw: 100 } }, 'baku-scoring'],
    [{ matchFormat: true }, 'match-format-rounds'],
    [{ pairByCategory: true }, 'categories-missing'],
    [{ scoring: { ...STANDARD_SCORING, loss: 100 } }, 'loss-above-draw'],
  ])('%j is a conflict', (changes, conflict) => {
    expect(refusalOf(event(), changing(changes))).toEqual({ code: 'settings-conflict', conflict })
  })

  test('an unknown tie-break is named', () => {
    expect(refusalOf(event(), changing({ tieBreaks: ['BH', 'XYZ'] }))).toMatchObject({ tieBreak: 'XYZ' })
  })
})

describe('FIDE mode', () => {
  const locked = [
    { roundCount: 7 },
    { baku: true },
    { tieBreaks: ['SB'] },
    { scoring: { ...STANDARD_SCORING, win: 300 } },
  ]

  test.each(locked)('locks %j once round 1 is paired', (changes) => {
    expect(refusalOf(event(), changing(changes))).toBeUndefined()
    expect(refusalOf(pair(event()), changing(changes)).code).toBe('locked-in-fide-mode')
  })

  test('leaving takes two confirmations and is logged', () => {
    const leave = { type: 'leave-fide-mode' }
    expect(warningsOf(play(event(), 2), { ...leave, confirm: [LEAVING[0]] })).toEqual(LEAVING)
    const { tournament, log } = attempt(play(event(), 2), { ...leave, confirm: LEAVING })
    expect(tournament.fideModeExit).toEqual({ round: 2, cause: 'chosen' })
    expect(log).toEqual([{ kind: 'fide-mode-left', round: 2, cause: 'chosen' }])
  })

  test('outside it a locked setting is unlocked for one save, but the system never is', () => {
    const outside = runConfirmed(pair(event()), { type: 'leave-fide-mode' })
    const longer = runConfirmed(outside, changing({ roundCount: 7 }))
    expect(warningsOf(longer, changing({ roundCount: 6 }))).toEqual(['announced-settings-change'])
    expect(refusalOf(longer, changing({ system: 'keizer' })).code).toBe('settings-are-fixed')
  })

  test.each([
    [{ system: 'keizer' }, 'keizer'],
    [{ matchFormat: true, roundCount: 6 }, 'match-format'],
    [{ scoring: { ...STANDARD_SCORING, pairingAllocatedBye: 200 } }, 'scoring'],
    [{ scoring: { ...STANDARD_SCORING, win: 300, draw: 100 } }, undefined],
    [{ tieBreaks: ['ARO'], lateEntryHalfPoints: true }, undefined],
  ])('%j ends it for the cause %s', (changes, cause) => {
    expect(runConfirmed(event(), changing(changes)).fideModeExit?.cause).toBe(cause)
  })
})

describe('Chess960', () => {
  const draw = { type: 'draw-start-position', round: 1 }

  test('positions are numbered in the standard way', () => {
    expect([0, 518, 959].map(firstRank)).toEqual(['BBQNNRKR', 'RNBQKBNR', 'RKRNNQBB'])
    const all = Array.from({ length: START_POSITIONS }, (_, position) => firstRank(position))
    expect(new Set(all).size).toBe(960)
    expect(all.filter((rank) => !/R.*K.*R/.test(rank) || !/B(..)*B/.test(rank))).toEqual([])
  })

  test('every position can be drawn', () => {
    const paired = pair(event({ players: 2, chess960: true }))
    const drawn = Array.from({ length: 12_000 }, (_, seed) => attempt(paired, draw, { seed }).log[0].position)
    expect(new Set(drawn).size).toBe(960)
  })

  test('a new draw names the old position, and is over once a game has a result', () => {
    const drawn = run(pair(event({ chess960: true })), draw)
    const position = drawn.rounds[0].startPosition
    expect(refusalOf(drawn, draw).warnings).toEqual([
      { code: 'position-is-replaced', position, rank: firstRank(position) },
    ])
    expect(attemptConfirmed(enterResults(drawn, ['1-0']), draw).refusal.code).toBe('round-has-results')
    expect(refusalOf(pair(event()), draw).code).toBe('not-chess960')
  })
})

describe('restoring', () => {
  test('leaves publication alone and never brings FIDE mode back', () => {
    const saved = play(event())
    const present = runConfirmed(play(saved), { type: 'publish-round', round: 2 }, { type: 'leave-fide-mode' })
    const { tournament, restorePoint } = restoreTournament(present, saved, CONTEXT.now)
    expect(tournament.rounds.map(({ publication }) => publication)).toEqual(['standings'])
    expect(tournament).toMatchObject({ publishing: present.publishing, fideModeExit: present.fideModeExit })
    expect(restorePoint).toBe(true)
  })

  test('boards that spectators do not know come back as a draft', () => {
    const saved = runConfirmed(pair(event()), { type: 'publish-round', round: 1 })
    const withdrawn = run(saved, { type: 'set-status', player: 'p1', status: 'withdrawn' })
    const present = runConfirmed(withdrawn, { type: 'pair-again', round: 1 }, { type: 'publish-round', round: 1 })
    expect(restoreTournament(present, saved, CONTEXT.now).tournament.rounds[0].publication).toBe('draft')
  })

  test('warns of the sent games that it would drop', () => {
    const games = [{ round: 1, white: 'p1', black: 'p5', result: '1-0' }]
    const receipts = [{ number: 1, at: CONTEXT.now, by: '', rounds: [1], games }]
    const present = { ...play(event()), reporting: { reports: true, receipts } }
    const { tournament, warnings } = restoreTournament(present, pair(event()), CONTEXT.now)
    expect(warnings).toEqual([{ code: 'sent-games-are-dropped', count: 1, rounds: [1] }])
    expect(tournament.reporting.receipts).toBe(receipts)
  })
})
