import { expect, test } from 'vitest'
import { freeLabel, labelFrom } from '../../../core/festivals/labels'
import { newSection } from '../../../core/festivals/new-section'
import { MAX_LABEL_LENGTH, MAX_NAME_LENGTH } from '../../../core/model/limits'

test.each([
  ['Winter Open 2027 – B', ['Winter Open 2027 – A'], 'B'],
  ['Gent Open B 2027', ['Gent Open A 2027', 'GENT OPEN U12 2027'], 'B'],
  ['Winter Open (under 1600)', ['Winter Open'], 'under 1600'],
  ['Winter Open: Blitz', [], 'Blitz'],
  ['Winter Open', ['Winter Open B'], 'Winter Open'],
  ['Bakı Open A', ['BAKI OPEN B'], 'A'],
  ['Masters', ['Challengers'], 'Masters'],
])('%s beside %j is labelled %s', (name, others, label) => {
  expect(labelFrom(name, 'Winter Open', others)).toBe(label)
})

test('the longest labels and names stay within their limits, in whole characters', () => {
  const label = labelFrom(`x${'𝔸'.repeat(40)}`, 'Open', [])
  const second = freeLabel(label, [label.toUpperCase()])
  const asked = { label: second, roundCount: 1, system: 'swiss', timeZone: 'UTC' }
  const { name } = newSection('𝔸'.repeat(60), asked, undefined, { now: '2027-01-01T12:00:00Z', seed: 1 }).settings
  expect([second, name]).toEqual([`x${'𝔸'.repeat(13)} 2`, `${'𝔸'.repeat(45)} ${second}`])
  expect([label.length <= MAX_LABEL_LENGTH, name.length <= MAX_NAME_LENGTH]).toEqual([true, true])
})
