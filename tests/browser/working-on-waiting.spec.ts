import { agree, button, clubEvent, dialog, menuItem, openRound, resultOf } from './desk'
import { openTab, playerMenu, rowOf } from './screens'
import { expect, test } from './support'

/** Every command gets a 500 until the function that this returns is called. */
async function failCommands(page) {
  let isFailing = true
  await page.route(/sync/, (route) => (isFailing ? route.fulfill({ status: 500, body: '' }) : route.continue()))
  return () => (isFailing = false)
}

async function saveAndClose(page) {
  await button(page, 'Save').click()
  await expect(dialog(page)).toBeHidden()
}

test('a form builds on the changes that wait, so a correction wins over its typo', async ({ page, organiser }) => {
  const id = await clubEvent(organiser, 4)
  await page.goto(`/tournaments/${id}/players`)
  const recover = await failCommands(page)
  for (const rating of ['1500', '1550']) {
    await playerMenu(page, 'Ben', 'Edit')
    await dialog(page).getByLabel('FIDE rating').fill(rating)
    await saveAndClose(page)
  }
  await openTab(page, 'Settings')
  await page.getByLabel('Place').fill('Ghent')
  await button(page, 'Save').click()
  await expect(button(page, 'Save')).toBeHidden()
  await page.reload()
  await expect(page.getByLabel('Place')).toHaveValue('Ghent')
  await page.getByLabel('Chief arbiter').fill('Kim')
  await button(page, 'Save').click()
  await button(page, 'What is waiting').click()
  await expect(page.getByText('Change the settings: the event details (Kim)')).toBeVisible()

  recover()
  await expect(page.getByText('are waiting')).toBeHidden()
  await expect.poll(async () => (await organiser.read(id)).settings.details.chiefArbiter).toBe('Kim')
  const { players, settings } = await organiser.read(id)
  expect([players[1].fideRating, settings.details.city]).toEqual([1550, 'Ghent'])
})

test('a pairing counts a waiting bye, whose tick is asked at once and goes up with it', async ({ page, organiser }) => {
  const id = await clubEvent(organiser, 7)
  await page.goto(`/tournaments/${id}/players`)
  const recover = await failCommands(page)
  await playerMenu(page, 'Ben', 'Byes and absences')
  await button(page, 'Round 1').click()
  await dialog(page).getByLabel('Full-point bye').check()
  await button(page, 'Save').click()
  await dialog(page).last().getByRole('checkbox').check()
  await button(page, 'Go ahead').click()
  await expect(dialog(page)).toHaveCount(0)
  await openTab(page, 'Pairings')
  await button(page, /^Pair round 1/).click()
  await agree(page, 'Pair')
  await expect(resultOf(page, 1)).toBeVisible()
  await page.reload()
  await expect(page.getByText('2 changes are waiting')).toBeVisible()
  await expect(rowOf(page, 'Ben')).toContainText('full-point bye')
  recover()
  await expect(page.getByText('Saved 2 changes')).toBeVisible()
  const { rounds, players } = await organiser.read(id)
  expect(rounds[0].boards.flatMap(({ white, black }) => [white, black])).not.toContain(players[1].id)
  expect(rounds[0].boards).toHaveLength(3)
})

test('a waiting unpairing spares the results entered meanwhile', async ({ page, organiser }) => {
  const id = await clubEvent(organiser, 4)
  await organiser.send(id, { type: 'pair-round', round: 1 })
  await openRound(page, id, 1)
  const recover = await failCommands(page)
  await button(page, 'More').click()
  await menuItem(page, 'Unpair round').click()
  await agree(page, 'Unpair round')
  await expect(page.getByText('1 change is waiting')).toBeVisible()
  await organiser.send(id, { type: 'set-result', round: 1, board: 1, result: '0-1' })
  recover()
  await expect(page.getByText(/Unpair · Round 1\. Someone changed this/)).toBeVisible()
  await expect(resultOf(page, 1)).toHaveText('0-1')
})

test('a ladder’s evening shows the ticks and walk-ins that wait', async ({ page, organiser }) => {
  const id = await organiser.create({ system: 'keizer' })
  await organiser.send(id, { type: 'add-players', players: ['Ana', 'Ben', 'Cai', 'Dev'].map((name) => ({ name })) })
  await openRound(page, id, 1)
  await failCommands(page)
  await page.getByRole('checkbox', { name: 'Ben' }).uncheck()
  await page.getByRole('searchbox').fill('Zoe')
  await button(page, /^Add .*Zoe/).click()
  await page.reload()
  await expect(page.getByText('4 of 5 here')).toBeVisible()
  await page.getByRole('searchbox').fill('Zoe')
  await expect(button(page, /^Add .*Zoe/)).toBeHidden()
})

test('without a connection, the desk is still there after a look at the dashboard', async ({
  page,
  context,
  organiser,
}) => {
  const id = await clubEvent(organiser, 4)
  await organiser.send(id, { type: 'pair-round', round: 1 })
  await openRound(page, id, 1)
  await expect(resultOf(page, 1)).toBeVisible()
  await context.setOffline(true)
  await page.getByRole('link', { name: 'Roundcall' }).click()
  await expect(page.getByText('This part could not be loaded')).toBeVisible()
  await page.goBack()
  await resultOf(page, 1).press('1')
  await context.setOffline(false)
  await expect(page.getByRole('img', { name: 'Saved' })).toBeVisible()
})
