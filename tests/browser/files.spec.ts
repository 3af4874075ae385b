import { readFileSync } from 'node:fs'
import type { Locator, Page } from '@playwright/test'
import { writeXlsx } from 'hucre/xlsx'
import { excelCells } from './outputs'
import { expect, screenshots, test } from './support'

const pick = (input: Locator, name: string, buffer: Buffer) =>
  input.setInputFiles({ name, mimeType: 'application/octet-stream', buffer })

const workbook = async (sheets: Record<string, unknown[][]>) =>
  Buffer.from(await writeXlsx({ sheets: Object.entries(sheets).map(([name, rows]) => ({ name, rows })) }))

async function downloadedBy(page: Page, control: Locator) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()])
  return readFileSync(await download.path())
}

const RUNNING_EVENT = [
  '012 Spring Open',
  'XXR 3',
  '001    1 m    Morgan, Mícheál                   2000 IRL                         1.0    1     3 w 1',
  '001    2 w    Visser, Anna                      1900 NED                         1.0    2     4 b =',
  '001    3 m    Okafor, Ben                       1800 NGR                         0.0    3     1 b 0',
  '001    4 w    Horvat, Eva                       1700 CRO                         0.5    4     2 w =',
  '001    5 m    Berg, Dan                         1600 SWE                         0.0    5  0000 - Z',
].join('\r\n')

test('an import shows what it read and doubts before it saves', async ({ page, organiser }) => {
  await page.goto('/import')
  const input = page.getByLabel('TRF file or Roundcall backup')
  await pick(input, 'broken.trf', Buffer.from(RUNNING_EVENT.replace('1 b 0', '1 b 1')))
  await expect(page.getByRole('alert')).toContainText('Lines 3 and 5, round 1: the two results contradict each other.')

  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const dragged = new DataTransfer()
      dragged.items.add(new File([new Uint8Array(bytes)], 'spring.trf'))
      return dragged
    },
    [...Buffer.from(RUNNING_EVENT, 'latin1')],
  )
  await page.getByRole('heading', { name: 'Import a tournament' }).dispatchEvent('drop', { dataTransfer })
  await expect(page.getByText('Line 4: the file gives Visser, Anna 1, but the results add up to ½.')).toBeVisible()
  await expect(page.getByRole('cell', { name: 'Morgan, Mícheál' })).toBeVisible()
  await screenshots(page, 'import')
  expect((await organiser.get('/tournaments')).tournaments).toEqual([])

  await page.getByLabel('System').selectOption({ label: 'Round robin' })
  await expect(page.getByText('1 of 5 paired')).toBeVisible()
  await page.getByLabel('System').selectOption({ label: 'Keizer' })
  await page.getByLabel('Rounds planned').fill('4')
  await expect(page.getByText('1 of 4 paired')).toBeVisible()
  await page.getByLabel('Withdraw the 1 player who missed round 1').check()
  await page.getByRole('button', { name: 'Import tournament' }).click()
  await page.waitForURL('**/tournaments/**')
  const saved = await organiser.read(page.url().split('/')[4])
  expect(saved.settings).toMatchObject({ system: 'keizer', roundCount: 4 })
  expect(saved.players.map(({ status }) => status)).toEqual(['active', 'active', 'active', 'active', 'withdrawn'])
  expect(saved.players[0].name).toBe('Morgan, Mícheál')
})

test('players come from a paste or a workbook, and go out again as text', async ({ page, organiser }) => {
  const id = await organiser.create()
  await page.goto(`/tournaments/${id}/players`)
  await page.getByRole('button', { name: 'Paste or import a list' }).click()
  const pasted =
    'Entries\n\nName\tElo\tTown\tBorn\nVisser, Anna\t1850\tUtrecht\t01/02/2010\n=1+1\tstrong\t\t\nAnna Visser\t\t\t'
  await page.getByLabel('Paste from a spreadsheet').fill(pasted)
  await expect(page.getByText('Same as row 4')).toBeVisible()
  await expect(page.getByText('FIDE rating: not understood')).toBeVisible()
  await expect(page.getByRole('columnheader', { name: 'Town' })).toContainText('Not used')
  await screenshots(page, 'paste')
  await page.getByLabel('Town').selectOption('club')
  await page.getByLabel('Order of day and month').selectOption('dmy')
  await page.getByRole('button', { name: 'Add 2 players' }).click()
  await expect(page.getByRole('dialog')).toBeHidden()

  const rows = [
    ['Surname', 'First name', 'Rating', 'Date of birth'],
    ['Visser', 'Anna', 1875, 2010],
    ['Əliyev', 'Tural', 1620, new Date('2012-03-04')],
  ]
  await page.getByRole('button', { name: 'Paste or import a list' }).click()
  await pick(
    page.getByLabel('Excel or CSV file'),
    'entries.xlsx',
    await workbook({ Cover: [['Winter Open']], Entries: rows }),
  )
  await expect(page.getByText('Only “Cover” is read')).toBeVisible()
  await expect(page.getByRole('checkbox', { name: 'Winter Open' })).not.toBeChecked()
  await page.getByLabel('Sheet', { exact: true }).selectOption('Entries')
  await expect(page.getByText('Already entered')).toBeVisible()
  await expect(page.getByLabel('FIDE rating: 1850 → 1875')).toBeChecked()
  await page.getByRole('button', { name: 'Add 1 and update 1' }).click()
  await expect(page.getByRole('dialog')).toBeHidden()
  expect((await organiser.read(id)).players).toMatchObject([
    { name: 'Visser, Anna', fideRating: 1875, club: 'Utrecht', birthDate: '2010-02-01' },
    { name: '=1+1', fideRating: null },
    { name: 'Əliyev, Tural', fideRating: 1620, birthDate: '2012-03-04' },
  ])

  await page.getByRole('link', { name: 'Print & files' }).click()
  const data = await excelCells(page, 'To edit and import again')
  expect(data.map((row) => row[data[0].indexOf('Name')])).toEqual(['Name', 'Visser, Anna', 'Əliyev, Tural', '=1+1'])

  await page.goBack()
  await page.getByRole('button', { name: 'Paste or import a list' }).click()
  await page.getByLabel('Paste from a spreadsheet').fill('Cy Lee')
  await expect(page.getByRole('button', { name: 'Add 1 player' })).toBeEnabled()
  await organiser.send(id, { type: 'add-players', players: [{ name: 'Lee, Cy' }] })
  await expect(page.getByText('Already entered')).toBeVisible()
})

