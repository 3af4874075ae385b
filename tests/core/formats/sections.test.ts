import { expect, test } from 'vitest'
import { nearestSection, rivalSections } from '../../../core/festivals/deal'
import { writeCsv } from '../../../core/formats/csv'
import { sectionsGrids } from '../../../core/formats/exports/players'
import { listIn, readPlayers } from '../../../core/formats/players'
import { sectionFinder, sectionTexts, withSectionColumn } from '../../../core/formats/players/sections'
import { readTableFile } from '../../../core/formats/table-file'
import { PLAYER_DEFAULTS } from '../../../core/model/defaults'
import { conditionsLine, describeUnmet } from '../../../core/text/conditions'
import { fitOf, unmetConditions } from '../../../core/tournament/conditions'
import { LANGUAGES } from '../../../locales/languages'
import { event, refusalOf } from '../support'

/** Round 1 is in May 2026. */
const festival = (all) =>
  Object.entries(all).map(([label, conditions]) => {
    const tournament = event({ players: [{ name: `Visser, ${label}` }], name: `Winter Open ${label}`, conditions })
    return { label, tournament, settings: tournament.settings }
  })

const player = (details) => ({ ...PLAYER_DEFAULTS, name: 'Mia', ...details })
const OPEN = festival({ A: {}, B: { maxRating: 1999 }, C: { maxRating: 1599 }, Youth: { maxAge: 11 } })

test.each([
  [{ maxRating: 1799, maxAge: 11 }, 'Under 1800, born 2014 or later'],
  [{ minRating: 1600, maxRating: 2000, womenOnly: true }, 'Rated 1600–2000, women and girls only'],
  [{ minAge: 49, menOnly: true }, 'Born 1976 or earlier, men and boys only'],
  [{}, ''],
])('the conditions %j read "%s"', (conditions, line) => {
  expect(conditionsLine(event({ conditions }).settings, 'en')).toBe(line)
})

test('a player fits, does not, or is not known well enough, and is entered either way', () => {
  const tournament = event({ conditions: { maxRating: 1799, maxAge: 11, womenOnly: true } })
  const { settings } = tournament
  const verdict = (details) => [
    fitOf(player(details), settings),
    ...unmetConditions(player(details), settings.conditions, settings).map((unmet) => describeUnmet(unmet, 'en')),
  ]
  expect(verdict({ sex: 'w', birthDate: '2014-01-01' })).toEqual(['fits'])
  expect(verdict({ fideRating: 1799 })).toEqual(['unsure', 'Year of birth unknown', 'Sex unknown'])
  const tooMuch = { sex: 'w', birthDate: '2013-12-31', nationalRating: 1800 }
  expect(verdict(tooMuch)).toEqual(['misfit', 'Rated too high: 1800', 'Too old: born 2013'])
  expect(refusalOf(tournament, { type: 'add-players', players: [{ name: 'Mia', ...tooMuch }] })).toBeUndefined()
  const nobody = { type: 'update-settings', changes: { conditions: { minRating: 2000, maxRating: 1000 } } }
  expect(refusalOf(tournament, nobody).conflict).toBe('conditions-admit-nobody')
})

test('the narrowest section that fits wins, and without one the nearest', () => {
  const dealt = (sections, ...all) => all.map((details) => nearestSection(player(details), sections).label)
  const rated = (...ratings) => ratings.map((fideRating) => ({ fideRating, birthDate: '1990' }))
  expect(dealt(OPEN, ...rated(2000, 1999, 1600, 1500, null), { birthDate: '2016' })).toEqual([...'ABBCC', 'Youth'])
  const bands = festival({ A: { minRating: 1900, maxRating: 2399 }, B: { minRating: 1500, maxRating: 1799 } })
  expect(dealt(bands, ...rated(2500, 1810, 1200, null))).toEqual([...'AABB'])
  const school = festival({ U8: { maxAge: 7 }, U12: { maxAge: 11 }, G12: { maxAge: 11, womenOnly: true } })
  const children = [{ birthDate: '2018' }, { birthDate: '2015', sex: 'w' }, { birthDate: '2010', sex: 'm' }, {}]
  expect(dealt(school, ...children)).toEqual(['U8', 'G12', 'U12', 'U12'])
  const apart = festival({ Boys: { maxAge: 11, menOnly: true }, Girls: { maxAge: 13, womenOnly: true } })
  expect(dealt(apart, ...children.slice(1, 3))).toEqual(['Girls', 'Boys'])
  expect(rivalSections(player({ birthDate: '2015' }), school[1], school)).toEqual([school[2]])
  expect(rivalSections(player({ fideRating: 1300 }), OPEN[2], OPEN)).toEqual([OPEN[3]])
})

async function sectionsIn(text, sections = OPEN) {
  const options = { today: '2026-05-02', entered: [] }
  const list = withSectionColumn(
    listIn((await readTableFile(new TextEncoder().encode(text), {})).value, options),
    sections,
  )
  const { players } = readPlayers(list.table, list.layout, options).value
  const texts = sectionTexts(list, players, sections)
  const named = (cell) =>
    sectionFinder(sections)(cell)
      .map(({ label }) => label)
      .join(' or ') ||
    (cell && `? ${cell}`)
  return players.filter(({ aside }) => !aside).map(({ row }) => named(texts.get(row)))
}

const listed = (heading, cells) =>
  [`Name;Rating;${heading}`, ...cells.map((cell, at) => `Visser, ${'ABCDEFGHIJKL'[at]}na;1500;${cell}`)].join('\n')

test('a cell names a section by its label, its name or its limit', async () => {
  const cells = ['b', 'Group B', 'B-groep', 'B qrupu', 'Winter Open B', 'B (under 2000)', 'Under 2000', 'U-12', 'D', '']
  expect(await sectionsIn(listed('Section', cells))).toEqual([...'BBBBBBB', 'Youth', '? D', ''])
  const youth = festival({ U8: { maxAge: 7 }, 'Boys U12': { maxAge: 11 }, 'Girls U12': { maxAge: 11 } })
  const groups = ['U12 Girls', 'Under 12 boys', 'U12', 'Under 8s', 'U08']
  expect(await sectionsIn(listed('Age group', groups), youth)).toEqual([
    'Girls U12',
    'Boys U12',
    'Boys U12 or Girls U12',
    'U8',
    'U8',
  ])
})

test.each(['Groep', 'Qrup', 'Sektion', 'Rating group', 'Which tournament will you play?', 'Xyz'])(
  'the heading "%s" can stand over sections',
  async (heading) => expect(await sectionsIn(listed(heading, ['A', 'C']))).toEqual(['A', 'C']),
)

test('school years are no sections, and lines between the players can be', async () => {
  expect(await sectionsIn(listed('Groep', ['7', '8']))).toEqual(['', ''])
  expect(await sectionsIn('Visser, Anna;1850;A\nOkafor, Ben;1620;C')).toEqual(['A', 'C'])
  const parted = 'Name;Rating\nGroup A\nVisser, Anna;1500\nGroup B\nOkafor, Ben;1500\nGroup E\nLi, Wei;1500'
  expect(await sectionsIn(parted)).toEqual(['A', 'B', '? Group E'])
})

test.each(LANGUAGES)("a festival's export in %s is dealt out as it was", async (language) => {
  expect(await sectionsIn(writeCsv(sectionsGrids(OPEN, language), language))).toEqual(OPEN.map(({ label }) => label))
})
