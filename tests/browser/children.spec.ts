import { agree, button, dialog, menuItem, openRound } from './desk'
import { test } from './hall'
import { expectAccessible } from './screens'
import { expect, screenshots } from './support'

const NAMES = ['Keller, Mia', 'Kuhn, Mia', 'Braun Xaver', 'van der Berg, Jan-Willem']

const CHILDREN = NAMES.map((name, at) => ({
  name,
  birthDate: String(new Date().getFullYear() - 10),
  club: 'Lindenschool',
  fideRating: 1500 - at,
}))

test('an event with children goes public with short names, and one child can be hidden', async ({
  page,
  organiser,
  newPhone,
}) => {
  const id = await organiser.create()
  await organiser.send(id, { type: 'add-players', players: CHILDREN }, { type: 'pair-round', round: 1 })
  await openRound(page, id, 1)
  await button(page, 'Publish…').click()
  await expect(dialog(page).getByLabel('Short names')).toBeChecked()
  await expect(dialog(page)).toContainText('first names with an initial, clubs or schools, ratings')
  await expect(dialog(page)).toContainText('Braun Xaver → Braun X.')
  await expectAccessible(page)
  await screenshots(page, 'first-publication')
  await agree(page, 'Publish')
  await expect(page.getByText('Round 1 is published')).toBeVisible()

  const phone = await newPhone()
  await phone.goto(`/t/${(await organiser.read(id)).slug}/players`)
  const listed = phone.locator('tr[data-player] a')
  await expect(listed).toHaveCount(4)
  await expect(phone.getByRole('main')).toContainText('Mia K. (2)')
  await expect(phone.getByRole('main')).not.toContainText(/Keller|Kuhn|Braun|Berg|Lindenschool/)

  await page.goto(`/tournaments/${id}/players`)
  await expect(page.getByRole('row', { name: /Kuhn, Mia/ })).toContainText('In public: Mia K. (2)')
  await page
    .getByRole('row', { name: /van der Berg/ })
    .getByRole('button')
    .last()
    .click()
  await menuItem(page, 'Hide in public').click()
  await screenshots(page, 'hide-player')
  await agree(page, 'Hide in public')
  await expect(page.getByRole('row', { name: /van der Berg/ })).toContainText('Hidden as Anonymous 4')
  await expect(listed.filter({ hasText: 'Anonymous 4' })).toBeVisible()
  await screenshots(page, 'players-marked')
  await screenshots(phone, 'short-names')
})

test('the desk asks before it enters children in a public event, and about those whom a program entered', async ({
  page,
  organiser,
}) => {
  const id = await organiser.create()
  await page.goto(`/tournaments/${id}/share`)
  await expect(page.getByText('Public pages will show full names')).toBeVisible()
  await page.getByLabel('Anyone with the link').check()
  await expect(page.getByRole('textbox', { name: 'Address' })).toBeVisible()
  await screenshots(page, 'share-adults')

  await page.getByRole('link', { name: 'Players' }).click()
  await button(page, 'Paste or import a list').click()
  await dialog(page).getByRole('textbox').fill(`Name;Born\nVos, Tim;${CHILDREN[0].birthDate}`)
  await button(page, 'Add 1 player').click()
  await page.getByRole('dialog', { name: 'What the public will see' }).getByRole('button', { name: 'Cancel' }).click()
  await button(page, 'Cancel').click()

  await organiser.send(id, { type: 'add-players', players: CHILDREN })
  await screenshots(page, 'late-children')
  await button(page, 'Choose what shows…').click()
  await button(page, 'Save').click()
  await expect(page.getByText('their full names are public')).toBeHidden()
  await expect.poll(async () => (await organiser.read(id)).publishing.names).toBe('initial')
  expect((await organiser.read(id)).players).toHaveLength(CHILDREN.length)
})