test('results come from a workbook, are sent for rating, and a later change shows', async ({ page, organiser }) => {
  const id = await organiser.createSample()
  await organiser.send(id, { type: 'pair-round', round: 1 })
  await page.goto(`/tournaments/${id}/pairings/1`)
  const more = page.getByRole('button', { name: 'More', exact: true })
  await more.click()
  const pgn = await downloadedBy(page, page.getByRole('menuitem', { name: 'This round' }))
  expect(pgn.toString()).toContain('[Round "1.7"]')

  await more.click()
  await page.getByRole('menuitem', { name: 'Import results' }).click()
  await page.getByLabel('Paste or type').fill('1,1-0\n8,0-1')
  await expect(page.getByRole('alert')).toContainText('Line 2: round 1 has no game on board 8.')
  const results = [new Date('2000-01-01'), 0.5, '½-½', '0-1', '+/-', '1-0', '1-0'].map((result, at) => [at + 1, result])
  const sheets = { Spelers: [['Naam']], 'Ronde 1': [['Bord', 'Uitslag'], ...results] }
  await pick(page.getByLabel('Excel or CSV file'), 'results.xlsx', await workbook(sheets))
  await screenshots(page, 'results')
  await page.getByRole('button', { name: 'Save 7 results' }).click()
  await expect(page.getByRole('dialog')).toBeHidden()

  await page.getByRole('link', { name: 'Print & files' }).click()
  await page.getByRole('button', { name: 'Check and send' }).click()
  await expect(page.getByText('The chief arbiter is missing')).toBeVisible()
  await page.getByLabel('Date of round 1').fill('2026-03-07')
  const ids = page.getByLabel('FIDE ID of')
  await expect(ids).toHaveCount(12)
  await ids.first().fill('new')
  await ids.nth(1).fill('0200001')
  await page.keyboard.press('Enter')
  await expect(ids.nth(2)).toBeFocused()
  await expect(page.getByText('11 players need a FIDE ID')).toBeVisible()
  await expect(ids.first()).toHaveAccessibleDescription('A FIDE ID is a number of at most 11 digits.')
  await expect(ids.first()).toHaveValue('new')
  await ids.first().fill('200002')
  await screenshots(page, 'send')
  await page.getByRole('button', { name: 'Download and mark 7 games as sent' }).click()
  await page.getByLabel('The check of the report found').check()
  const sent = await downloadedBy(page, page.getByRole('button', { name: 'Go ahead' }))
  expect(sent.toString()).toBe((await organiser.read(id)).reporting.receipts[0].file)
  for (const typed of ['042 2026/03/07', ' 200001 ', ' 200002 ']) expect(sent.toString()).toContain(typed)

  await organiser.send(id, { type: 'set-result', round: 1, board: 1, result: '0-1' })
  await expect(page.getByText('sent as 1-0, now 0-1')).toBeVisible()
  await expect(page.getByRole('button', { name: 'Check and send' })).toBeDisabled()
  await screenshots(page, 'files')

  await organiser.send(id, { type: 'pair-round', round: 2 })
  await expect(page.getByText('Round 2 waits')).toBeVisible()
  await page.getByRole('button', { name: 'TRF16' }).click()
  await expect(page.getByRole('dialog')).toContainText('7 games of round 2 have no result.')
  await screenshots(page, 'losses')
  const lossy = await downloadedBy(page, page.getByRole('button', { name: 'Download anyway' }))
  const served = await organiser.request('GET', `/tournaments/${id}/export/trf16`)
  expect(lossy.toString()).toBe(await served.text())
  expect(served.headers.get('Roundcall-Losses')).toMatch(/^open-games\b/)
})
