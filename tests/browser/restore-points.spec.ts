import { agree, button, clubEvent, dialog } from './desk'
import { expectSound } from './screens'
import { expect, screenshots, test } from './support'

const pointNamed = (page, name) =>
  page.getByRole('region', { name: 'Restore points' }).getByRole('listitem').filter({ hasText: name })

test('the preview of a restore follows the tournament, and names all that would change', async ({
  page,
  organiser,
}) => {
  const id = await clubEvent(organiser, 7, { postponedGames: true })
  await organiser.send(id, { type: 'pair-round', round: 1 }, { type: 'publish-round', round: 1 })
  await organiser.post(`/tournaments/${id}/restore-points`, { name: 'Lunch' })
  await page.goto(`/tournaments/${id}/history`)
  await pointNamed(page, 'Lunch').getByRole('button', { name: 'Preview' }).click()
  const changes = dialog(page).getByRole('listitem')
  await expect(changes).toHaveText(['Nothing: everything is the same as now.'])

  await organiser.send(
    id,
    { type: 'postpone-game', round: 1, board: 2, by: 'white' },
    { type: 'update-settings', changes: { name: 'Autumn' } },
    { type: 'set-absence', player: 'p1', rounds: [2], kind: 'full' },
  )
  await expect(changes).toHaveText([
    'Round 1, Eva – Ben: postponed, asked by Eva → no result',
    'Players whose entry goes back: Ana (byes)',
    'Round 2, Ana: full-point bye → no bye',
    'Settings go back: the name',
  ])
  await screenshots(page, 'restore-preview')

  await organiser.send(id, { type: 'unpair-round', round: 1 })
  await expect(changes.first()).toHaveText('Rounds that come back unpublished, until you publish them: Round 1')
  await dialog(page).getByRole('textbox').fill('restore')
  await button(page, 'Restore').click()
  await expect(page.getByRole('banner')).toContainText('1 of 5 rounds paired')
  expect((await organiser.read(id)).rounds[0].publication).toBe('draft')
})

test('named restore points stay, and at their limit one is deleted to make room', async ({ page, organiser }) => {
  const id = await clubEvent(organiser)
  for (let week = 1; week <= 50; week++) {
    await organiser.post(`/tournaments/${id}/restore-points`, { name: `Week ${week}.` })
  }
  await organiser.send(id, { type: 'pair-round', round: 1 })
  await page.goto(`/tournaments/${id}/history`)
  await expect(page.getByRole('heading', { name: 'Named: 50 of at most 50' })).toBeVisible()
  async function take() {
    await button(page, 'Take a restore point').click()
    await dialog(page).getByRole('textbox').fill('Final')
    await agree(page, 'Save')
  }
  await take()
  await expect(dialog(page)).toContainText('There is no room for another named restore point')
  await screenshots(page, 'restore-points-full')
  await button(page, 'Cancel').click()

  await button(page, 'Delete “Week 1.”').click()
  await agree(page, 'Delete')
  await expect(pointNamed(page, 'Week 1.')).toBeHidden()
  await expect(page.getByRole('region', { name: 'Log' })).toContainText('Deleted a restore point: Week 1.')
  await take()
  await expect(pointNamed(page, 'Final')).toBeVisible()
  await expectSound(page, 'restore-points')
})

test('a restore point may have no name, but not an invisible one', async ({ page, organiser }) => {
  const id = await clubEvent(organiser)
  await page.goto(`/tournaments/${id}/history`)
  await button(page, 'Take a restore point').click()
  await dialog(page).getByRole('textbox').fill('\u200b')
  await agree(page, 'Save')
  await expect(dialog(page)).toContainText('needs at least one visible character')
  await dialog(page).getByRole('textbox').fill('')
  await agree(page, 'Save')
  await expect(dialog(page)).toBeHidden()
})
