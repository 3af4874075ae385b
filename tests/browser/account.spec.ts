import { readFileSync } from 'node:fs'
import { PASSWORD } from '../organiser'
import { button, clubEvent, dialog, menuItem, openRound, resultOf, storedResults } from './desk'
import { test } from './hall'
import { expectSound } from './screens'
import { expect, screenshots } from './support'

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

test('a forgotten password is replaced by the link on the console, which signs out an open page', async ({
  page,
  organiser,
  server,
  newPhone,
}) => {
  await page.goto(`/tournaments/${await organiser.createSample()}/players`)
  await expect(page.getByText('Live', { exact: true })).toBeVisible()

  const phone = await newPhone()
  await phone.goto('/account')
  await phone.getByRole('link', { name: 'I forgot my password' }).click()
  await expect(button(phone, 'Send the link')).toBeVisible()
  await phone.getByLabel('Email').fill(organiser.email)
  await button(phone, 'Send the link').click()
  await expect(phone.getByText('This server sends no email')).toBeVisible()
  await expectSound(phone, 'reset-password')
  const link = () => server.output.split(`E-mail to ${organiser.email}`)[1]?.match(/http\S+(?=\s)/)?.[0]
  await expect.poll(link).toBeDefined()

  await phone.goto(link())
  await phone.getByLabel('New password').fill('another long password')
  await button(phone, 'Set the password').click()
  await expect(button(phone, 'Sign in')).toBeVisible()

  await page.getByLabel('Email').fill(organiser.email)
  await page.getByLabel('Password').fill('another long password')
  await button(page, 'Sign in').click()
  await expect(page.getByRole('row')).toHaveCount(16)
})

test('an account changes its name and password, downloads its data and deletes itself', async ({ page, organiser }) => {
  await organiser.createSample()
  await page.goto('/')
  await button(page, 'Account').click()
  await menuItem(page, 'Your account').click()
  await page.getByLabel('Your name').fill('Alex Renamed')
  await button(page, 'Save').click()
  await expect(page.getByText('Your name is saved')).toBeVisible()
  await page.getByLabel('Current password').fill(PASSWORD)
  await page.getByLabel('New password').fill('another long password')
  await button(page, 'Change the password').click()
  await expect(page.getByText('Your password has changed')).toBeVisible()
  await expectSound(page, 'account')

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Download' }).click(),
  ])
  const { account, tournaments } = JSON.parse(readFileSync(await download.path(), 'utf8'))
  expect([account.name, tournaments[0].summary.name]).toEqual(['Alex Renamed', 'Sample Open'])

  await button(page, 'Delete your account…').click()
  await dialog(page).getByLabel('Password').fill(PASSWORD)
  await button(page, 'Delete for good').click()
  await expect(dialog(page).getByRole('alert')).toHaveText('That is not your password.')
  await screenshots(page, 'delete-account')
  await dialog(page).getByLabel('Password').fill('another long password')
  await button(page, 'Delete for good').click()
  await expect(button(page, 'Create account')).toBeVisible()
})

test('the account page says in Dutch that the session has ended', async ({ page, organiser }) => {
  await page.goto('/account')
  await button(page, 'Language: English').click()
  await menuItem(page, 'Nederlands').click()
  await page.getByLabel('Je naam').fill('Alex Anders')
  await organiser.fetch('/api/auth/sign-out', { method: 'POST', headers: { Cookie: organiser.cookie } })
  await button(page, 'Opslaan').click()
  await expect(page.getByText('Je sessie is beëindigd')).toBeVisible()
  await expect(button(page, 'Inloggen')).toBeVisible()
})

test('without mail an address changes at once, and a result that waits is still sent', async ({ page, organiser }) => {
  const id = await clubEvent(organiser)
  await organiser.send(id, { type: 'pair-round', round: 1 })
  await openRound(page, id, 1)
  await page.route('**/sync', (route) => route.abort())
  await resultOf(page, 1).focus()
  await page.keyboard.press('1')
  await expect(page.getByText('1 change is waiting')).toBeVisible()
  await page.goto('/account')

  const email = `${crypto.randomUUID()}@example.org`
  await button(page, 'Change the address…').click()
  await dialog(page).getByLabel('Email').fill(email)
  await dialog(page).getByLabel('Password').fill(PASSWORD)
  await dialog(page).getByRole('button', { name: 'Save' }).click()
  await expect(page.getByText(`Your address is ${email}.`)).toBeVisible()
  await expect(page.getByText(/confirm/i)).toHaveCount(0)

  await page.unroute('**/sync')
  await openRound(page, id, 1)
  await expect.poll(() => storedResults(organiser, id)).toEqual(['1-0', null, null])
})
