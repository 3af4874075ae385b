import { describe, expect, test } from 'vitest'
import { MAX_REPORTS } from '../../../core/facts/phone'
import { enterByPhone } from '../../../core/phone/enter'
import {
  needsNotice,
  statusOf,
  withAnswer,
  withCodeRefused,
  withCodeWorking,
  withDismissed,
  withEntry,
  withReports,
} from '../../../core/phone/journal'
import { endOf } from '../../../core/phone/pass'
import { reportOn } from '../../../core/phone/report'
import { asQuestion, mayStandAfterAll } from '../../../core/phone/second-look'
import { phoneView } from '../../../core/phone/view'
import { CONTEXT, enterResults, event, pair, play, runConfirmed } from '../support'

describe('the report on a stored entry', () => {
  const blank = pair(play(event()))
  const { white, black } = blank.rounds[1].boards[2]
  const entry = {
    id: 'e',
    round: 2,
    board: 3,
    white,
    black,
    previous: null,
    result: '0-1',
    state: 'unchecked',
    at: CONTEXT.now,
  }
  const reading = (result) => runConfirmed(blank, { type: 'set-result', round: 2, board: 3, result })
  const unpaired = (tournament) => runConfirmed(tournament, { type: 'unpair-round', round: 2 })
  const swap = { type: 'edit-round', round: 2, edit: { kind: 'trade-seats', player: white, other: black } }
  const swapped = runConfirmed(runConfirmed(blank, swap), { type: 'finish-hand-edit', round: 2 })
  const draftAgain = pair(unpaired(runConfirmed(reading('0-1'), { type: 'publish-round', round: 2 })))

  test.each([
    ['stands', reading('0-1'), 'unchecked', { fate: 'saved' }],
    ['stands a round later', pair(enterResults(blank, '0-1')), 'confirmed', { fate: 'saved' }],
    ['was rejected', blank, 'rejected', { fate: 'rejected', result: null }],
    ['was rejected and replaced', reading('1-0'), 'rejected', { fate: 'rejected', result: '1-0' }],
    ['was rejected, and is back after a restore', reading('0-1'), 'rejected', { fate: 'saved' }],
    ['was corrected', reading('1-0'), 'confirmed', { fate: 'corrected', result: '1-0' }],
    ['was taken off', blank, 'unchecked', { fate: 'corrected', result: null }],
    ['is of a round that was unpaired', unpaired(reading('0-1')), 'unchecked', { fate: 'gone' }],
    ['is of a game whose colours were reversed', swapped, 'unchecked', { fate: 'gone' }],
    ['is of a game that a draft has again', draftAgain, 'unchecked', { fate: 'gone' }],
  ])('that %s', (_, tournament, state, report) => {
    expect(reportOn(tournament, { ...entry, state })).toEqual({ id: 'e', ...report })
  })

  test('that is older than the pairing of its round was not corrected by anyone', () => {
    const older = { ...entry, at: '2000-01-01T00:00:00.000Z' }
    expect(reportOn(blank, older)).toEqual({ id: 'e', fate: 'paired-again', result: null })
    expect(reportOn(reading('0-1'), older).fate).toBe('saved')
    expect(reportOn(draftAgain, older).fate).toBe('gone')
  })

  test('that was refused is asked about in a way that enters nothing', () => {
    const note = { entry, refusal: 'Changed' }
    const pass = { role: 'deputy', firstBoard: null, lastBoard: null, expiresAt: '9999', revokedAt: null }
    const ask = (tournament) => enterByPhone(tournament, pass, asQuestion(note).entry, CONTEXT)
    expect([ask(blank).status, ask(reading('1-0')).status]).toEqual(['refused', 'refused'])
    expect(ask(reading('0-1'))).toMatchObject({ status: 'accepted', log: [] })
    const isAsked = (tournament, round) => mayStandAfterAll(note, phoneView(tournament, pass, round, []))
    expect([isAsked(reading('1-0'), 2), isAsked(reading('0-1'), 2), isAsked(blank, 1)]).toEqual([false, true, true])
  })
})

test.each([
  [null, '09:59', null],
  [null, '10:00', 'expired'],
  ['09:00', '09:30', 'revoked'],
  ['09:00', '11:00', 'revoked'],
  ['10:30', '11:00', 'expired'],
])('a code that lasts until 10:00, revoked at %s, is at %s: %s', (revokedAt, now, end) => {
  expect(endOf({ expiresAt: '10:00', revokedAt }, now)).toBe(end)
})

describe("a phone's journal", () => {
  const note = (id, white = id) => ({ entry: { id, round: 1, white, black: 'p0' }, label: '1', names: '' })
  const sent = [note('a'), note('b')]
  const told = (journal, ...fates) =>
    withReports(
      journal,
      fates.map((fate, at) => ({ id: 'ab'[at], fate })),
      journal,
    )
  const statuses = (journal) => journal.map(statusOf)

  test('an ended code leaves unsaved only what the server does not have, and that goes out if the code returns', () => {
    const ended = withCodeRefused(told(sent, 'received'), 'ended', 'Archived')
    expect(statuses(ended)).toEqual(['received', 'refused'])
    expect(statuses(withCodeWorking(told(ended, 'saved')))).toEqual(['saved', 'waiting'])
  })

  test('an unknown code confirms nothing either way', () => {
    const unknown = withCodeRefused(sent, 'unknown', 'Not known')
    expect(statuses(unknown)).toEqual(['unconfirmed', 'unconfirmed'])
    expect(statuses(told(withCodeWorking(unknown), 'saved'))).toEqual(['saved', 'waiting'])
  })

  test('a refusal about the board is final, unless the server turns out to have the entry', () => {
    const refused = withAnswer(sent, 'a', { refusal: 'Changed' })
    expect(statusOf(withCodeWorking(withCodeRefused(refused, 'ended', 'Archived'))[0])).toBe('refused')
    expect(statusOf(told(refused, 'saved')[0])).toBe('saved')
  })

  test('a receipt does not turn a corrected entry back into a saved one', () => {
    expect(statuses(told(told(sent, 'corrected', 'saved'), 'received', 'received'))).toEqual(['corrected', 'received'])
  })

  test('a dismissed notice stays away until there is new news', () => {
    const dismissed = withDismissed(told(sent, 'corrected'), ['a', 'b'])
    expect(told(dismissed, 'corrected').map(needsNotice)).toEqual([false, false])
    expect(needsNotice(told(dismissed, 'gone')[0])).toBe(true)
    expect(needsNotice(told(told(dismissed, 'saved'), 'corrected')[0])).toBe(true)
  })

  test('a game that is entered again loses its old notice', () => {
    const again = withEntry(told(sent, 'rejected', 'rejected'), note('c', 'a'))
    expect(again.map(({ entry }) => entry.id)).toEqual(['b', 'c'])
  })

  test('an entry that is no longer reported on is never left as saved', () => {
    const saved = told(sent, 'saved')
    const others = Array.from({ length: MAX_REPORTS }, (_, at) => ({ id: String(at), fate: 'saved' }))
    expect(statuses(withReports(saved, [], saved))).toEqual(['gone', 'waiting'])
    expect(statuses(withReports(saved, others, saved))).toEqual(['waiting'])
  })

  test('an answer from before another tab saved an entry leaves that entry alone', () => {
    expect(statuses(withReports(told(sent, 'saved'), [], sent))).toEqual(['saved', 'waiting'])
  })
})
