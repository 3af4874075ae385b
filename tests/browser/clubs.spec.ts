import type { Page } from '@playwright/test'
import { PASSWORD } from '../organiser'
import { agree, button, dialog, menuItem } from './desk'
import { test } from './hall'
import { expectSound, openTab } from './screens'
import { expect, screenshots } from './support'

const clubTab = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Club' }).getByRole('link', { name }).click()

const names = (page: Page) => page.getByRole('rowheader')

const MEMBERS = ['Xəlilov, Rauf\t1900', 'İsmayılova, Leyla\t1850', 'van der Berg, Jan\t1800', 'Həsənov, Emin\t1700']

test("a club keeps a list of players, sorted in the reader's language, and enters from it", async ({
  page,
  organiser,
}) => {
  await organiser.create({ name: 'Club championship' })
  await page.goto('/')
  await button(page, 'New club').click()
  await dialog(page).getByLabel('Name').fill('Rook Club')
  await dialog(page).getByLabel('About the club').fill('Tuesdays from eight, above the library.')
  await page.keyboard.press('Enter')
  await clubTab(page, 'Players')
  const list = page.url()
  await button(page, 'Paste or import a list').click()
  await dialog(page).getByRole('textbox').fill(MEMBERS.join('\n'))
  await button(page, 'Add 4 players').click()
  await expect(names(page)).toHaveText([/^Həs/, /^İsm/, /^van/, /^Xəl/])
  await button(page, 'Həsənov, Emin').click()
  await dialog(page).getByLabel('FIDE rating').fill('1750')
  await screenshots(page, 'club-player')
  await button(page, 'Save').click()
  await expect(page.getByRole('row').nth(1)).toContainText('1750')
  await expectSound(page, 'club-players')

  await page.getByRole('link', { name: 'Roundcall' }).click()
  await expect(page.getByRole('link', { name: 'Rook Club' })).toBeVisible()
  await button(page, 'Actions for Club championship').click()
  await menuItem(page, 'Move to or from a club').click()
  await dialog(page).getByLabel('Rook Club').check()
  await screenshots(page, 'move')
  await button(page, 'Move').click()
  await expect(page.getByRole('main').getByRole('listitem')).toContainText('Rook Club · Swiss')
  await page.getByRole('link', { name: 'Club championship' }).click()
  await button(page, 'Club list').click()
  await menuItem(page, 'Enter players from the list').click()
  await dialog(page).getByRole('searchbox').fill('khalilov')
  await dialog(page).getByLabel('Xəlilov, Rauf').check()
  await button(page, 'Enter 1 player').click()
  await expect(dialog(page)).toBeHidden()
  await button(page, 'Club list').click()
  await menuItem(page, 'Enter players from the list').click()
  await button(page, 'Tick all').click()
  await screenshots(page, 'enter-from-list')
  await button(page, 'Enter 3 players').click()
  await expect(dialog(page)).toBeHidden()

  await page.getByLabel('Order').selectOption('By name')
  await button(page, 'Language: English').click()
  await menuItem(page, 'Azərbaycanca').click()
  await expect(names(page)).toHaveText([/^Həs/, /^Xəl/, /^İsm/, /^van/])
  await page.getByRole('searchbox').fill('ISMAYILOVA')
  await expect(names(page)).toHaveText([/^İsm/])
  await button(page, 'Dil: Azərbaycanca').click()
  await menuItem(page, 'Nederlands').click()
  await button(page, 'Clublijst').click()
  await menuItem(page, 'op de lijst zetten').click()
  await agree(page, 'Op de lijst zetten')
  await expect(page.getByText('Clublijst: 0 toegevoegd, 0 bijgewerkt.')).toBeVisible()
  await page.goto(list)
  await expect(names(page)).toHaveText([/^van/, /^Həs/, /^İsm/, /^Xəl/])
})

