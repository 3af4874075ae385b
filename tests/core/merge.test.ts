import { expect, test } from 'vitest'
import { merge } from '../../core/merge'

test('changes to different fields are both kept, at any depth', () => {
  const original = { details: { city: '', chiefArbiter: '' }, schedule: [{ time: null }, { time: null }] }
  const ours = { details: { city: 'Ghent', chiefArbiter: '' }, schedule: [{ time: '19:30' }, { time: null }] }
  const theirs = { details: { city: '', chiefArbiter: 'Kim' }, schedule: [{ time: null }, { time: '10:00' }] }
  expect(merge(original, ours, theirs)).toEqual({
    value: { details: { city: 'Ghent', chiefArbiter: 'Kim' }, schedule: [{ time: '19:30' }, { time: '10:00' }] },
    overridden: [],
  })
})

test.each([
  ['a value', 1900, 1950, 1925],
  ['an ordered list', ['BH', 'SB'], ['DE', 'SB'], ['BH', 'DE']],
  ['records of different kinds', { kind: 'first', count: 1 }, { kind: 'first', count: 2 }, { kind: 'all' }],
])('where both changed %s, ours stands and theirs is named', (_, original, ours, theirs) => {
  expect(merge({ field: original }, { field: ours }, { field: theirs })).toEqual({
    value: { field: ours },
    overridden: [theirs],
  })
})
