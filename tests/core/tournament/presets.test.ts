import { expect, test } from 'vitest'
import { presetsIn } from '../../../core/text/presets'
import { categoriesOf, pairingCategoryOf } from '../../../core/tournament/categories'
import { LANGUAGES } from '../../../locales/languages'
import { attempt, event, refusalOf, run, runConfirmed } from '../support'

const adding = (presets) => ({
  type: 'add-categories',
  categories: presets.map(({ name, conditions }) => ({ name, ...conditions })),
})
const add = (...names) => adding(presetsIn('en').filter(({ name }) => names.includes(name)))
const namesOf = (categories) => categories.map(({ name }) => name)

/** The event is in May 2026. */
function groupsOf(player, command, settings = {}) {
  const tournament = run(event({ players: [{ name: 'Ana', ...player }], ...settings }), command)
  return namesOf(categoriesOf(tournament.players[0], tournament.settings))
}

test.each([
  ['2018-01-01', ['U8', 'U10']],
  ['2017-12-31', ['U10']],
  ['2016', ['U10']],
  ['2015-12-31', []],
  ['1977-01-01', []],
  ['1976-12-31', ['Seniors 50+']],
  ['1962-01-01', ['Seniors 50+']],
  ['1961-12-31', ['Seniors 65+', 'Seniors 50+']],
  ['', []],
])('someone born on “%s” is in %j', (birthDate, expected) => {
  expect(groupsOf({ birthDate }, add('U8', 'U10', 'Seniors 50+', 'Seniors 65+'))).toEqual(expected)
})

test('a grown woman is no girl', () => {
  expect(groupsOf({ sex: 'w', birthDate: '1990' }, add('Girls', 'Women'))).toEqual(['Women'])
  expect(groupsOf({ sex: 'w', birthDate: '2015' }, add('Girls', 'Girls U10', 'Girls U12'))).toEqual([
    'Girls U12',
    'Girls',
  ])
})

test.each([
  [{}, 'fide-else-national', true],
  [{ estimatedRating: 1200 }, 'fide-else-national', true],
  [{ nationalRating: 400 }, 'fide-else-national', false],
  [{ nationalRating: 400 }, 'fide', true],
  [{ estimatedRating: 1200 }, 'typed', false],
  [{ fideRating: 2000 }, 'typed', false],
])('%o, where %s counts, is unrated: %s', (player, rating, isUnrated) => {
  expect(groupsOf(player, add('Unrated'), { rating })).toEqual(isUnrated ? ['Unrated'] : [])
})

test('paired apart, a child plays in the narrowest group, in whatever order they were added', () => {
  const players = [
    { name: 'Ana', birthDate: '2019', sex: 'w' },
    { name: 'Ben', birthDate: '2016', sex: 'm' },
    { name: 'Cai', birthDate: '2014', sex: 'w' },
    { name: 'Dev', birthDate: '2014', sex: 'm' },
  ]
  const groupsAfter = (...commands) => {
    const { players: all, settings } = runConfirmed(event({ players }), ...commands)
    return namesOf(all.map((player) => pairingCategoryOf(player, settings)))
  }
  expect(groupsAfter(add('U12'), add('U8'), add('Girls U12'), add('U10'))).toEqual(['U8', 'U10', 'Girls U12', 'U12'])

  const byHand = (name, maxAge, id) => ({ type: 'save-category', category: { id, name, maxAge } })
  const apart = { type: 'update-settings', changes: { pairByCategory: true } }
  const [u12, u8] = [byHand('U12', 11), byHand('U8', 7)]
  expect(groupsAfter(u12, u8, apart)).toEqual(['U8', 'U12', 'U12', 'U12'])
  expect(groupsAfter(u12, apart, u8)).toEqual(['U8', 'U12', 'U12', 'U12'])
  expect(groupsAfter(u8, u12, apart, byHand('U14', 13, 'c5'))).toEqual(['U12', 'U12', 'U12', 'U12'])
})

test('presets that are there, in any language or by name alone, are not added again', () => {
  const all = run(event(), adding(presetsIn('en')))
  expect(namesOf(all.settings.categories)).toEqual(namesOf(presetsIn('en')))
  expect(new Set(all.settings.categories.map(({ id }) => id)).size).toBe(presetsIn('en').length)
  for (const language of LANGUAGES) expect(attempt(all, adding(presetsIn(language))).tournament).toBe(all)
  const byHand = run(event(), { type: 'save-category', category: { name: 'u10' } }, add('U8', 'U10'))
  expect(namesOf(byHand.settings.categories)).toEqual(['u10', 'U8'])
})

test('categories are added all or not at all', () => {
  const many = Array.from({ length: 49 }, (_, index) => ({ name: `Group ${index}` }))
  expect(refusalOf(run(event(), { type: 'add-categories', categories: many }), add('U8', 'U10')).code).toBe(
    'list-is-full',
  )
  const categories = [{ name: 'Fine' }, { name: 'Nobody', unratedOnly: true, minRating: 1000 }]
  expect(refusalOf(event(), { type: 'add-categories', categories })).toEqual({
    code: 'category-is-empty',
    name: 'Nobody',
  })
})
