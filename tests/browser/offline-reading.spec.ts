import { readFileSync } from 'node:fs'
import type { Locator, Page } from '@playwright/test'
import type { Organiser } from '../organiser'
import { agree, button, clubEvent, dialog, menuItem, openRound, playRound } from './desk'
import { expectInstalled, type Network, test } from './network'
import { expectSound, openTab } from './screens'
import { expect, screenshots } from './support'

async function openAndCut(page: Page, network: Network, id: string, round: number) {
  await openRound(page, id, round)
  await expect(page.getByRole('table')).toBeVisible()
  await expectInstalled(page)
  network.cut()
}

async function typeResults(page: Page, keys: string) {
  await button(page, /^Enter results/).click()
  await page.keyboard.type(keys)
}

async function savedBy(page: Page, control: Locator) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()])
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') }
}

async function served(organiser: Organiser, id: string, format: string) {
  const response = await organiser.request('GET', `/tournaments/${id}/export/${format}`)
  const name = /filename="(.*)"/.exec(response.headers.get('Content-Disposition'))[1]
  return { name, text: Buffer.from(await response.arrayBuffer()).toString() }
}

const resultsOf = async (organiser: Organiser, id: string) =>
  (await organiser.read(id)).rounds.at(-1).boards.map(({ result }) => result)

test('downloads hold the waiting results, and are the files that the server gives later', async ({
  page,
  organiser,
  network,
}) => {
  const id = await clubEvent(organiser)
  await organiser.send(id, { type: 'pair-round', round: 1 })
  await openAndCut(page, network, id, 1)
  await typeResults(page, '111')
  await openTab(page, 'Print & files')
  const item = (name: string, label: string) =>
    page.getByRole('listitem').filter({ hasText: name }).getByRole('button', { name: label, exact: true })
  const controls = {
    itdx: button(page, 'ITDX'),
    trf16: button(page, 'TRF16'),
    copy: button(page, 'TRF'),
    standings: item('Standings', 'CSV'),
    crosstable: item('Crosstable', 'CSV'),
  }
  const files = {}
  for (const [format, control] of Object.entries(controls)) files[format] = await savedBy(page, control)
  await button(page, 'PGN…').click()
  files['pgn?round=1&boardNumbers=true'] = await savedBy(page, dialog(page).getByRole('button', { name: 'Download' }))
  expect((await savedBy(page, item('Standings', 'Excel'))).name).toBe('winter-open-standings.xlsx')
  const backup = await savedBy(page, button(page, 'JSON'))
  await expect(page.getByText('Sending for rating needs the server.')).toBeVisible()
  await expect(button(page, 'Check and send…')).toBeHidden()
  await screenshots(page, 'offline-files')
  expect(await resultsOf(organiser, id)).toEqual([null, null, null])

  network.restore()
  await expect(button(page, 'Check and send…')).toBeEnabled({ timeout: 20_000 })
  await expect.poll(() => resultsOf(organiser, id)).toEqual(['1-0', '1-0', '1-0'])
  for (const [format, file] of Object.entries(files)) expect(file).toEqual(await served(organiser, id, format))
  const stored = await served(organiser, id, 'backup')
  expect(backup.name).toBe(stored.name)
  expect(JSON.parse(backup.text).tournament).toEqual(JSON.parse(stored.text).tournament)
})

test('a round that only this computer has is printed, shown in the hall and explained', async ({
  page,
  context,
  organiser,
  network,
}) => {
  const id = await clubEvent(organiser)
  await playRound(organiser, id, 1)
  await organiser.send(id, { type: 'publish-round', round: 1 })
  await openAndCut(page, network, id, 1)
  const wall = await context.newPage()
  await wall.goto(`/tournaments/${id}/hall`)
  await openRound(page, id, 2)
  await button(page, /^Pair round 2/).click()
  await agree(page, 'Pair')
  await expect(page.getByRole('table')).toBeVisible()
  await expect(wall.getByRole('heading', { level: 2 })).toContainText(/round 1/i)
  await button(page, /^Publish/).click()
  await agree(page, 'Publish')
  await expect(wall.getByRole('heading', { level: 2 })).toContainText('Round 2')
  await expect(wall.getByRole('alert')).toContainText('Changes made on other devices are missing here.')
  await screenshots(wall, 'offline-hall')

  await wall.goto(`/tournaments/${id}/print/pairings`)
  await expect(wall.locator('.paper')).toContainText(/round 2/i)
  await expect(wall.getByRole('img', { name: /QR code/ })).toBeVisible()
  await wall.goto(`/tournaments/${id}/poster`)
  await expect(wall.getByRole('img', { name: /QR code/ })).toBeVisible()
  await wall.close()

  await page.getByRole('link', { name: 'Why these pairings?' }).click()
  const question = page.locator('.question').filter({ hasText: /get the bye, and not another/ })
  await question.getByText(/^Why does/).click()
  await expect(question).toContainText('The engine’s choice is best')
  const answer = await question.innerText()
  expect((await organiser.read(id)).rounds).toHaveLength(1)

  network.restore()
  const kept = async () => (await organiser.get(`/tournaments/${id}/answers?round=2`)).answers
  await expect.poll(kept, { timeout: 20_000 }).toHaveLength(1)
  await page.reload()
  await question.getByText(/^Why does/).click()
  await expect(question).toHaveText(answer, { useInnerText: true })
})

