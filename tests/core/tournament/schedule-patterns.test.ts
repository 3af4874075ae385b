import { expect, test } from 'vitest'
import { instantOf } from '../../../core/tournament/days'
import { roundsWithAssumedDate } from '../../../core/tournament/round-dates'
import { filledSchedule, PATTERN_NAMES, usualPattern } from '../../../core/tournament/schedule-patterns'
import { event, run } from '../support'

const BLANK = Array.from({ length: 5 }, () => ({ date: null, time: null }))

const filled = (name, time, changes = {}, schedule = BLANK) =>
  filledSchedule(schedule, { ...usualPattern(name, 1, '2027-03-26', time), ...changes })
    .map(({ date, time }) => `${date?.slice(5)} ${time}`)
    .join(', ')

test.each([
  ['sameDay', '22:00', '03-26 22:00, 03-26 23:00, 03-27 00:00, 03-27 01:00, 03-27 02:00'],
  ['daily', '15:00', '03-26 15:00, 03-27 15:00, 03-28 15:00, 03-29 15:00, 03-30 15:00'],
  ['twiceDaily', '09:30', '03-26 09:30, 03-26 14:30, 03-27 09:30, 03-27 14:30, 03-28 09:30'],
  ['twiceDaily', '20:00', '03-26 10:00, 03-26 15:00, 03-27 10:00, 03-27 15:00, 03-28 10:00'],
  ['thriceDaily', null, '03-26 10:00, 03-26 13:30, 03-26 17:00, 03-27 10:00, 03-27 13:30'],
  ['weekend', null, '03-26 19:00, 03-27 10:00, 03-27 15:00, 03-28 10:00, 03-28 15:00'],
  ['weekly', '19:30', '03-26 19:30, 04-02 19:30, 04-09 19:30, 04-16 19:30, 04-23 19:30'],
  ['fortnightly', null, '03-26 null, 04-09 null, 04-23 null, 05-07 null, 05-21 null'],
])('the pattern %s from %s', (name, time, expected) => {
  expect(filled(name, time)).toBe(expected)
})

test('a pattern leaves earlier rounds, and times that it does not give, alone', () => {
  const schedule = BLANK.map(() => ({ date: '2027-01-08', time: '20:00' }))
  expect(filled('weekly', null, { from: 4 }, schedule)).toBe(
    '01-08 20:00, 01-08 20:00, 01-08 20:00, 03-26 20:00, 04-02 20:00',
  )
})

test.each([{ firstDay: '' }, { from: 0 }, { from: 1.5 }, { interval: 1e20 }])('%o fills nothing in', (changes) => {
  expect(filledSchedule(BLANK, { ...usualPattern('sameDay', 1, '2027-03-26', '10:00'), ...changes })).toEqual(BLANK)
})

test.each(PATTERN_NAMES)('saving the pattern %s confirms every date, also if it starts on the assumed day', (name) => {
  const start = event()
  const { schedule: assumed } = start.settings
  const schedule = filledSchedule(assumed, usualPattern(name, 1, assumed[0].date, '10:00'))
  expect(roundsWithAssumedDate(run(start, { type: 'update-settings', changes: { schedule } }))).toEqual([])
})

test.each([
  ['Europe/Brussels', '2027-03-27 10:00', '2027-03-27T09:00'],
  ['Europe/Brussels', '2027-03-28 10:00', '2027-03-28T08:00'],
  ['Europe/Brussels', '2027-03-28 02:30', '2027-03-28T01:30'],
  ['Europe/Brussels', '2027-10-31 02:30', '2027-10-31T00:30'],
  ['America/New_York', '2027-11-07 09:00', '2027-11-07T14:00'],
  ['Asia/Kathmandu', '2027-01-01 00:00', '2026-12-31T18:15'],
  ['Pacific/Auckland', '2027-09-26 10:00', '2027-09-25T21:00'],
])('in %s, %s is %s in UTC', (zone, shown, expected) => {
  const [date, time] = shown.split(' ')
  expect(instantOf({ date, time }, zone)).toBe(Date.parse(`${expected}Z`))
})
