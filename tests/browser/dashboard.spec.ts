import type { Page } from '@playwright/test'
import { button, dialog, menuItem } from './desk'
import { expectSound } from './screens'
import { expect, screenshots, test } from './support'

const rows = (page: Page) => page.getByRole('main').getByRole('listitem')

async function choose(page: Page, name: string, entry: string) {
  await button(page, `Actions for ${name}`).click()
  await menuItem(page, entry).click()
}

test('the dashboard follows what each event waits for, and copies, archives and bins one', async ({
  page,
  organiser,
}) => {
  await page.goto('/')
  await expect(page.getByText('No tournaments yet')).toBeVisible()
  await screenshots(page, 'dashboard-empty')
  await button(page, 'Try a sample').click()
  await expect(page.getByRole('row')).toHaveCount(16)

  const rapid = await organiser.createSample('Spring Rapid')
  await organiser.send(rapid, { type: 'set-publishing', visibility: 'link' }, { type: 'pair-round', round: 1 })
  await page.getByRole('link', { name: 'Roundcall' }).click()
  await expect(rows(page)).toHaveText([/Sample Open.*Pair round 1/, /Spring Rapid.*Publish round 1/])
  await organiser.send(rapid, { type: 'publish-round', round: 1 })
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')))
  await expect(rows(page).last()).toContainText('Round 1: 7 games in play')

  await choose(page, 'Sample Open', 'Archive')
  await expect(rows(page)).toHaveCount(1)
  await expectSound(page, 'dashboard')
  await button(page, 'Archive 1').click()
  await page.getByRole('link', { name: 'Sample Open' }).click()
  await expect(page.getByText('This tournament is archived')).toBeVisible()
  await expect(button(page, 'Add player')).toBeHidden()
  await screenshots(page, 'archived')
  await button(page, 'Reopen').click()
  await expect(button(page, 'Add player')).toBeVisible()

  await page.goBack()
  await choose(page, 'Sample Open', 'Move to the bin')
  await button(page, 'Undo').click()
  await expect(rows(page)).toHaveCount(2)
  await choose(page, 'Sample Open', 'Move to the bin')
  await button(page, 'Bin 1').click()
  await screenshots(page, 'bin')
  await choose(page, 'Sample Open', 'Delete for good')
  await expect(button(page, 'Delete')).toBeDisabled()
  await dialog(page).getByRole('textbox').fill('delete')
  await button(page, 'Delete').click()
  await expect(rows(page)).toHaveText([/Spring Rapid/])

  await choose(page, 'Spring Rapid', 'Copy its settings')
  await dialog(page).getByLabel('Name').fill('Autumn Rapid')
  await dialog(page).getByLabel('Date of round 1').fill('2031-10-04')
  await screenshots(page, 'copy')
  await button(page, 'Create').click()
  await expect(page.getByText('Who is playing?')).toBeVisible()
  expect((await organiser.get('/tournaments')).tournaments).toMatchObject([
    { name: 'Autumn Rapid', startDate: '2031-10-04', roundCount: 5, visibility: 'private' },
    { name: 'Spring Rapid' },
  ])
})

test('a tournament whose answer was lost is not made twice by pressing Create again', async ({ page, organiser }) => {
  await page.goto('/')
  const loseAnswer = (route) => route.fetch().then(() => route.abort())
  await page.getByRole('button', { name: 'New tournament' }).click()
  await page.route('**/api/v1/tournaments', (route) =>
    route.request().method() === 'POST' ? loseAnswer(route) : route.continue(),
  )
  await page.getByRole('dialog').getByLabel('Name').fill('Spring Open')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog')).toContainText('The server cannot be reached')
  await page.unrouteAll()
  await page.getByRole('button', { name: 'Create', exact: true }).click()
  await expect(page.getByRole('heading', { name: 'Spring Open', level: 1 })).toBeVisible()
  expect((await organiser.get('/tournaments')).tournaments).toHaveLength(1)
})
