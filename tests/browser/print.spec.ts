import { readFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { pageCount } from './outputs'
import { expect, screenshots, test } from './support'

const choose = (page: Page, document: string) => page.getByLabel('Document').selectOption(document)

test('cards and forms fill the same pages on A4 and Letter', async ({ page, organiser }) => {
  const id = await organiser.create()
  const players = Array.from({ length: 21 }, (_, at) => ({ name: `Player ${at + 1}`, fideRating: 2000 - at }))
  await organiser.send(
    id,
    { type: 'add-players', players },
    { type: 'set-absence', player: 'p1', rounds: [1], kind: 'half' },
    { type: 'pair-round', round: 1 },
    { type: 'publish-round', round: 1, level: 'pairings' },
  )
  await page.goto(`/tournaments/${id}/files`)
  const picker = page.getByLabel('Add a logo')
  await picker.setInputFiles('README.md')
  await expect(page.getByText('README.md cannot be read as a picture.')).toBeVisible()
  await picker.setInputFiles({ name: 'logo.png', mimeType: 'image/png', buffer: await page.screenshot() })
  await expect(page.getByRole('button', { name: 'Remove the logo' })).toBeVisible()
  await screenshots(page, 'logo')

  await page.goto(`/tournaments/${id}/print/pairings`)
  await expect(page.getByRole('img', { name: 'Logo' })).toHaveJSProperty('naturalHeight', 150)
  await expect(page.getByRole('img', { name: /QR code/ })).toBeVisible()
  await expect(page.getByText('Half-point bye')).toBeHidden()
  await page.getByLabel('With absentees').check()
  await expect(page.getByRole('row', { name: /Player 1 .*Half-point bye/ })).toBeVisible()
  await screenshots(page, 'print')

  await choose(page, 'players')
  await page.getByLabel('Order of the players').selectOption('name')
  await expect(page.locator('.paper tbody tr').nth(1)).toContainText('Player 10')

  const pages = { pairings: 1, 'result-cards': 2, 'name-cards': 11, 'score-sheets': 20 }
  for (const [document, count] of Object.entries(pages)) {
    await choose(page, document)
    await page.waitForURL(`**/print/${document}*`)
    expect([document, await pageCount(page, 'A4'), await pageCount(page, 'Letter')]).toEqual([document, count, count])
  }

  await choose(page, 'result-cards')
  await page.getByLabel('Order of the cards').selectOption('stack')
  await expect(page.locator('.result-cards').first().getByRole('heading')).toHaveText([
    / 1$/,
    / 3$/,
    / 5$/,
    / 7$/,
    / 9$/,
  ])
  await page.getByLabel('Order of the cards').selectOption('test')
  await expect(page.locator('.result-card')).toHaveCount(3)
})

test('a team event has match sheets, rosters and board prizes', async ({ page, organiser }) => {
  const id = await organiser.import(readFileSync('tests/fixtures/tie-breaks/team-05-robin.trf'))
  await page.goto(`/tournaments/${id}/print/match-sheets?round=1`)
  await expect(page.locator('.match-sheet')).toHaveCount(4)
  await expect(page.locator('.match-sheet').first().getByRole('columnheader')).toHaveText([
    'Board',
    'Team 01',
    'Result',
    'Team 08',
  ])
  await expect(page.getByRole('row', { name: /^Total/ }).first()).toContainText('½-3½')
  await choose(page, 'rosters')
  await expect(page.locator('.paper-group')).toHaveCount(8)
  await choose(page, 'board-prizes')
  await expect(page.locator('.paper-group')).toHaveText(['Board 1', 'Board 2', 'Board 3', 'Board 4'])
})
