import { expect, test } from 'vitest'
import { calendarFile } from '../../core/formats/calendar'

const fileFor = (summary) =>
  calendarFile({
    madeAt: Date.parse('2027-02-01T19:05:00.123Z'),
    events: [{ uid: 'game-1', when: { day: '2027-03-04' }, summary, description: 'Round 3' }],
  })

test('an agreed date is an event of a whole day', () => {
  expect(fileFor('Ana – Ben')).toContain('DTSTAMP:20270201T190500Z\r\nDTSTART;VALUE=DATE:20270304\r\n')
})

test('names stay text', () => {
  expect(fileFor('Vries, de; \\\nEND:VEVENT')).toContain('SUMMARY:Vries\\, de\\; \\\\\\nEND:VEVENT\r\n')
})

test('a long line is folded at 75 bytes, between characters', () => {
  const summary = 'Məmmədov Şəhriyar – Rəcəbov Teymur ♞ '.repeat(6)
  const file = fileFor(summary)
  expect(Math.max(...file.split('\r\n').map((line) => Buffer.byteLength(line)))).toBe(75)
  expect(file.replaceAll('\r\n ', '')).toContain(`SUMMARY:${summary}\r\n`)
})
