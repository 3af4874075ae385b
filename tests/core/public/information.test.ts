import { describe, expect, test } from 'vitest'
import { commandSchema } from '../../../core/commands'
import { agreed, hasInformation, opensOnInformation, shownDays } from '../../../core/public/information'
import { projection } from '../../../core/public/projection'
import { placeOf, sessionsOf } from '../../../core/public/sessions'
import { decideAgain } from '../../../core/waiting/decide-again'
import { effectOf } from '../../../core/waiting/effect'
import { piecesOf } from '../../../web/public/information/addresses'
import { attempt, CONTEXT, event, pair, refusalOf, run } from '../support'

const write = (information, seen?) => ({
  type: 'update-settings',
  changes: { information },
  expect: { information: seen },
})
const published = (settings = {}) =>
  run(event(settings), { type: 'set-publishing', visibility: 'link', newRounds: 'pairings' })
const section = (label, settings) => ({ slug: label, label, event: projection(published(settings)) })
const on = (date, ...times) => times.map((time) => ({ date, time }))

describe('writing it', () => {
  test('line breaks of any kind are kept, and other control characters are not', () => {
    const { information } = run(
      event(),
      write({ fee: ' € 5\r\nFree\0for GMs  \r\r\r\rCash\u2028only\n', venue: 'Town\nhall' }),
    ).settings
    expect(information).toMatchObject({ fee: '€ 5\nFree for GMs\n\nCash\nonly', venue: 'Town hall' })
    expect(commandSchema.safeParse(write({ contact: 'x'.repeat(501) })).success).toBe(false)
  })

  test('two desks keep each other’s texts, also after working offline, and clash only on the same one', () => {
    const start = event()
    const command = commandSchema.parse(write({ fee: '€ 5' }, { fee: '' }))
    const effect = effectOf(start, command, attempt(start, command))
    const meanwhile = run(start, write({ venue: 'Town hall' }))
    const both = decideAgain(meanwhile, { command, effect }, CONTEXT).tournament
    expect(both.settings.information).toMatchObject({ fee: '€ 5', venue: 'Town hall' })
    expect(refusalOf(both, write({ fee: '€ 6' }, { fee: '' })).code).toBe('stale')
    const rival = run(start, write({ fee: '€ 6' }))
    expect(decideAgain(rival, { command, effect }, CONTEXT).status).toBe('refused')
  })
})

test('a club night has no information, and an open shows its own until there are boards', () => {
  const clubNight = run(published(), { type: 'confirm-round-dates', dates: [{ round: 1, date: '2026-05-02' }] })
  expect(hasInformation(projection(clubNight))).toBe(false)
  const open = published({ information: { fee: '€ 5' } })
  expect([open, pair(open)].map(projection).map(opensOnInformation)).toEqual([true, false])
})

test('a date that is only assumed is in no calendar, and is not shown before its round begins', () => {
  const ladder = published({ system: 'keizer' })
  expect(shownDays([projection(ladder)])).toEqual({ firstDay: null, lastDay: null })
  const begun = projection(pair(ladder))
  expect(shownDays([begun])).toEqual({ firstDay: '2026-05-02', lastDay: '2026-05-02' })
  expect(sessionsOf([{ slug: 'a', label: '', event: begun }])).toEqual([])
})

test('sections share what they agree on', () => {
  const sections = ['€ 30', '€ 20', '€ 30'].map((fee, at) =>
    section('ABC'[at], { information: { fee, venue: 'Hall' } }),
  )
  expect(agreed(sections, ({ settings }) => settings.information.venue)).toEqual([{ value: 'Hall', labels: [] }])
  expect(agreed(sections, ({ settings }) => settings.information.fee)).toEqual([
    { value: '€ 30', labels: ['A', 'C'] },
    { value: '€ 20', labels: ['B'] },
  ])
})

test('the city follows an address that does not name it', () => {
  const place = (address, city) => placeOf({ settings: { information: { venue: '', address }, details: { city } } })
  expect(place('Utrechtseweg 3', 'Utrecht')).toEqual(['Utrechtseweg 3', 'Utrecht'])
  expect(place('8001 ZURICH', 'Zürich')).toEqual(['8001 ZURICH'])
  expect(place('Street 1', '')).toEqual(['Street 1'])
})

test('a calendar has one item for sections that play together, and for the rounds of a day without times', () => {
  const rapid = { roundCount: 4, schedule: [...on('2027-03-27', '10:00', '11:00'), ...on('2027-03-28', null, null)] }
  const sections = [
    section('A', rapid),
    section('B', rapid),
    section('C', { roundCount: 1, schedule: on('2027-03-27', '10:00') }),
  ]
  const hours = (from, to) => ({ start: Date.UTC(2027, 2, 27, from), end: Date.UTC(2027, 2, 27, to) })
  expect(
    sessionsOf(sections).map((each) => [each.sections.map(({ label }) => label).join(''), each.rounds, each.when]),
  ).toEqual([
    ['AB', [1], hours(10, 11)],
    ['AB', [2], hours(11, 12)],
    ['AB', [3, 4], { day: '2027-03-28' }],
    ['C', [1], hours(10, 14)],
  ])
})

test.each([
  ['See https://example.org/a?b=1&c=2.', ['https://example.org/a?b=1&c=2']],
  [
    '(at www.example.org/open), or write to an.peeters+open@example.org.',
    ['https://www.example.org/open', 'mailto:an.peeters+open@example.org'],
  ],
  ['https://example.org/wiki/Open_(chess)', ['https://example.org/wiki/Open_(chess)']],
  ['<a href="https://example.org">here</a>', ['https://example.org']],
  ['javascript:alert(1) ftp://example.org http:// www... 90min@30s', []],
])('the links in “%s”', (text, expected) => {
  const pieces = piecesOf(text)
  expect(pieces.flatMap(({ href }) => href ?? [])).toEqual(expected)
  expect(pieces.map((piece) => piece.text).join('')).toBe(text)
})
