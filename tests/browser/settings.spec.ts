import type { Page } from '@playwright/test'
import { agree, button, clubEvent, dialog, menuItem } from './desk'
import { expectSound, openTab } from './screens'
import { expect, screenshots, test } from './support'

const unfold = (page: Page, title: string) => page.getByRole('heading', { name: title, exact: true }).click()

async function save(page: Page) {
  await button(page, 'Save').click()
  await expect(button(page, 'Save')).toBeHidden()
}

test('settings are saved section by section, and a stale one is refused', async ({ page, organiser }) => {
  const id = await clubEvent(organiser, 4)
  await page.goto(`/tournaments/${id}/settings`)
  await expect(page.locator('#rounds').getByRole('status')).toContainText('allows 3 rounds')
  await expectSound(page, 'settings')
  await page.getByLabel('Number of rounds').fill('3')
  await page.getByLabel('Date of round 1').fill('2031-03-25')
  await page.getByLabel('Time of round 1').fill('19:30')
  await page.getByLabel('Time zone').selectOption('Europe/Brussels')
  await button(page, 'Fill in from round 1').click()
  await menuItem(page, 'A round a week').click()
  await openTab(page, 'Players')
  await button(page, 'Stay').click()
  await save(page)

  await unfold(page, 'Scoring')
  await button(page, '3 – 1 – 0').click()
  await page.getByLabel('Absence', { exact: true }).clear()
  await page.keyboard.type('0.5')
  await save(page)
  await unfold(page, 'Extra points')
  await page.getByLabel('Handicap', { exact: true }).check()
  await button(page, 'Add a rating band').click()
  await page.getByLabel('Rated below').fill('1600')
  await screenshots(page, 'settings-extra')
  await save(page)
  await unfold(page, 'Categories')
  await button(page, 'Add a category').click()
  await dialog(page).getByLabel('Name').fill('Top')
  await dialog(page).getByLabel('Rating from').fill('2399')
  await screenshots(page, 'category')
  await save(page)
  await expect(page.locator('#categories')).toContainText('Rating from 2399 · 2 players')
  await button(page, 'Edit: Top').click()
  const [category] = (await organiser.read(id)).settings.categories
  await dialog(page).getByLabel('Rating from').fill('2397')
  await organiser.send(id, { type: 'save-category', category: { ...category, minRating: 2398 } })
  await button(page, 'Save').click()
  await expect(dialog(page).getByRole('alert')).toContainText('Someone changed this')
  await save(page)
  await expect(page.locator('#categories')).toContainText('Rating from 2397')

  await button(page, 'Add usual categories').click()
  for (const name of ['U10', 'Seniors 50+']) await dialog(page).getByLabel(name, { exact: true }).check()
  await page.keyboard.press('Enter')
  await expect(page.locator('#categories')).toContainText(/U10Born 2021 or later.*Seniors 50\+Born 1981 or earlier/)

  await unfold(page, 'Public information')
  await page.getByLabel('Venue').fill('Town hall')
  await organiser.send(id, { type: 'update-settings', changes: { information: { fee: '€ 5' } } })
  await save(page)

  await page.getByLabel('Place').fill('Ghent')
  const { details } = (await organiser.read(id)).settings
  await organiser.send(id, { type: 'update-settings', changes: { details: { ...details, city: 'Baku' } } })
  await button(page, 'Save').click()
  await expect(page.getByRole('alert')).toContainText('Someone changed this meanwhile, to “Baku”.')
  await expect(page.getByLabel('Place')).toHaveValue('Ghent')
  expect((await organiser.read(id)).settings).toMatchObject({
    timeZone: 'Europe/Brussels',
    information: { venue: 'Town hall', fee: '€ 5' },
    schedule: ['2031-03-25', '2031-04-01', '2031-04-08'].map((date) => ({ date, time: '19:30' })),
    scoring: { win: 300, draw: 100, pairingAllocatedBye: 300, zeroPointBye: 50 },
    extraPoints: { kind: 'handicap', bands: [{ rating: 1600, points: 100 }], counted: true },
  })
})

test('a rule that makes the round impossible is announced in advance', async ({ page, organiser }) => {
  const id = await clubEvent(organiser, 4)
  await page.goto(`/tournaments/${id}/settings#rules`)
  await button(page, 'Add a rule or wish').click()
  for (const name of ['ana', 'ben', 'cai']) {
    await dialog(page).getByLabel('Two or more players').fill(name)
    await page.keyboard.press('Enter')
  }
  await screenshots(page, 'rule')
  await save(page)
  await expect(page.locator('#rules')).toContainText('Ana; Ben; Cai')
  await expect(page.locator('#rules').getByRole('status')).toContainText('round 1 has no legal pairing')
  await screenshots(page, 'settings-rules')
  await button(page, 'Remove: Ana; Ben; Cai').click()
  await agree(page, 'Remove')
  await expect(page.locator('#rules').getByRole('status')).toBeHidden()
})

test('FIDE mode locks what was announced, until it is left with two ticks', async ({ page, organiser }) => {
  const id = await clubEvent(organiser)
  await organiser.send(id, { type: 'pair-round', round: 1 })
  await page.goto(`/tournaments/${id}/settings#rounds`)
  await expect(page.getByLabel('Number of rounds')).toBeDisabled()
  await page.locator('#rounds').getByRole('link', { name: 'Locked by FIDE mode' }).click()
  await button(page, 'Leave FIDE mode…').click()
  await expect(dialog(page).getByRole('checkbox')).toHaveCount(2)
  await expect(button(page, 'Leave FIDE mode')).toBeDisabled()
  await agree(page, 'Leave FIDE mode')
  await expect(page.getByRole('banner')).toContainText('Outside FIDE mode since round 1')

  await page.getByLabel('Number of rounds').fill('6')
  await button(page, 'Save').click()
  await agree(page, 'Go ahead')
  await expect(page.getByRole('banner')).toContainText('1 of 6 rounds paired')
  await expect(page.getByLabel('Pairing system')).toBeDisabled()
  for (const summary of await page.locator('details:not([open]) > summary').elementHandles()) await summary.click()
  await expectSound(page, 'settings-unfolded')
})
