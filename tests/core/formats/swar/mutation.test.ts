import { expect, test } from 'vitest'
import { outcomesOfMutations } from '../mutation'
import { OPEN, ROUND_ROBIN, THREE_TWO_ONE } from './events'
import { swarFile } from './writer'

test.each([
  ['a Swiss of version 6', { ...OPEN, exclusion: [3, ''], separate: 1 }],
  ['a round robin of version 7', { ...ROUND_ROBIN, version: 'v7.04' }],
  ['a 3-2-1 event of version 5', { ...THREE_TWO_ONE, version: 'v5.52', exclusion: [0, '1,2:3,4'] }],
])('damage to %s gives a refusal or a sound tournament', async (_, event) => {
  const outcomes = await outcomesOfMutations(swarFile(event), 120)
  expect(outcomes).toEqual(expect.arrayContaining(['sound', 'saved-section-missing', 'saved-game-disagrees']))
})
