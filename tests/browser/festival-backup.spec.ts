import { expect, screenshots, test } from './support'

test('a festival is saved without a network, and comes back whole', async ({ page, context, organiser }) => {
  const first = await organiser.createSample('Winter Open A')
  await organiser.send(
    first,
    { type: 'pair-round', round: 1 },
    { type: 'set-result', round: 1, board: 2, result: '0-1' },
  )
  const sections = [first, { label: 'Youth', roundCount: 3, system: 'keizer' }]
  const { id } = await organiser.post('/festivals', { name: 'Winter Open', sections })
  await page.goto(`/festivals/${id}/share`)
  const button = page.getByRole('button', { name: 'Download the backup' })
  await button.scrollIntoViewIfNeeded()
  await screenshots(page, 'festival-share')
  await context.setOffline(true)
  const [download] = await Promise.all([page.waitForEvent('download'), button.click()])
  expect(download.suggestedFilename()).toBe('winter-open-backup.json')
  await context.setOffline(false)

  await page.goto('/import')
  await page.locator('input[type=file]').setInputFiles(await download.path())
  await expect(page.getByRole('heading', { level: 2 })).toHaveText([
    'Winter Open',
    'Winter Open A',
    'Winter Open Youth',
  ])
  await screenshots(page, 'festival-import')
  await page.getByRole('button', { name: 'Import the festival' }).click()
  await page.waitForURL(/\/festivals\//)
  const [, copy] = (await organiser.get('/festivals')).festivals
  expect([page.url().endsWith(copy.id), copy.sections.map(({ label }) => label)]).toEqual([true, ['A', 'Youth']])
  expect((await organiser.read(copy.sections[0].id)).rounds).toEqual((await organiser.read(first)).rounds)
})
