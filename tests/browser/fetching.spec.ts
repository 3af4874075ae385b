import { PASSWORD } from '../organiser'
import { admit } from '../staff'
import { agree, button, dialog, menuItem } from './desk'
import { openTab } from './screens'
import { expect, test } from './support'

/** Requests to this path of the API get no answer until the returned function is called. */
async function hold(page, path: string) {
  const { promise, resolve } = Promise.withResolvers()
  await page.route(`**/api/v1${path}`, (route) => promise.then(() => route.continue()).catch(() => {}))
  return resolve
}

test('lists load while the browser believes that it is offline', async ({ page, organiser }) => {
  const club = await organiser.post('/clubs', { name: 'Rook Club' })
  await page.addInitScript(() => Object.defineProperty(navigator, 'onLine', { value: false }))
  await page.goto(`/clubs/${club.id}/players`)
  await page.evaluate(() => dispatchEvent(new Event('offline')))
  await page.getByRole('link', { name: 'Staff' }).click()
  await expect(page.getByRole('region', { name: 'Staff' })).toContainText('Alex Arbiter')
})

test('a failure is shown without a second try, and a request that hangs gives way', async ({ page, organiser }) => {
  await organiser.create({ name: 'Friday Blitz' })
  let requests = 0
  await page.clock.install()
  await page.route('**/api/v1/tournaments', async (route) => {
    requests++
    if (requests === 1) await route.abort()
    else if (requests > 2) await route.continue()
  })
  await page.goto('/')
  await expect(button(page, 'Try again')).toBeVisible()
  expect(requests).toBe(1)

  await button(page, 'Try again').click()
  await expect.poll(() => requests).toBe(2)
  await page.clock.runFor(15_000)
  await expect(page.getByRole('link', { name: 'Friday Blitz' })).toBeVisible()
})

test('rows and the focus stay while a list reloads', async ({ page, organiser }) => {
  await organiser.create({ name: 'Friday Blitz' })
  await page.goto('/')
  const link = page.getByRole('link', { name: 'Friday Blitz' })
  await link.focus()
  await organiser.create({ name: 'Sunday Rapid' })
  const release = await hold(page, '/tournaments')
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')))
  await expect(link).toBeFocused()
  release()
  await expect(page.getByRole('link', { name: 'Sunday Rapid' })).toBeVisible()
  await expect(link).toBeFocused()
})

test('a club that was left is not shown again from the page before', async ({ page, organiser, server }) => {
  const owner = await server.signUp('Olga Owner')
  const club = await owner.post('/clubs', { name: 'Rook Club' })
  await admit(owner, `/clubs/${club.id}`, organiser, 'arbiter')
  await page.goto(`/clubs/${club.id}/staff`)
  await button(page, 'Arbiter').click()
  await menuItem(page, 'Leave').click()
  await expect(dialog(page)).toBeVisible()
  await hold(page, '/clubs')
  await agree(page, 'Leave')
  await expect(page.getByText('No tournaments yet')).toBeVisible()
  await expect(page.getByText('Rook Club')).toHaveCount(0)
})

test('the next account in a tab sees nothing of the one before', async ({ page, organiser, server, context }) => {
  const next = await server.signUp('Nina Next')
  await organiser.create({ name: 'Friday Blitz' })
  await page.goto('/')
  await expect(page.getByRole('link', { name: 'Friday Blitz' })).toBeVisible()
  await button(page, 'Account').click()
  await menuItem(page, 'Your account').click()
  await expect(page.getByRole('main')).toContainText(organiser.email)

  await context.clearCookies()
  await button(page, 'Save').click()
  const release = await hold(page, '/account/address')
  await hold(page, '/tournaments')
  await page.getByLabel('Email').fill(next.email)
  await page.getByLabel('Password').fill(PASSWORD)
  await button(page, 'Sign in').click()
  await expect(page.getByLabel('Your name')).toHaveValue('Nina Next')
  await expect(page.getByRole('main')).not.toContainText(organiser.email)
  release()
  await expect(page.getByRole('main')).toContainText(next.email)

  await page.getByRole('link', { name: 'Roundcall' }).click()
  await expect(page.getByText('Loading…')).toBeVisible()
  await expect(page.getByText('Friday Blitz')).toHaveCount(0)
})

test('older pages of the log, and the rows already drawn, stay when a new change arrives', async ({
  page,
  organiser,
}) => {
  const id = await organiser.create()
  for (let count = 1; count <= 101; count++) {
    await organiser.send(id, { type: 'update-settings', changes: { name: `Open ${count}` } })
  }
  await page.goto(`/tournaments/${id}`)
  await openTab(page, 'History')
  const rows = page.locator('.history-log > li')
  await expect(rows).toHaveCount(100)
  const drawn = await rows.elementHandles()
  await button(page, /older/i).click()
  await expect(rows).toHaveCount(102)
  await organiser.send(id, { type: 'update-settings', changes: { name: 'Last Open' } })
  await expect(rows).toHaveCount(103)
  // A row that is drawn again loses the selection, and a screen reader its place.
  expect(await page.evaluate((all) => all.filter((row) => row.isConnected).length, drawn)).toBe(100)
})
