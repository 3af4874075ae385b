import { PASSWORD } from '../organiser'
import { button, dialog, menuItem } from './desk'
import { expectSound } from './screens'
import { expect, test } from './support'

test('a visitor signs in at the address they asked for, picks a language, and signs out', async ({ page, server }) => {
  const organiser = await server.signUp()
  const id = await organiser.createSample()
  await page.goto(`/tournaments/${id}/players`)
  await page.getByLabel('Email').fill(organiser.email)
  await page.getByLabel('Password').fill('not the password')
  await button(page, 'Sign in').click()
  await expect(page.getByRole('alert')).toHaveText('That email and password do not match an account.')
  await page.getByLabel('Password').fill(PASSWORD)
  await page.keyboard.press('Enter')
  await expect(page).toHaveTitle('Players · Sample Open · Roundcall')

  await button(page, 'Language: English').click()
  await menuItem(page, 'Azərbaycanca').click()
  await expect(button(page, 'Oyunçu əlavə et')).toBeVisible()
  await page.reload()
  await expect(page.locator('html')).toHaveAttribute('lang', 'az')
  await button(page, 'Hesab').click()
  await menuItem(page, 'Çıxış').click()
  await expect(button(page, 'Daxil ol')).toBeVisible()
})

test('the dashboard makes a sample in one click, and deletes it after a typed word', async ({ page, organiser }) => {
  await page.goto('/')
  await expect(page.getByText('No tournaments yet')).toBeVisible()
  await expectSound(page, 'dashboard-empty')
  const running = await organiser.createSample('Spring Rapid')
  await organiser.send(running, { type: 'pair-round', round: 1 })
  await button(page, 'Try a sample').click()
  await expect(page.getByRole('row')).toHaveCount(16)
  const sample = page.url()

  await page.getByRole('link', { name: 'Roundcall' }).click()
  await expect(page.getByRole('listitem').filter({ hasText: 'Spring Rapid' })).toContainText('7 games in play')
  await expectSound(page, 'dashboard', 'dark')
  await button(page, 'Delete Sample Open').click()
  await expect(button(page, 'Delete')).toBeDisabled()
  await dialog(page).getByRole('textbox').fill('delete')
  await button(page, 'Delete').click()
  await expect(page.getByRole('main').getByRole('listitem')).toHaveCount(1)
  await page.goto(sample)
  await expect(page.getByText('This page cannot be shown')).toBeVisible()
})
