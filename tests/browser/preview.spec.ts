import type { Page } from '@playwright/test'
import type { Organiser } from '../organiser'
import { agree, button, dialog, openRound } from './desk'
import { expectSound, openTab, playerMenu } from './screens'
import { expect, screenshots, test } from './support'

const SURNAMES = 'Adler Baxşıyev Claes Dekker Eriksen Fontaine Greco Horvat Ibarra Jansen'.split(' ')
const mixed = (board: number) => ['1-0', '0-1', '1/2-1/2', '1-0'][board % 4]

/** Forty players in their third round, which is published. These boards are still playing. */
async function stillPlaying(organiser: Organiser, open: number[]) {
  const id = await organiser.create({ roundCount: 7 })
  const players = ['Ada', 'Bram', 'Cleo', 'Davud']
    .flatMap((given) => SURNAMES.map((surname) => `${surname}, ${given}`))
    .map((name, index) => ({ name, fideRating: 2400 - 10 * index }))
  await organiser.send(
    id,
    { type: 'add-players', players },
    { type: 'update-settings', changes: { initialColour: 'white' } },
  )
  for (const round of [1, 2, 3]) {
    const boards = Array.from({ length: 20 }, (_, index) => index + 1).filter(
      (board) => round < 3 || !open.includes(board),
    )
    const results = boards.map((board) => ({ board, result: mixed(board) }))
    await organiser.send(id, { type: 'pair-round', round }, { type: 'set-results', round, results })
  }
  await organiser.send(id, { type: 'publish-round', round: 3 })
  return id
}

const resultOn = (board: number, result: string | null) => ({ type: 'set-result', round: 3, board, result })
const rows = (page: Page, kind: string) => page.locator(`tr[data-kind="${kind}"]`)

test('preview, print, announce, break a board by a withdrawal, pair, and see the warning', async ({
  page,
  organiser,
}) => {
  const id = await stillPlaying(organiser, [12, 15, 17, 18, 19, 20])
  await page.addInitScript(() => {
    window.print = () => document.body.setAttribute('data-printed', '')
  })
  await openRound(page, id, 3)
  await button(page, 'Preview round 4').click()
  await expect(page.getByText('6 open games, 729 combinations')).toBeVisible()
  await expect(rows(page, 'fixed').first()).toBeVisible({ timeout: 60_000 })
  await expectSound(page, 'preview')
  const atFirst = await rows(page, 'fixed').count()

  await organiser.send(id, resultOn(12, '1-0'), resultOn(15, '0-1'), resultOn(17, '1/2-1/2'))
  await expect(page.getByText('3 open games, 27 combinations')).toBeVisible()
  const count = await rows(page, 'fixed').count()
  expect(count).toBeGreaterThan(atFirst)

  await rows(page, 'open').last().getByRole('button').first().click()
  await expect(dialog(page).getByRole('row').nth(2)).toContainText(/White|Black/)
  await expectSound(page, 'preview-cases', 'dark')
  for (const game of await dialog(page).getByRole('combobox').all()) await game.selectOption('0-1')
  await expect(dialog(page).locator('tbody tr')).toHaveCount(1)
  await page.keyboard.press('Escape')
  await button(page, 'By name').click()
  await expect(page.locator('tr[data-kind]')).toHaveCount(40)
  await screenshots(page, 'preview-names')

  await page.getByRole('link', { name: 'Print', exact: true }).click()
  await expect(page.locator('.paper tbody tr')).toHaveCount(count)
  await screenshots(page, 'preview-print')
  const tick = page.getByLabel('Announce the fixed boards when printing')
  await expect(tick).toBeChecked()
  await tick.uncheck()
  await button(page, 'Print').click()
  await expect(page.locator('body[data-printed]')).toBeVisible()
  expect((await organiser.read(id)).announcements).toEqual([])
  await page.evaluate(() => document.body.removeAttribute('data-printed'))
  await page.getByLabel('Document').selectOption('names')
  await expect(page.locator('.paper tbody tr')).toHaveCount(40)
  await screenshots(page, 'preview-print-names')
  await tick.check()
  await button(page, 'Print').click()
  await expect(page.locator('body[data-printed]')).toBeVisible()
  const { announcements, players } = await organiser.read(id)
  expect(announcements[0].boards).toHaveLength(count)

  await page.getByRole('link', { name: 'Back' }).click()
  await openTab(page, 'Pairings')
  await expect(page.getByText(`${count} boards of round 4 announced`)).toBeVisible()
  await screenshots(page, 'preview-announced')

  const [first] = announcements[0].boards
  const [white, black] = [first.white, first.black].map((player) => players.find((each) => each.id === player).name)
  await openTab(page, 'Players')
  await playerMenu(page, white, 'Withdraw')
  await expect(page.getByText('the players to be paired have changed')).toBeVisible()
  await screenshots(page, 'preview-doubt')
  await button(page, 'Check again').click()
  await expect(page.getByText(`Board ${first.number}: ${white} – ${black}`)).toBeVisible()
  await expect(button(page, 'Check again')).toBeHidden()
  await screenshots(page, 'preview-uncertain')

  await organiser.send(id, ...[18, 19, 20].map((board) => resultOn(board, '1-0')))
  await openRound(page, id, 4)
  await button(page, /^Pair round 4/).click()
  await agree(page, 'Pair')
  await expect(page.getByRole('alert')).toContainText(`of ${count} announced boards differ`)
  const difference = page.getByRole('row').filter({ hasText: `${first.number}. ${white} – ${black}` })
  await expect(difference).toContainText(`${white} has no board`)
  await expect(difference.getByRole('cell').nth(1)).toContainText(black)
  await expectSound(page, 'preview-broken')
})

