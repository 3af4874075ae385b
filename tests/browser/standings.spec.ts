import { readFileSync } from 'node:fs'
import { expect, screenshots, test } from './support'

const fixture = (name) => readFileSync(`tests/fixtures/tie-breaks/${name}.trf`, 'utf8')
const texts = (cells) => cells.allTextContents()

test('standings follow the results, open into their working and lead to the card', async ({ page, organiser }) => {
  const id = await organiser.createSample()
  await page.goto(`/tournaments/${id}/standings`)
  await expect(page.getByText('No results yet')).toBeVisible()

  const category = {
    name: 'Under 1800',
    minRating: null,
    maxRating: 1799,
    minAge: null,
    maxAge: null,
    womenOnly: false,
  }
  await organiser.send(id, { type: 'save-category', category })
  await organiser.send(id, { type: 'update-settings', changes: { initialColour: 'white' } })
  for (const round of [1, 2, 3, 4, 5]) {
    await organiser.send(id, { type: 'pair-round', round })
    const { boards } = (await organiser.read(id)).rounds[round - 1]
    const outcomes = ['1-0', '1/2-1/2', '0-1', '1-0', '0-1', '1-0', '1-0 FF']
    const finished = boards.filter(({ number }) => round < 5 || number > 1)
    const results = finished.map(({ number }) => ({ board: number, result: outcomes[(number + round) % 7] }))
    await organiser.send(id, { type: 'set-results', round, results })
  }
  const table = page.getByRole('table', { name: 'Standings' })
  await expect(page.getByText('Not final')).toBeVisible()
  await expect(table.getByTitle('A game is still open')).toHaveCount(2)
  await screenshots(page, 'standings-open')
  await organiser.send(id, { type: 'set-result', round: 5, board: 1, result: '1-0' })
  await expect(page.getByRole('heading', { name: 'Final standings' })).toBeVisible()
  await expect(page.getByText('Not final')).toBeHidden()

  const row = table.getByRole('row').filter({ hasText: 'Ahead on Buchholz Cut 1' }).first()
  const [name, value] = await texts(row.getByRole('link'))
  await row.getByRole('link').nth(1).press('Enter')
  const working = page.getByRole('dialog', { name: `${name}: Buchholz Cut 1` })
  await expect(working.getByText('Cut:')).toHaveCount(1)
  const kept = await texts(working.locator('tbody tr:not(:has(s)) td:last-child'))
  expect(kept.reduce((sum, part) => sum + Number(part), 0)).toBe(Number(value))
  await screenshots(page, 'standings-working')

  await working.getByRole('link', { name: 'Open the card' }).click()
  await expect(page.getByRole('table', { name: 'Games' }).getByRole('row')).toHaveCount(6)
  await expect(page.getByRole('img', { name: /after round 5/ })).toBeVisible()
  await expect(page.getByText(/Ahead of .* on Buchholz Cut 1/)).toBeVisible()
  await screenshots(page, 'standings-card')

  await page.getByRole('link', { name: 'Back to the standings' }).click()
  await page.getByLabel('Round shown').selectOption({ label: 'After round 1' })
  await page.getByLabel('Category').selectOption({ label: 'Under 1800' })
  await page.reload()
  await expect(table.getByRole('row').nth(1).getByRole('cell').nth(2)).toHaveText('1')
  const ratings = await texts(table.locator('tbody td:nth-child(3)'))
  expect(Math.max(...ratings.map(Number))).toBeLessThan(1800)

  await page.getByLabel('Round shown').selectOption({ index: 0 })
  await page.getByLabel('Category').selectOption({ label: 'All players' })
  await page.getByRole('button', { name: 'Crosstable' }).click()
  const rows = page.getByRole('table', { name: 'Crosstable' }).locator('tbody tr')
  await expect(rows).toHaveCount(15)
  const opponent = Number.parseInt(await rows.first().getByRole('cell').nth(5).textContent(), 10)
  await expect(
    rows
      .nth(opponent - 1)
      .getByRole('cell')
      .nth(5),
  ).toHaveText(/^1[wb]/)
  await screenshots(page, 'standings-crosstable')
})

