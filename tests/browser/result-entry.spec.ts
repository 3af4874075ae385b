import { agree, button, clubEvent, dialog, menuItem, openRound, resultOf, storedResults } from './desk'
import { expect, screenshots, test } from './support'

async function roundWithResults(organiser, size, boards, settings = {}) {
  const id = await clubEvent(organiser, size, settings)
  const results = boards.map((board) => ({ board, result: '0-1' }))
  await organiser.send(id, { type: 'pair-round', round: 1 }, { type: 'set-results', round: 1, results })
  return id
}

test('the cursor goes to the next open board, and a result is replaced only on purpose', async ({
  page,
  organiser,
}) => {
  const id = await roundWithResults(organiser, 12, [1, 3, 4, 6])
  await openRound(page, id, 1)
  await button(page, 'Enter results (2 left)').click()
  await page.keyboard.type('11')
  await expect.poll(() => storedResults(organiser, id)).toEqual(['0-1', '1-0', '0-1', '0-1', '1-0', '0-1'])

  await page.keyboard.type('3')
  await expect(dialog(page)).toHaveAccessibleName('Replace this result?')
  await screenshots(page, 'replace-result')
  await page.keyboard.press('Escape')
  await expect(resultOf(page, 5)).toBeFocused()
  await expect(resultOf(page, 5)).toHaveText('1-0')

  await resultOf(page, 3).press('2')
  await expect(button(page, 'Replace the result')).toBeFocused()
  await page.keyboard.press('Enter')
  await expect(page.getByText('Board 3: ½-½ · draw (replaces 0-1)')).toBeVisible()
  await expect.poll(async () => (await storedResults(organiser, id))[2]).toBe('1/2-1/2')
  await page.keyboard.press('Control+z')
  await expect.poll(async () => (await storedResults(organiser, id))[2]).toBe('0-1')
})

test('the cursor also moves on after a forfeit, another result and a postponement', async ({ page, organiser }) => {
  const id = await roundWithResults(organiser, 14, [3, 5, 7], { postponedGames: true })
  await openRound(page, id, 1)
  await resultOf(page, 2).press('Enter')
  await menuItem(page, /1-0 FF/).click()
  await expect(resultOf(page, 4)).toBeFocused()
  await page.keyboard.press('Enter')
  await menuItem(page, 'Other result').click()
  await agree(page, 'Save')
  await expect(resultOf(page, 6)).toBeFocused()
  await page.keyboard.press('Enter')
  await menuItem(page, 'Postpone…').click()
  await agree(page, 'Save')
  await expect(resultOf(page, 1)).toBeFocused()
  await page.keyboard.type('1')
  await expect.poll(() => storedResults(organiser, id)).toEqual(['1-0', '1-0 FF', '0-1', '1/2-1/2', '0-1', null, '0-1'])
})

test('Ctrl+Z asks once a later round rests on the result', async ({ page, organiser }) => {
  const id = await roundWithResults(organiser, 8, [1, 2, 3])
  await openRound(page, id, 1)
  await resultOf(page, 4).press('1')
  await resultOf(page, 1).press('1')
  await agree(page, 'Replace the result')
  await expect(page.getByRole('img', { name: 'Saved' })).toHaveCount(2)
  await organiser.send(id, { type: 'pair-round', round: 2 })
  await expect(button(page, 'Go to round 2')).toBeVisible()

  await resultOf(page, 1).press('Control+z')
  await expect(dialog(page)).toHaveAccessibleName('Correct a result of round 1?')
  await page.keyboard.press('Escape')
  await expect(resultOf(page, 1)).toHaveText('1-0')
  await button(page, 'Undo').click()
  await agree(page, 'Correct the result')
  await expect.poll(async () => (await storedResults(organiser, id))[0]).toBe('0-1')
  await resultOf(page, 1).press('Control+z')
  await expect(dialog(page)).toContainText('No further round can be paired')
  await page.keyboard.press('Escape')
  await expect(resultOf(page, 4)).toHaveText('1-0')
})

test('a round that waits for a result points to postponing', async ({ page, organiser }) => {
  const id = await roundWithResults(organiser, 8, [1, 2, 3])
  await openRound(page, id, 2)
  await screenshots(page, 'blocked-postponing')
  await page.getByRole('link', { name: 'Allow postponed games' }).click()
  await page.locator('#postponed-games').getByRole('checkbox').check()
  await button(page, 'Save').click()
  await expect.poll(async () => (await organiser.read(id)).settings.postponedGames).toBe(true)
  await openRound(page, id, 2)
  await expect(page.getByText('can be postponed, from its result')).toBeVisible()
})
