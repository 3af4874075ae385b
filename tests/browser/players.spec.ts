import { agree, button, clubEvent, dialog, playRound } from './desk'
import { expectSound, playerMenu, rowOf } from './screens'
import { expect, screenshots, test } from './support'

test('a name that looks alike offers the existing entry, and a refused form keeps what was typed', async ({
  page,
  organiser,
}) => {
  const id = await organiser.create()
  await organiser.send(id, { type: 'add-players', players: [{ name: 'Alberts, Jan', fideRating: 1900 }] })
  await page.goto(`/tournaments/${id}`)
  await button(page, 'Add player').click()
  await expect(dialog(page).getByLabel('Name')).toBeFocused()
  await page.keyboard.type('Albert')
  await expectSound(page, 'add-player')
  await button(page, 'Alberts, Jan · 1900').click()
  await expect(dialog(page)).toHaveAccessibleName('Edit Alberts, Jan')
  await screenshots(page, 'edit-player')

  await dialog(page).getByLabel('Born').fill('2009-02-30')
  await dialog(page).getByText('More details').click()
  await button(page, 'Save').click()
  await expect(dialog(page).getByLabel('Born')).toBeFocused()
  await dialog(page).getByLabel('Born').fill('2009')
  await dialog(page).getByLabel('FIDE rating').fill('1950')
  await organiser.send(id, { type: 'edit-player', player: 'p1', changes: { fideRating: 1925, club: 'Rooks' } })
  await button(page, 'Save').click()
  await expect(dialog(page).getByRole('alert')).toContainText('Someone changed this meanwhile, to “1925”.')
  await expect(dialog(page).getByLabel('FIDE rating')).toHaveValue('1950')
  await expect(dialog(page).getByLabel('Born')).toHaveValue('2009')
  await screenshots(page, 'changed-meanwhile')
  await dialog(page).getByLabel('Fixed table').fill('40')
  await button(page, 'Save').click()
  await expect(rowOf(page, 'Alberts')).toContainText('Table 40')
  expect((await organiser.read(id)).players).toMatchObject([
    { fideRating: 1950, birthDate: '2009', club: 'Rooks', fixedTable: '40' },
  ])
})

test('byes, absences and leaving are entered from a player’s menu', async ({ page, organiser }) => {
  const id = await clubEvent(organiser, 7, { byePreferences: true })
  await playRound(organiser, id, 1)
  await page.goto(`/tournaments/${id}/players`)

  await button(page, 'Actions for Ben').press('Enter')
  await expect(page.getByRole('menu')).toBeFocused()
  await screenshots(page, 'player-menu')
  await page.keyboard.type('Byes')
  await page.keyboard.press('Enter')
  await dialog(page).getByLabel('Rounds').fill('3-9')
  await expect(dialog(page)).toContainText('Give rounds from 1 to 5')
  await dialog(page).getByLabel('Rounds').fill('3,5')
  await dialog(page).getByLabel('Half-point bye').check()
  await expectSound(page, 'absence')
  await button(page, 'Save').click()
  await expect(page.getByText('Ben will have 2 half-point byes')).toBeVisible()
  await screenshots(page, 'warning')
  await page.getByLabel('Ben will have 2').check()
  await button(page, 'Go ahead').click()
  await expect(rowOf(page, 'Ben')).toContainText('Half-point bye: round 3, 5')
  await expect(button(page, 'Actions for Ben')).toBeFocused()
  await playerMenu(page, 'Ben', 'Byes and absences')
  await button(page, 'Take back the bye in round 3').click()
  await expect(dialog(page).getByRole('listitem')).toHaveText(['Round 5: Half-point bye'])
  await expect(dialog(page)).toBeFocused()
  await dialog(page).getByLabel('until further notice').check()
  await button(page, 'Save').click()

  await playerMenu(page, 'Cai', 'Withdraw')
  await expect(rowOf(page, 'Cai')).toContainText('Withdrawn')
  await button(page, 'Undo').click()
  await playerMenu(page, 'Dev', 'Expel')
  await agree(page, 'Expel')
  await playerMenu(page, 'Eva', 'Bye preference')
  await dialog(page).getByLabel('Never the bye').check()
  await button(page, 'Save').click()
  await expect(rowOf(page, 'Eva')).toContainText('Never the bye')
  await expectSound(page, 'players')
  expect((await organiser.read(id)).players.slice(1, 5)).toMatchObject([
    { status: 'away', absences: [{ round: 5, kind: 'half' }] },
    { status: 'active' },
    { status: 'expelled' },
    { byePreference: { wish: 'never', rounds: null } },
  ])
})

test('a field of 3,000 is drawn in part and searched whole', async ({ page, organiser }) => {
  const id = await organiser.create()
  const crowd = Array.from({ length: 2998 }, (_, index) => ({ name: `Player ${index}`, fideRating: 4000 - index }))
  await organiser.send(id, { type: 'add-players', players: [...crowd, { name: 'Məmmədli, İlqar' }, { name: 'Zed' }] })
  await page.goto(`/tournaments/${id}/players`)
  await expect(page.locator('tbody tr')).toHaveCount(200)
  await page.getByRole('searchbox').fill('ilqar memmedli')
  await expect(page.locator('tbody tr')).toHaveText([/^2999Məmmədli/])
  await playerMenu(page, 'Məmmədli, İlqar', 'Exchange number')
  await agree(page, 'Exchange')
  await expect(page.locator('tbody tr')).toHaveText([/^3000Məmmədli/])
  await playerMenu(page, 'Məmmədli, İlqar', 'Remove')
  await agree(page, 'Remove')
  await expect(page.getByText('No player matches.')).toBeVisible()
})