test('announced boards reach the phones, outlast a forfeit once checked, and hold', async ({
  page,
  context,
  organiser,
}) => {
  const id = await stillPlaying(organiser, [19, 20])
  await page.goto(`/tournaments/${id}/pairings/4/preview/print`)
  await expect(page.locator('.paper')).toBeVisible()
  // The browser's own print command announces too.
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')))
  await page.getByRole('link', { name: 'Back' }).click()
  await button(page, 'Withdraw announcement').click()
  await agree(page, 'Withdraw announcement')
  await button(page, 'Announce fixed boards').click()
  await button(page, 'Show on players’ phones').click()
  await expect(page.getByText('Published as provisional.')).toBeVisible()

  const { slug, announcements } = await organiser.read(id)
  const [{ boards }] = announcements
  const phone = await context.newPage()
  await phone.goto(`/t/${slug}/players/${boards[0].black}`)
  const card = phone.locator('.notice', { hasText: 'Provisional' }).getByText('Round 4, board 1, Black against')
  await expect(card).toBeVisible()
  await screenshots(phone, 'provisional-player')

  await organiser.send(id, resultOn(19, '1-0 FF'))
  await expect(
    page.getByText('Board 19 ended in a forfeit (1-0 FF). That was not among the combinations'),
  ).toBeVisible()
  await expect(card).toBeHidden()
  await screenshots(page, 'preview-forfeit')
  await button(page, 'Check again').click()
  await expect(page.getByText('Every announced board is still fixed')).toBeVisible()
  await expect(card).toBeVisible()

  await phone.goto(`/t/${slug}`)
  await screenshots(phone, 'provisional-home')
  await phone.getByRole('link', { name: `Round 4: ${boards.length} boards are already known` }).click()
  await expect(phone.locator('tbody tr')).toHaveCount(boards.length)
  await expectSound(phone, 'provisional-round')

  await organiser.send(id, resultOn(20, '0-1'), { type: 'pair-round', round: 4 })
  await expect(page.getByText(`All ${boards.length} announced boards held.`)).toBeVisible()
})