test('the preview follows waiting results, and is announced once the server is back', async ({
  page,
  organiser,
  network,
}) => {
  const id = await clubEvent(organiser, 24)
  await playRound(organiser, id, 1)
  const results = Array.from({ length: 9 }, (_, index) => ({ board: index + 1, result: '1-0' as const }))
  await organiser.send(id, { type: 'pair-round', round: 2 }, { type: 'set-results', round: 2, results })
  await organiser.send(id, { type: 'publish-round', round: 2 })
  await openAndCut(page, network, id, 2)
  await typeResults(page, '1')
  await button(page, 'Preview round 3').click()
  await expect(page.getByText('2 open games, 9 combinations')).toBeVisible()
  const rows = page.locator('tr[data-kind]')
  await expect(rows.first()).toBeVisible()
  const boards = await rows.allInnerTexts()
  await expect(button(page, 'Announce fixed boards')).toBeDisabled()
  await expect(page.getByText('Announcing boards needs the server.')).toBeVisible()
  await screenshots(page, 'offline-preview')
  await rows.last().getByRole('button').first().click()
  await expect(dialog(page).getByRole('row').nth(1)).toContainText(/White|Black/)
  await page.keyboard.press('Escape')
  await page.getByRole('link', { name: 'Print', exact: true }).click()
  await expect(page.locator('.paper tbody tr').first()).toBeVisible()
  await expect(button(page, 'Print')).toBeEnabled()
  await screenshots(page, 'offline-preview-print')
  await page.getByRole('link', { name: 'Back' }).click()

  network.restore()
  await button(page, 'Announce fixed boards').click({ timeout: 20_000 })
  await expect(page.getByText(/boards? of round 3 announced/)).toBeVisible()
  await organiser.send(id, { type: 'withdraw-announcement', round: 3 })
  await page.reload()
  await expect(rows).toHaveText(boards, { useInnerText: true })
})

test('what needs the server says so, and comes back with the waiting changes in it', async ({
  page,
  organiser,
  network,
}) => {
  const id = await clubEvent(organiser)
  await organiser.send(id, { type: 'pair-round', round: 1 })
  await openAndCut(page, network, id, 1)
  await typeResults(page, '1')
  await openTab(page, 'Share')
  await expect(page.getByText('Phone entry needs the server.')).toBeVisible()
  await expect(page.getByText('Managing the staff needs the server.')).toBeVisible()
  await expectSound(page, 'offline-share')
  await openTab(page, 'History')
  await expect(page.getByText('The history needs the server.')).toBeVisible()
  await expect(button(page, 'Take a restore point')).toBeHidden()
  await screenshots(page, 'offline-history')

  network.restore()
  await expect(page.getByRole('region', { name: 'Log' })).toContainText('1-0', { timeout: 20_000 })
  await button(page, 'Take a restore point').click()
  await dialog(page).getByRole('textbox').fill('Lunch')
  await agree(page, 'Save')
  await expect(page.getByRole('region', { name: 'Restore points' })).toContainText('Lunch')
})

test('a question is answered on a line that hangs', async ({ page, organiser, network }) => {
  const id = await clubEvent(organiser)
  await organiser.send(id, { type: 'pair-round', round: 1 })
  await page.goto(`/tournaments/${id}/pairings/1/explanation`)
  await expectInstalled(page)
  const question = page.getByText('Why does Gus get the bye, and not another?')
  await expect(question).toBeVisible()
  network.hang()
  await question.click()
  await expect(page.getByText('none of the 6 other candidates does better.')).toBeVisible()
})

test('archiving does not overtake a waiting result', async ({ page, organiser }) => {
  const id = await clubEvent(organiser)
  await organiser.send(id, { type: 'pair-round', round: 1 })
  await page.route('**/sync', (route) => route.abort())
  await openRound(page, id, 1)
  await typeResults(page, '1')
  await page.getByRole('link', { name: 'Roundcall' }).click()
  await button(page, /^Actions for/).click()
  await menuItem(page, 'Archive').click()
  await expect(page.getByText('must reach the server first')).toBeVisible()
  expect((await organiser.read(id)).status).toBe('active')
})
