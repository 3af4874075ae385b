import { expect, test } from 'vitest'
import { newSection } from '../../../core/festivals/new-section'
import { event, play } from '../support'

const EVENINGS = ['2026-09-04', '2026-09-11', '2026-09-18', '2026-09-25']
const season = event({ roundCount: 4, schedule: EVENINGS.map((date) => ({ date, time: '20:00' })) })

function addedOn(day, model) {
  const asked = { label: 'B', system: 'swiss', roundCount: 2, timeZone: 'UTC' }
  const { settings, confirmedDates } = newSection('Club', asked, model, { now: `${day}T12:00:00Z`, seed: 1 })
  return [settings.schedule.map(({ date }) => date), confirmedDates]
}

test('a section that joins a season starts on its next evening, and after the last one on an assumed today', () => {
  expect(addedOn('2026-09-01', season)).toEqual([EVENINGS.slice(0, 2), EVENINGS.slice(0, 2)])
  expect(addedOn('2026-09-12', play(season))).toEqual([EVENINGS.slice(2), EVENINGS.slice(2)])
  expect(addedOn('2026-10-01', play(season))).toEqual([['2026-10-01', '2026-10-01'], []])
})
