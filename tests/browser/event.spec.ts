import type { Page } from '@playwright/test'
import { PASSWORD } from '../organiser'
import { agree, button, clubEvent, dialog, expectSheet, menuItem, resultOf } from './desk'
import { addPlayers, expectSound, openTab, pairAtDesk, playerMenu, rowOf, typeResults } from './screens'
import { expect, screenshots, test } from './support'

async function pairRound(page: Page, round: number, sheet: string[]) {
  await pairAtDesk(page, round)
  await expectSheet(page, sheet)
}

test('five rounds from sign-up to final standings, with an odd field, a late entry and a withdrawal', async ({
  page,
}) => {
  await page.goto('/')
  await page.getByLabel('Your name').fill('Alex Arbiter')
  await expectSound(page, 'welcome')
  await page.getByLabel('Email').fill('alex@example.org')
  await page.getByLabel('Password').fill(PASSWORD)
  await button(page, 'Create account').click()
  await button(page, 'New tournament').click()
  await dialog(page).getByLabel('Name').fill('Winter Open')
  await screenshots(page, 'create')
  await button(page, 'Create').click()
  await expect(page.getByText('Who is playing?')).toBeVisible()
  await screenshots(page, 'players-empty')
  await addPlayers(page, { Gus: 1400, Ana: 2000, Ben: 1900, Cai: 1800, Dev: 1700, Eva: 1600, Fay: 1500 })
  await openTab(page, 'Settings')
  await page.getByRole('heading', { name: 'Initial colour' }).click()
  await page.getByLabel('White').check()
  await button(page, 'Save').click()
  await expect(page.getByText('Settings saved.')).toBeVisible()

  await openTab(page, 'Pairings')
  await expect(page.getByRole('button', { name: 'engine’s input' })).toBeVisible()
  await pairRound(page, 1, ['Ana-Dev', 'Eva-Ben', 'Cai-Fay', 'Gus'])
  await typeResults(page, '131')
  await pairRound(page, 2, ['Gus-Ana', 'Ben-Cai', 'Dev-Eva', 'Fay'])
  await typeResults(page, '321')
  await openTab(page, 'Players')
  await addPlayers(page, { Hal: 1850 })
  await expect(rowOf(page, 'Hal')).toHaveText(/^3HalFrom round 3/)
  await pairRound(page, 3, ['Ana-Ben', 'Cai-Dev', 'Fay-Gus', 'Eva-Hal'])
  await typeResults(page, '1213')
  await openTab(page, 'Players')
  await playerMenu(page, 'Eva', 'Withdraw')
  await expect(rowOf(page, 'Eva')).toContainText('Withdrawn')
  await pairRound(page, 4, ['Cai-Ana', 'Ben-Fay', 'Dev-Gus', 'Hal'])
  await typeResults(page, '312')
  await pairRound(page, 5, ['Fay-Ana', 'Hal-Ben', 'Gus-Cai', 'Dev'])
  await typeResults(page, '132')

  await button(page, 'Final standings').click()
  await expect(page.getByRole('rowheader')).toContainText(['Ana', 'Ben', 'Fay', 'Dev', 'Cai', 'Gus', 'Hal', 'Eva'])
  await expect(rowOf(page, 'Ben')).toContainText('3½')
  await expect(page.getByRole('heading', { name: 'Final standings' })).toBeVisible()
  await screenshots(page, 'final')
})

test('a postponed game, a renumbering and a restore', async ({ page, organiser }) => {
  const id = await clubEvent(organiser, 6)
  await page.goto(`/tournaments/${id}/settings#postponed-games`)
  await page.getByLabel('Allow postponed games').check()
  await button(page, 'Save').click()
  await expect(page.getByText('Settings saved.')).toBeVisible()
  await pairRound(page, 1, ['Ana-Dev', 'Eva-Ben', 'Cai-Fay'])
  await resultOf(page, 1).click()
  await menuItem(page, 'Postpone…').click()
  await agree(page, 'Save')
  await typeResults(page, '31')
  await openTab(page, 'Standings')
  await expect(page.getByRole('main')).toContainText(/not final/i)

  await openTab(page, 'Players')
  await button(page, 'Fay').click()
  await dialog(page).getByLabel('FIDE rating').fill('2500')
  await button(page, 'Save').click()
  await button(page, 'Renumber by rating…').click()
  await expect(dialog(page).getByRole('row', { name: /Fay/ })).toContainText('6 → 1')
  await screenshots(page, 'renumber')
  await agree(page, 'Renumber')
  await expect(page.getByRole('rowheader')).toHaveText(['Fay', 'Ana', 'Ben', 'Cai', 'Dev', 'Eva'])
  await organiser.send(id, { type: 'pair-round', round: 2 })

  await openTab(page, 'History')
  const log = page.getByRole('region', { name: 'Log' })
  const points = page.getByRole('region', { name: 'Restore points' })
  await button(page, 'Take a restore point').click()
  await dialog(page).getByRole('textbox').fill('Lunch')
  await agree(page, 'Save')
  await expect(points.getByRole('listitem').first()).toContainText('Lunch')
  await expectSound(page, 'history')
  await log.getByLabel('About').fill('FÁY')
  await page.keyboard.press('Enter')
  await log.getByLabel('Round').selectOption('Round 1')
  await expect(log.getByRole('listitem')).toHaveText([/Cai.*Fay.*Alex Arbiter/])

  await points.getByRole('listitem').filter({ hasText: 'Renumbered' }).getByRole('button').click()
  await expect(dialog(page).getByRole('listitem')).toHaveText([
    'Rounds that go, with their results: Round 2',
    'Pairing numbers go back',
  ])
  await screenshots(page, 'restore')
  await expect(button(page, 'Restore')).toBeDisabled()
  await dialog(page).getByRole('textbox').fill('restore')
  await button(page, 'Restore').click()
  await expect(page.getByRole('banner')).toContainText('1 of 5 rounds paired')
  const { rounds, players } = await organiser.read(id)
  expect(players.at(-1)).toMatchObject({ name: 'Fay', fideRating: 2500, pairingNumber: 6 })
  expect(rounds).toMatchObject([{ boards: [{ result: null, postponed: {} }, { result: '0-1' }, { result: '1-0' }] }])
})
