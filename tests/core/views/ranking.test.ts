import { expect, test } from 'vitest'
import { PAIRING_SYSTEMS } from '../../../core/model'
import { crosstable } from '../../../core/views/crosstable'
import { rankedCategories, ranking } from '../../../core/views/ranking'
import { played } from '../standings/support'

const JUNIORS = {
  id: 'c1',
  name: 'U12',
  minRating: null,
  maxRating: null,
  minAge: null,
  maxAge: null,
  womenOnly: false,
}

test('only players who are ranked by points have a ranking per category', () => {
  const offers = (system) => rankedCategories(played([], { system, categories: [JUNIORS] })).length > 0
  expect(PAIRING_SYSTEMS.filter(offers)).toEqual(['swiss', 'round-robin'])
})

test('a round robin’s crosstable is square, unless that would lose the games against someone without a row', () => {
  const players = { Ana: { categories: ['c1'] } }
  const event = played([['Ana 1-0 Ben', 'Cai 0-1 Dev']], { system: 'round-robin', categories: [JUNIORS], players })
  expect(crosstable(ranking(event))).toMatchObject({ isSquare: true, columnCount: 4, hasOutsiders: false })
  expect(crosstable(ranking(event, { category: 'c1' }))).toMatchObject({ isSquare: false, hasOutsiders: true })
})
