import type { Page } from '@playwright/test'
import type { Organiser } from '../organiser'
import { admit } from '../staff'
import { button, dialog } from './desk'
import { test } from './hall'
import { enterResults } from './long-names'
import { pageCount } from './outputs'
import { expectSound, openTab, typeResults } from './screens'
import { expect, signIn } from './support'

const SURNAMES =
  'Adler Bakker Costa Dahl Evans Fischer Gomez Horvat Ito Jansen Keller Lind Moreau Novak Okafor Petrov Quist Roy'

/** Eighteen adults from 2150 down: six of 1900 and above, six under 1900 and six under 1600. */
const PLAYERS = SURNAMES.split(' ').map((surname, at) => ({ name: `${surname}, Kim`, fideRating: 2150 - 50 * at }))

const sectionIn = (page: Page, label: string) => page.getByRole('listitem').filter({ hasText: `Section ${label}` })

const festivalTab = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Festival' }).getByRole('link', { name }).click()

const readAll = (organiser: Organiser, ids: string[]) => Promise.all(ids.map((id) => organiser.read(id)))

async function act(page: Page, opener: string, action: string) {
  await button(page, opener).click()
  await dialog(page).getByRole('button', { name: action, exact: true }).click()
}

test('a festival of three sections goes from one list to final standings', async ({ page, organiser, newPhone }) => {
  await page.goto('/')
  await button(page, 'New festival').click()
  await page.getByLabel('Name of the festival').fill('Harbour Open')
  await page.getByRole('group', { name: 'Section A' }).getByLabel('Rounds').fill('2')
  for (const [label, most] of Object.entries({ B: '1899', C: '1599' })) {
    const section = page.getByRole('group', { name: `Section ${label}` })
    await section.getByText('Who plays').click()
    await section.getByLabel('Rating up to').fill(most)
  }
  await button(page, 'Create').click()

  await festivalTab(page, 'Settings')
  await page.getByLabel('Chief arbiter').fill('Sam Ward')
  await button(page, 'Save in 3 sections').click()
  await expect(page.getByText('Sections A, B and C: Saved.')).toBeVisible()

  await festivalTab(page, 'Players')
  await button(page, 'Paste or import a list').click()
  const list = ['Name;Rating', ...PLAYERS.map(({ name, fideRating }) => `${name};${fideRating}`)]
  await dialog(page).getByRole('textbox').fill(list.join('\n'))
  await button(page, 'Add 18 players').click()

  await festivalTab(page, 'Overview')
  await expect(sectionIn(page, 'B')).toContainText('Under 1900 · 6 players')
  await page.getByRole('link', { name: 'Section C' }).click()
  await page.getByRole('checkbox', { name: 'Moreau, Kim' }).check()
  await button(page, /^Move to another section/).click()
  await dialog(page).getByLabel('Section B').check()
  await button(page, 'Move').click()
  await expect(dialog(page)).toBeHidden()
  await page.getByRole('link', { name: 'Harbour Open', exact: true }).click()
  await expect(sectionIn(page, 'B')).toContainText('7 players')

  await act(page, 'Pair 3 sections', 'Pair')
  await expect(sectionIn(page, 'C')).toContainText('5 players · boards 21–22')
  await act(page, 'Publish 3 sections', 'Publish…')
  await button(page, 'Make public').click()
  await expect(page.getByText('Sections A, B and C: Round 1 is published.')).toBeVisible()
  await expectSound(page, 'festival-overview')

  const [{ id, slug, sections }] = (await organiser.get('/festivals')).festivals
  const ids = sections.map((section) => section.id)
  const paired = await readAll(organiser, ids)
  const numbers = paired.map(({ rounds }) => rounds[0].boards.map(({ number }) => number))
  expect(numbers).toEqual([
    [1, 2, 3],
    [11, 12, 13],
    [21, 22],
  ])
  expect(paired.map(({ settings }) => settings.details.chiefArbiter)).toEqual(Array(3).fill('Sam Ward'))

  // The top seed of B plays on its first board.
  const phone = await newPhone()
  await phone.goto(`/f/${slug}`)
  await phone.getByRole('searchbox', { name: 'Find your name' }).fill('gomez')
  await expect(phone.locator('.hits li')).toHaveCount(1)
  await expect(phone.locator('.hits li')).toContainText(/Round 1, board 11, (White|Black) against Jansen/)

  await page.getByRole('link', { name: 'Section A' }).click()
  for (const [label, keys] of Object.entries({ A: '123', B: '111', C: '13' })) {
    await page.getByRole('navigation', { name: 'Sections' }).getByRole('link', { name: label, exact: true }).click()
    await expect(page.getByRole('heading', { name: `Harbour Open ${label}` })).toBeVisible()
    await typeResults(page, keys)
  }
  await page.getByRole('link', { name: 'Harbour Open', exact: true }).click()
  await act(page, 'Pair 3 sections', 'Pair')
  await act(page, 'Publish 3 sections', 'Publish')
  await expect(page.getByText('Sections A, B and C: Round 2 is published.')).toBeVisible()
  for (const section of ids) await enterResults(organiser, section, 2)
  await expect(page.getByText('Finished')).toHaveCount(3)

  await page.getByRole('link', { name: 'Section A' }).click()
  await openTab(page, 'Standings')
  await page.getByRole('navigation', { name: 'Sections' }).getByRole('link', { name: 'B', exact: true }).click()
  await expect(page).toHaveURL(`/tournaments/${ids[1]}/standings`)
  await expect(page.getByRole('row', { name: 'Moreau, Kim' })).toBeVisible()

  await page.goto(`/festivals/${id}/print/standings`)
  await expect(page.locator('.paper h2')).toHaveText(Array(3).fill(/Standings · after round 2/i))
  expect(await pageCount(page, 'A4')).toBe(3)
  await page.getByLabel('Document').selectOption({ label: 'All sections by name' })
  await expect(page.locator('.paper tbody td:first-child')).toHaveText(PLAYERS.map(({ name }) => name))
})

