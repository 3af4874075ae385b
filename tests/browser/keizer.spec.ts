import type { Page } from '@playwright/test'
import { agree, dialog, menuItem, openRound, player } from './desk'
import { expectSound } from './screens'
import { expect, PHONE, screenshots, test } from './support'

const NAMES = ['Ana', 'Ben', 'Cai', 'Dev', 'Eva']

const press = (scope, name: string | RegExp) => scope.getByRole('button', { name, exact: true }).click()
const tick = (page: Page, name: string) => page.getByRole('checkbox', { name, exact: true })
const ladder = (page: Page) => page.getByRole('table', { name: 'Keizer table' })

async function pairNight(page: Page, round: number, seats: string[]) {
  await press(page, new RegExp(`^Pair round ${round}`))
  await press(page.getByRole('dialog'), 'Pair')
  await expect(page.locator('.seat-name')).toHaveText(seats)
}

test('three club nights with changing attendance and an expulsion', async ({ page, organiser, browser, baseURL }) => {
  const id = await organiser.create({ name: 'Club ladder', system: 'keizer', roundCount: 8 })
  const players = NAMES.map((name, index) => ({ name, fideRating: 2000 - 100 * index }))
  await organiser.send(id, { type: 'add-players', players })
  const results = (round: number, ...all) =>
    organiser.send(id, ...all.map((result, index) => ({ type: 'set-result', round, board: index + 1, result })))

  await page.setViewportSize(PHONE)
  await page.goto(`/tournaments/${id}/pairings/1`)
  await expect(page.getByText('5 of 5 here · one gets the bye')).toBeVisible()
  await pairNight(page, 1, ['Ben', 'Ana', 'Dev', 'Cai', 'Eva'])
  await results(1, '0-1', '1-0')

  await press(page, 'Pair round 2')
  await press(page, 'Untick everyone')
  for (const name of ['Ana', 'Ben', 'Dev', 'Eva']) await tick(page, name).check()
  await expect(page.getByLabel('Why Cai is absent')).toHaveValue('excused')
  await screenshots(page, 'keizer-here')
  await pairNight(page, 2, ['Ana', 'Dev', 'Eva', 'Ben', 'Cai'])
  await results(2, '1/2-1/2', '0-1')

  await page.getByRole('link', { name: 'Standings' }).first().click()
  await expect(ladder(page).locator('summary')).toHaveText(['12½', '11', '7', '3½', '2'])
  await ladder(page).getByText('12½').click()
  await expect(ladder(page).getByRole('listitem')).toHaveText([/Win · Ben8$/, /Draw · Dev½ × 94½$/])
  await screenshots(page, 'keizer-table')

  await organiser.send(id, { type: 'set-status', player: 'p2', status: 'expelled' })
  await expect(ladder(page).getByRole('rowheader')).toHaveText(['Ana', 'Dev', 'Eva', 'Cai'])
  await expect(ladder(page).getByText('Win · Ben')).toBeVisible()

  await page.goto(`/tournaments/${id}/pairings/3`)
  await tick(page, 'Dev').uncheck()
  await expect(tick(page, 'Ben')).toHaveCount(0)
  await page.getByLabel('Why Dev is absent').selectOption('Club duty')
  await page.getByRole('searchbox', { name: 'Find or add a player' }).fill('Fay')
  await press(page, 'Add Fay to the ladder')
  await expect(page.getByText('4 of 5 here')).toBeVisible()
  await pairNight(page, 3, ['Eva', 'Ana', 'Fay', 'Cai', 'Dev'])
  await results(3, '0-1', '1-0')

  await organiser.send(id, { type: 'publish-round', round: 3 })
  const spectator = await browser.newPage({ baseURL, javaScriptEnabled: false })
  await spectator.goto(`/t/${(await organiser.read(id)).slug}/standings`)
  await expect(ladder(spectator).getByRole('rowheader')).toHaveText(['Ana', 'Dev', 'Fay', 'Eva', 'Cai'])
  await ladder(spectator).getByTitle('the total of Dev').click()
  await expect(ladder(spectator).getByRole('listitem')).toHaveText([/Win · Cai/, /Draw · Ana/, /Club duty⅔ × 11/])
  await screenshots(spectator, 'keizer-public')
  await spectator.close()
})

test('the club’s own values are typed as its rules write them', async ({ page, organiser }) => {
  const id = await organiser.create({ system: 'keizer' })
  await page.goto(`/tournaments/${id}/settings`)
  await page.getByLabel('Value of first place').fill('60')
  await page.getByLabel('Club duty', { exact: true }).fill('0,7')
  await page.getByLabel('Bye', { exact: true }).fill('3/2')
  await press(page, 'Save')
  await expect(page.getByText('Type a share from 0 to 1')).toBeVisible()
  await screenshots(page, 'keizer-settings')
  await page.getByLabel('Bye', { exact: true }).fill('2/3')
  await press(page, 'Save')
  await expect
    .poll(async () => (await organiser.read(id)).settings.keizer)
    .toMatchObject({ topValue: 60, clubDuty: [7, 10], bye: [2, 3] })
})

test('a full-point bye pays in full and bars the next bye, and a newcomer changes no finished round', async ({
  page,
  organiser,
}) => {
  const id = await organiser.create({ name: 'Club ladder', system: 'keizer' })
  const players = NAMES.map((name, index) => ({ name, fideRating: 2000 - 100 * index }))
  await organiser.send(
    id,
    { type: 'add-players', players },
    { type: 'set-presence', round: 1, players: ['p5'], presence: 'zero' },
    { type: 'pair-round', round: 1 },
  )
  await openRound(page, id, 1)
  await player(page, 'Eva').click()
  await menuItem(page, 'Full-point bye').click()
  await expect(dialog(page)).toContainText('Eva can no longer get the pairing-allocated bye')
  await agree(page, 'Apply')
  await expect(dialog(page)).toBeHidden()
  const draws = [1, 2].map((board) => ({ board, result: '1/2-1/2' as const }))
  await organiser.send(id, { type: 'finish-hand-edit', round: 1 }, { type: 'set-results', round: 1, results: draws })

  await page.goto(`/tournaments/${id}/standings`)
  const totals = ladder(page).locator('summary')
  await expect(ladder(page).getByRole('rowheader').first()).toHaveText('Eva')
  await expect(totals.first()).toHaveText('10')
  const finished = await totals.allTextContents()
  await organiser.send(id, { type: 'add-players', players: [{ name: 'Fay' }] })
  await page.reload()
  await expect(totals).toHaveText(finished)

  await ladder(page).getByRole('link', { name: 'Eva' }).click()
  await expect(page.getByRole('definition').first()).toContainText('1 of 5')
  await expect(page.getByRole('list', { name: /total of Eva/ })).toHaveText(/Full-point bye10$/)
  await expectSound(page, 'keizer-card')

  // Eva has had fewer byes than Ana and Ben by round 4, and still does not get it.
  for (const round of [2, 3, 4]) {
    await organiser.send(
      id,
      { type: 'set-presence', round, players: ['p3', 'p4', 'p6'], presence: 'zero' },
      { type: 'pair-round', round },
      { type: 'set-result', round, board: 1, result: '1-0' },
    )
  }
  await openRound(page, id, 4)
  await expect(page.locator('tr[data-row]').first()).toContainText('Eva')
})
