import { MID_ROUND, swissManagerFile } from '../core/formats/swiss-manager-file'
import { button } from './desk'
import { openTab, pairAtDesk, playerMenu, rowOf, typeResults } from './screens'
import { expect, screenshots, test } from './support'

test('a Swiss-Manager event is imported in mid-round and played to the end', async ({ page, organiser }) => {
  await page.goto('/import')
  const file = {
    name: 'harbour.TUNX',
    mimeType: 'application/octet-stream',
    buffer: Buffer.from(swissManagerFile(MID_ROUND)),
  }
  await page.getByLabel('TRF file or Roundcall backup').setInputFiles(file)
  await expect(page.getByText('Round 2 has 2 games without a result.')).toBeVisible()
  await screenshots(page, 'swiss-manager')
  await button(page, 'Import tournament').click()
  await page.waitForURL('**/tournaments/**')

  await openTab(page, 'Players')
  await expect(rowOf(page, 'Hale')).toContainText(/U14.*From round 2/)
  await playerMenu(page, 'Hale, Kim', 'Edit')
  await expect(page.getByLabel('K factor')).toHaveValue('20')
  await page.getByLabel('K factor').clear()
  await page.getByLabel('K factor').fill('40')
  await screenshots(page, 'k-factor')
  await button(page, 'Save').click()

  await openTab(page, 'Pairings')
  await typeResults(page, '13')
  await pairAtDesk(page, 3)
  await typeResults(page, '121')
  await pairAtDesk(page, 4)
  await typeResults(page, '311')
  await button(page, 'Final standings').click()
  await expect(page.getByRole('heading', { name: 'Final standings' })).toBeVisible()
  await expect(page.getByRole('rowheader')).toHaveCount(8)
  const { players, rounds } = await organiser.read(page.url().split('/')[4])
  expect(players[7].kFactor).toBe(40)
  expect(rounds[2].byes).toContainEqual({ player: 'p6', kind: 'half' })
})