test('the overview does only what was seen, and what the role allows', async ({ page, context, organiser, server }) => {
  const asked = ['A', 'B', 'C'].map((label) => ({ label, roundCount: 3 }))
  const { id } = await organiser.post('/festivals', { name: 'Harbour Open', sections: asked })
  const ids = (await organiser.get(`/festivals/${id}`)).sections.map((section) => section.id)
  for (const section of ids) await organiser.send(section, { type: 'add-players', players: PLAYERS })
  await page.goto(`/festivals/${id}`)
  await button(page, 'Pair 3 sections').click()

  // Meanwhile a colleague plays round 1 in A.
  await organiser.send(ids[0], { type: 'pair-round', round: 1 })
  await enterResults(organiser, ids[0], 1)
  await expect(page.getByText('Pair round 2')).toBeVisible()
  await button(page, 'Pair').dblclick()
  await expect(page.getByRole('alert')).toContainText(/Section A: Round 1 .*already/)
  await expect(page.getByRole('alert')).toContainText('Sections B and C: Round 1 is paired.')
  expect((await readAll(organiser, ids)).map(({ rounds }) => rounds.length)).toEqual([1, 1, 1])

  const late = PLAYERS.map(({ name }) => ({ name: name.replace('Kim', 'Lou') }))
  await organiser.send(ids[1], {
    type: 'add-players',
    players: [...late, ...late.slice(0, 6).map(({ name }) => ({ name: `${name}is` }))],
  })
  await page.getByRole('link', { name: 'Section C' }).click()
  await expect(page.getByText('Sections B and C use the same board numbers')).toBeVisible()
  await button(page, 'Let the board numbers run on').click()
  await expect(button(page, /^Board 51:/)).toBeVisible()

  await organiser.send(ids[0], { type: 'update-settings', changes: { information: { fee: '€ 30' } } })
  await page.goto(`/festivals/${id}/settings`)
  const information = page.getByRole('form', { name: 'Public information' })
  await expect(information.getByRole('group', { name: 'Entry fee' })).toContainText('A: € 30')
  await information.getByRole('textbox', { name: 'Entry fee' }).fill('typed and emptied again')
  await information.getByRole('textbox', { name: 'Entry fee' }).clear()
  await information.getByRole('textbox', { name: 'Venue' }).fill('Town hall ')
  await organiser.send(ids[2], { type: 'update-settings', changes: { information: { venue: 'School' } } })
  await expect(information.getByRole('group', { name: 'Venue' })).toContainText('C: School')
  await information.getByLabel('C', { exact: true }).uncheck()
  await button(page, 'Save in 2 sections').click()
  await expect(information.getByText('Sections A and B: Saved.')).toBeVisible()
  await expect(button(page, /^Save in/)).toBeHidden()
  const facts = (await readAll(organiser, ids)).map(
    ({
      settings: {
        information: { venue, fee },
      },
    }) => [venue, fee],
  )
  expect(facts).toEqual([
    ['Town hall', '€ 30'],
    ['Town hall', ''],
    ['School', ''],
  ])

  const arbiter = await server.signUp()
  await admit(organiser, `/tournaments/${ids[0]}`, arbiter, 'arbiter')
  await signIn(context, arbiter, server.origin)
  await page.goto(`/festivals/${id}`)
  await expect(page.getByRole('list', { name: 'Sections' }).getByRole('link')).toHaveText(['Section A'])
  await expect(page.getByRole('main').getByRole('button')).toHaveText(['Print'])
  await expect(page.getByRole('link', { name: 'Settings' })).toBeHidden()
})