test('a round robin has a grid, and its tie-breaks are picked and ordered in the settings', async ({
  page,
  organiser,
}) => {
  const id = await organiser.import(fixture('robin-03-forfeits'))
  await page.goto(`/tournaments/${id}/standings?view=crosstable`)
  const rows = page.getByRole('table', { name: 'Crosstable' }).locator('tbody tr')
  await expect(rows.nth(2).getByRole('cell').nth(3)).toBeEmpty()
  await screenshots(page, 'standings-grid')

  await page.goto(`/tournaments/${id}/settings#tie-breaks`)
  await page.getByLabel('Start from a usual list').selectOption({ label: 'Wins first' })
  await page.getByRole('button', { name: 'Remove Wins with Black' }).click()
  await page.getByRole('button', { name: 'Add a tie-break' }).click()
  await expect(page.getByRole('dialog').getByRole('button', { name: /^Buchholz/ })).toHaveCount(0)
  await screenshots(page, 'tie-break-offers')
  await page.getByRole('button', { name: /^Koya/ }).click()
  await page.getByRole('button', { name: 'Move Koya up' }).press('Enter')
  await page.keyboard.press('Enter')
  await page.getByRole('button', { name: 'Options of Sonneborn-Berger' }).click()
  await page.getByLabel('Leave out').selectOption({ label: 'The least significant' })
  await screenshots(page, 'tie-break-picker')
  await page.locator('#tie-breaks').getByRole('button', { name: 'Save' }).click()
  await expect.poll(async () => (await organiser.read(id)).settings.tieBreaks).toEqual(['WIN', 'KS', 'DE', 'SB/C1'])
})

test('a spectator without JavaScript opens a value, and reads that a forfeit gives no colour', async ({
  browser,
  organiser,
  server,
}) => {
  const id = await organiser.import(fixture('swiss-14-mixed'))
  const { rounds } = await organiser.read(id)
  await organiser.send(id, { type: 'publish-round', round: rounds.length, level: 'standings' })
  const { slug } = await organiser.read(id)
  const { white } = rounds.flatMap((round) => round.boards).find((board) => board.result.endsWith('FF'))

  const page = await browser.newPage({ javaScriptEnabled: false })
  await page.goto(`${server.origin}/t/${slug}/standings`)
  await screenshots(page, 'standings-spectator')
  const link = page.locator(`tr[data-player=${white}]`).getByRole('link').nth(1)
  const value = await link.textContent()
  await link.click()
  await expect(
    page
      .locator(':target')
      .getByRole('row', { name: /^Total/ })
      .getByRole('cell'),
  ).toHaveText(value)
  await expect(page.locator(':target')).toContainText('Unplayed: counts as own score')
  await expect(page.getByRole('table', { name: 'Games' })).toContainText('Does not count for colour')
  await screenshots(page, 'standings-spectator-card')
  await page.close()
})

test('a team event has its working, a crosstable and results by board', async ({ page, organiser }) => {
  const id = await organiser.import(fixture('team-04-swiss-byes'))
  await page.goto(`/tournaments/${id}/standings`)
  await page
    .getByRole('row', { name: /Team 01/ })
    .getByRole('link', { name: '70', exact: true })
    .click()
  await expect(page.getByRole('dialog').getByRole('row', { name: /^Total/ })).toContainText('70')
  await page.keyboard.press('Escape')
  await page.getByRole('button', { name: 'Crosstable' }).click()
  await expect(page.getByText('The cells have game points.')).toBeVisible()
  await screenshots(page, 'team-crosstable')
  await page.getByRole('button', { name: 'By board' }).click()
  await expect(page.getByRole('table', { name: /^Board / })).toHaveCount(6)
  await screenshots(page, 'team-boards')
})

test('a tie-break’s description has its modifiers', async ({ page, organiser }) => {
  await page.goto(`/tournaments/${await organiser.create()}/settings`)
  const described = page.getByRole('listitem').filter({ hasText: 'The weakest opponent is left out.' })
  await expect(described).toHaveText([/^Buchholz Cut 1/])
})
