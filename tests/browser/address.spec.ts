import type { Page } from '@playwright/test'
import { PASSWORD } from '../organiser'
import { button, dialog, menuItem } from './desk'
import { test } from './mail-site'
import { expectSound, openTab } from './screens'
import { expect, screenshots } from './support'

const someEmail = (domain = 'example.org') => `${crypto.randomUUID().slice(0, 8)}.de.vries@${domain}`
const notice = (page: Page, email: string) => page.getByText(`Confirm ${email}.`)

async function giveAddress(page: Page, email: string) {
  await dialog(page).getByLabel('Email').fill(email)
  await dialog(page).getByLabel('Password').fill(PASSWORD)
  await screenshots(page, 'change-address')
  await button(page, 'Save').click()
  await expect(dialog(page)).toBeHidden()
}

test('a mistyped address stays in view, is corrected at the desk, and is confirmed on a phone', async ({
  page,
  server,
  newPhone,
}) => {
  const [mistyped, email] = [someEmail('exmaple.example'), someEmail()]
  await page.goto('/')
  await page.getByLabel('Your name').fill('Anna de Vries')
  await page.getByLabel('Email').fill(mistyped)
  await page.getByLabel('Password').fill(PASSWORD)
  await button(page, 'Create account').click()
  await expect(notice(page, mistyped)).toBeVisible()
  await expectSound(page, 'unconfirmed-dashboard')
  const { id } = await (await page.request.post('/api/v1/tournaments/sample', { data: { name: 'Winter Open' } })).json()
  await page.goto(`/tournaments/${id}/players`)
  await expect(notice(page, mistyped)).toBeVisible()
  await expectSound(page, 'unconfirmed-desk')

  const stranger = await newPhone()
  const mistypedLink = await server.lastLink(mistyped)
  await stranger.goto(mistypedLink)
  await expect(stranger.getByText('Sign in to confirm your address')).toBeVisible()
  await stranger.getByRole('link', { name: 'I forgot my password' }).click()
  await expect(button(stranger, 'Send the link')).toBeVisible()
  await stranger.getByLabel('Email').fill(mistyped)
  await button(stranger, 'Send the link').click()
  await expect(stranger.getByText('the link is on its way')).toBeVisible()
  await stranger.goto(await server.lastLink(mistyped))
  await stranger.getByLabel('New password').fill('a stranger’s password')
  await button(stranger, 'Set the password').click()
  await stranger.getByLabel('Name of a tournament or club').fill('Sample Open')
  await expectSound(stranger, 'reset-unconfirmed')
  await button(stranger, 'Set the password').click()
  await expect(stranger.getByRole('alert')).toContainText('no tournament or club of that name')

  await button(page, 'Correct the address').click()
  await giveAddress(page, email)
  await expect(notice(page, email)).toBeVisible()
  await expect(page.getByRole('row')).toHaveCount(16)

  const phone = await newPhone()
  await phone.goto(mistypedLink)
  await phone.getByLabel('Email').fill(email)
  await phone.getByLabel('Password').fill(PASSWORD)
  await button(phone, 'Sign in').click()
  await expect(phone.getByRole('alert')).toContainText('This link has expired')
  await expectSound(phone, 'confirm-ended')
  await phone.goto(await server.lastLink(email))
  await expect(phone.getByText(`Your address is ${email}.`)).toBeVisible()
  await expect(notice(phone, email)).toBeHidden()
  await expectSound(phone, 'confirmed')

  const before = await page.getByRole('table').boundingBox()
  await page.evaluate(() => dispatchEvent(new Event('focus')))
  await expect(notice(page, email)).toBeHidden()
  expect(await page.getByRole('table').boundingBox()).toEqual(before)
  await screenshots(page, 'confirmed-elsewhere')
  await openTab(page, 'Standings')
  await expect(page.getByText(`Your address is ${email}.`)).toBeHidden()
})

test('someone who never confirmed gets back in by naming a tournament', async ({ page, server }) => {
  const organiser = await server.signUp()
  await organiser.create({ name: 'Winter Open' })
  await page.goto('/reset-password')
  await page.getByLabel('Email').fill(organiser.email)
  await button(page, 'Send the link').click()
  await expect(page.getByText('the link is on its way')).toBeVisible()
  await page.goto(await server.lastLink(organiser.email))
  await page.getByLabel('New password').fill('another long password')
  await button(page, 'Set the password').click()
  await page.getByLabel('Name of a tournament or club').fill('winter open')
  await button(page, 'Set the password').click()
  await expect(page.getByText('Your password has changed')).toBeVisible()
})

test('a link that is opened under another account offers to switch', async ({ page, server, organiser }) => {
  const { email } = await server.signUp()
  await page.goto(await server.lastLink(email))
  await expect(notice(page, organiser.email)).toBeVisible()
  await button(page, 'Use another account').click()
  await page.getByLabel('Email').fill(email)
  await page.getByLabel('Password').fill(PASSWORD)
  await button(page, 'Sign in').click()
  await expect(page.getByText(`Your address is ${email}.`)).toBeVisible()
})

test('invitations are mailed once the sender is confirmed, and a confirmed address waits for the next', async ({
  page,
  organiser,
  server,
}) => {
  const guest = someEmail()
  const { id } = await organiser.post('/clubs', { name: 'Rook Club' })
  async function invite(hint: string, outcome: string) {
    await page.goto(`/clubs/${id}/staff`)
    await button(page, 'Invite someone').click()
    await expect(dialog(page)).toContainText(hint)
    await dialog(page).getByLabel('Email').fill(guest)
    await button(page, 'Make the link').click()
    await expect(dialog(page)).toContainText(outcome)
    return server.mailTo(guest)
  }
  expect(await invite('Nothing is mailed until', 'Your own address is not confirmed')).toHaveLength(0)
  await screenshots(page, 'invitation-unconfirmed')
  await page.goto(await server.lastLink(organiser.email))
  await expect(page.getByText('Confirmed', { exact: true })).toBeVisible()
  expect(await invite('The link is also sent', `Sent to ${guest}`)).toHaveLength(1)

  await page.goto('/account')
  await button(page, 'Change the address…').click()
  await giveAddress(page, someEmail('refused.example'))
  await expect(page.getByText('The link could not be sent')).toBeVisible()
  const email = someEmail()
  await button(page, 'Change the address…').click()
  await giveAddress(page, email)
  await button(page, 'Keep this one').click()
  await expect(notice(page, email)).toBeHidden()
  await button(page, 'Change the address…').click()
  await giveAddress(page, email)
  await expect(page.getByText(`It becomes ${email} once`)).toBeVisible()
  await expectSound(page, 'account-awaiting')

  await button(page, 'Language: English').click()
  await menuItem(page, 'Nederlands').click()
  await button(page, 'Opnieuw sturen').click()
  await expect(page.getByText(`De link is onderweg naar ${email}.`)).toBeVisible()
  expect((await server.mailTo(email)).at(-1).subject).toBe('Bevestig je adres voor Roundcall')
  await page.goto(await server.lastLink(email))
  await button(page, 'Account').click()
  await expect(page.getByRole('menu')).toContainText(email)
})