test('a namesake is queried, a removal undone, and a club renamed and deleted by its last owner', async ({
  page,
  organiser,
}) => {
  const { id } = await organiser.post('/clubs', { name: 'Rook Club' })
  await organiser.post(`/clubs/${id}/players`, { players: [{ name: 'Visser, Anna' }] })
  await page.goto(`/clubs/${id}/players`)
  await button(page, 'Add player').click()
  await dialog(page).getByLabel('Name').fill('Anna Visser')
  await page.keyboard.press('Enter')
  await button(page, 'Update').click()
  await button(page, 'Anna Visser').click()
  await button(page, 'Take off the list').click()
  await expect(page.getByText('Type each name once')).toBeVisible()
  await button(page, 'Undo').click()
  await expect(names(page)).toHaveText(['Anna Visser'])

  await clubTab(page, 'Staff')
  await button(page, 'Owner').click()
  await menuItem(page, 'Leave').click()
  await agree(page, 'Leave')
  await expect(page.getByText('That would leave no owner')).toBeVisible()
  await button(page, 'Cancel').click()

  await clubTab(page, 'Settings')
  await page.getByLabel('Name').fill('<b>Knights</b>')
  await button(page, 'Save').click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('<b>Knights</b>')
  await button(page, 'Delete the club…').click()
  await dialog(page).getByRole('textbox').fill('delete')
  await button(page, 'Delete').click()
  await expect(page.getByText('No tournaments yet')).toBeVisible()
  expect(await organiser.get('/clubs')).toEqual({ clubs: [] })
})

test('an invited newcomer gets a role, and loses it on a page that is open', async ({
  page,
  organiser,
  server,
  newPhone,
}) => {
  const club = await organiser.post('/clubs', { name: 'Rook Club' })
  const id = await organiser.create({ club: club.id })
  await page.goto(`/tournaments/${id}/share`)
  await page.getByRole('link', { name: 'Staff of Rook Club' }).click()
  await expect(page.getByText('A role in the club holds')).toBeVisible()
  await button(page, 'Invite someone').click()
  await dialog(page).getByLabel('Editor').check()
  await dialog(page).getByLabel('Email').fill('guest@example.org')
  await screenshots(page, 'invite')
  await button(page, 'Make the link').click()
  const link = await dialog(page).getByLabel('Link', { exact: true }).inputValue()
  await expect.poll(() => server.output).toContain(link)
  await screenshots(page, 'invitation-link')
  await button(page, 'Done').click()
  await expect(dialog(page)).toBeHidden()

  const guest = await newPhone()
  await guest.goto(link)
  await guest.getByLabel('Your name').fill('Gus Guest')
  await guest.getByLabel('Email').fill(`${crypto.randomUUID()}@example.org`)
  await guest.getByLabel('Password').fill(PASSWORD)
  await screenshots(guest, 'invited')
  await button(guest, 'Create account').click()
  await expect(guest.getByText('Alex Arbiter invites you')).toBeVisible()
  await expectSound(guest, 'join')
  await button(guest, 'Accept').click()
  await expect(guest.getByText('Waiting for entries')).toBeVisible()
  await screenshots(guest, 'club')
  await guest.getByRole('link', { name: 'Winter Open' }).click()
  await expect(button(guest, 'Add player')).toBeVisible()

  await organiser.post(`/clubs/${club.id}/invitations`, { role: 'arbiter' })
  await page.reload()
  await button(page, 'Editor').click()
  await menuItem(page, 'Make arbiter').click()
  await expect(button(guest, 'Add player')).toBeHidden()
  await expectSound(page, 'staff')
  await button(page, 'Withdraw').click()
  await expect(page.getByText('Invitation by link')).toBeHidden()
  await openTab(guest, 'Share')
  await expect(guest.getByRole('region', { name: 'Staff' })).toBeVisible()
  await expect(button(guest, 'Invite someone')).toBeHidden()

  await button(page, 'Arbiter').click()
  await menuItem(page, 'Remove').click()
  await agree(page, 'Remove')
  await expect(guest.getByText('This page cannot be shown')).toBeVisible()
})
