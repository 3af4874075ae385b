import { agree, button, clubEvent, dialog, menuItem, openRound, resultOf, storedResults, waitingMarks } from './desk'
import { expectSound, openTab, playerMenu, rowOf } from './screens'
import { DESKTOP, expect, PHONE, screenshots, test } from './support'

const FAILING = { status: 500, json: { code: 'server-error', message: '' } }

async function pairedEvent(organiser) {
  const id = await clubEvent(organiser, 8)
  await organiser.send(id, { type: 'pair-round', round: 1 })
  return id
}

test('results wait while the server fails, also over a reload, and one can be set aside', async ({
  page,
  context,
  organiser,
}) => {
  const id = await pairedEvent(organiser)
  let fails = () => true
  await context.route(/sync/, (route) =>
    route
      .request()
      .postDataJSON()
      .commands.some(({ command }) => fails(command))
      ? route.fulfill(FAILING)
      : route.continue(),
  )
  await openRound(page, id, 1)
  await button(page, 'Enter results (4 left)').click()
  await page.keyboard.type('123')
  await expect(page.getByText('One keeps failing.')).toBeVisible()
  await page.reload()
  await expect(page.getByText('The server cannot save at the moment. 3 changes are waiting.')).toBeVisible()
  await expect(waitingMarks(page)).toHaveCount(3)
  await button(page, 'What is waiting').click()
  await expect(page.getByText('This one keeps failing: Ana – Eva · Round 1, board 1: 1-0.')).toBeVisible()
  await expectSound(page, 'server-failing')

  const second = await context.newPage()
  await openRound(second, id, 1)
  fails = ({ board }) => board === 1
  await button(second, 'What is waiting').click()
  await second.getByRole('listitem').filter({ hasText: 'keeps failing' }).getByRole('button').click()
  await expect.poll(() => storedResults(organiser, id)).toEqual([null, '1/2-1/2', '0-1', null])
  await second.close()
  await page.reload()
  await expect(page.getByRole('alert')).toContainText('Round 1, board 1: 1-0. It was set aside')
  await expect(rowOf(page, 'Ana')).toContainText('Not saved')
  await expectSound(page, 'set-aside')

  fails = () => false
  await button(page, 'Send again').click()
  await expect(page.getByText('A change is not saved')).toBeHidden()
  await expect.poll(() => storedResults(organiser, id)).toEqual(['1-0', '1/2-1/2', '0-1', null])
})

test('with no connection and no service worker a new tab is a notice, and what waits outlasts the page', async ({
  page,
  context,
  organiser,
}) => {
  const id = await pairedEvent(organiser)
  await page.goto(`/tournaments/${id}/players`)
  await expect(button(page, 'Add player')).toBeVisible()
  await page.waitForLoadState('networkidle')
  await page.route(/sync/, (route) => route.abort())
  await context.setOffline(true)
  await playerMenu(page, 'Cai', 'Withdraw')
  await button(page, 'Add player').click()
  for (const name of ['Zoe', 'Yan']) {
    await dialog(page).getByLabel('Name').fill(name)
    await page.keyboard.press('Enter')
    await expect(dialog(page)).toContainText(`Added ${name}.`)
  }
  await page.keyboard.press('Escape')

  await openTab(page, 'Standings')
  await expect(page.getByText('This part could not be loaded')).toBeVisible()
  await button(page, 'What is waiting').click()
  await expect(page.getByRole('status').getByRole('listitem')).toContainText([
    'Withdraw · Cai',
    'Add · Zoe',
    'Add · Yan',
  ])
  await expectSound(page, 'part-missing')
  await page.keyboard.press('Escape')
  await button(page, 'Load again').click()
  await expect(page.getByText('The server cannot be reached yet')).toBeVisible()
  await openTab(page, 'Players')
  await expect(rowOf(page, 'Ana')).toBeVisible()

  await context.setOffline(false)
  await openTab(page, 'Standings')
  await button(page, 'Load again').click()
  await expect(page.getByText('This part could not be loaded')).toBeHidden()
  await expect(page.getByText('3 changes are waiting')).toBeVisible()
  await page.unroute(/sync/)
  await expect(page.getByText('Saved 3 changes')).toBeVisible()
  const { players } = await organiser.read(id)
  expect([players[2].status, ...players.slice(8).map(({ name }) => name)]).toEqual(['withdrawn', 'Zoe', 'Yan'])
})

test('the banner moves no board when it comes and goes', async ({ page, organiser }) => {
  const id = await pairedEvent(organiser)
  await openRound(page, id, 1)
  const top = () => page.locator('table').evaluate((table) => table.getBoundingClientRect().top + scrollY)
  for (const [index, size] of [DESKTOP, PHONE].entries()) {
    await page.setViewportSize(size)
    await resultOf(page, index + 1).focus()
    const before = await top()
    await page.route(/sync/, (route) => route.abort())
    await page.keyboard.press('1')
    await expect(page.getByText('This desk is offline. 1 change is waiting.')).toBeVisible()
    expect(await top()).toBe(before)
    await page.unroute(/sync/)
    await expect(page.locator('.unsent')).toHaveCount(0)
    expect(await top()).toBe(before)
  }
})

test('setting a pairing aside asks first, and the dashboard follows what became of the changes', async ({
  page,
  organiser,
}) => {
  const id = await clubEvent(organiser, 8)
  await openRound(page, id, 1)
  await page.route(/sync/, (route) => route.abort())
  await button(page, /^Pair round 1/).click()
  await agree(page, 'Pair')
  await resultOf(page, 1).press('1')
  await expect(page.getByText('2 changes are waiting.')).toBeVisible()
  await button(page, 'What is waiting').click()
  await button(page, 'Set aside').first().click()
  await expect(dialog(page)).toContainText(/Its boards leave the screen.*1 later change rests on it/)
  await agree(page, 'Set aside')
  await button(page, /^Pair round 1/).click()
  await expect(dialog(page)).not.toContainText('will not count')
  await page.keyboard.press('Escape')

  await page.getByRole('link', { name: 'Roundcall' }).click()
  await expect(page.getByText('1 change is not saved and needs your choice')).toBeVisible()
  await expect(page.getByText('1 change waits on this device')).toBeVisible()
  await screenshots(page, 'dashboard-refused')
  await page.goBack()
  await button(page, 'Send again').click()
  await page.getByRole('link', { name: 'Roundcall' }).click()
  await expect(page.getByText('2 changes wait on this device')).toBeVisible()
  await page.unroute(/sync/)
  await expect(page.locator('.tournament-dial')).toContainText('1/')
})

test('after a deploy, a dialog or library that is gone leaves the open page working', async ({ page, organiser }) => {
  const id = await pairedEvent(organiser)
  // The site answers an address that it does not know with the app's own page.
  const gone = (route) => route.fulfill({ contentType: 'text/html', body: '<!doctype html>' })
  await page.route('**/assets/files.worker*', gone)
  await page.goto(`/tournaments/${id}/files`)
  await expect(page.getByRole('heading', { name: 'Download' })).toBeVisible()
  await openTab(page, 'Pairings')
  await expect(resultOf(page, 1)).toBeVisible()
  await page.route('**/assets/*', gone)
  await button(page, 'More').click()
  await menuItem(page, /Import results/).click()
  await expect(dialog(page)).toHaveAccessibleName('This part could not be loaded')
  await page.keyboard.press('Escape')
  await resultOf(page, 1).press('1')
  await expect(page.getByRole('img', { name: 'Saved' })).toBeVisible()

  await openTab(page, 'Files')
  await button(page, /Excel/).first().click()
  await expect(page.getByText('The file could not be made')).toBeVisible()
})

test('a pairing names what was set aside, and a waiting change is listed once the role has ended', async ({
  page,
  organiser,
}) => {
  const id = await clubEvent(organiser, 8)
  let isFailing = true
  await page.route(/sync/, (route) => (isFailing ? route.fulfill({ status: 502, body: '' }) : route.continue()))
  await page.goto(`/tournaments/${id}/players`)
  await playerMenu(page, 'Cai', 'Withdraw')
  await button(page, 'What is waiting').click()
  await button(page, 'Set aside').last().click()
  await expect(rowOf(page, 'Cai')).not.toContainText('Withdrawn')
  await playerMenu(page, 'Dev', 'Withdraw')
  await openTab(page, 'Pairings')
  await button(page, /^Pair round 1/).click()
  await expect(dialog(page)).toContainText('will not count in this pairing:Withdraw · Cai')
  await page.keyboard.press('Escape')
  await button(page, 'Discard').click()
  await agree(page, 'Discard')

  await organiser.request('DELETE', `/tournaments/${id}`)
  isFailing = false
  await expect(page.getByText('This page cannot be shown')).toBeVisible()
  await expect(page.getByRole('alert').filter({ hasText: 'A change is not saved' })).toContainText('Withdraw')
})

test('results that are under way when the tournament is binned are listed by board', async ({
  page,
  organiser,
  meanwhile,
}) => {
  const id = await pairedEvent(organiser)
  await openRound(page, id, 1)
  const binned = Promise.withResolvers()
  await page.route(/sync/, (route) => binned.promise.then(() => route.continue()))
  await resultOf(page, 1).focus()
  await page.keyboard.type('123')
  binned.resolve(await meanwhile.request('DELETE', `/tournaments/${id}`))
  await expect(page.getByText('This page cannot be shown')).toBeVisible()
  await page.getByText('Show the changes').click()
  const listed = page.getByRole('alert').getByRole('listitem')
  await expect(listed).toContainText([
    'Ana – Eva · Round 1, board 1: 1-0',
    'Round 1, board 2: ½-½',
    'Round 1, board 3: 0-1',
  ])
  await screenshots(page, 'unsent-shut-out')
  await page.reload()
  await page.getByText('Show the changes').click()
  // The page keeps asking for the tournament, which must not fold the list again.
  await page.waitForResponse(/changes/)
  await page.waitForResponse(/changes/)
  await expect(listed).toHaveCount(3)
})

test('while the whole server fails, a reload shows what waits, and an event that is not on the device says so', async ({
  page,
  organiser,
}) => {
  const [id, other] = [await pairedEvent(organiser), await pairedEvent(organiser)]
  await openRound(page, id, 1)
  await resultOf(page, 1).focus()
  await page.route('**/api/**', (route) => route.fulfill({ status: 503, body: '' }))
  await page.keyboard.type('1')
  await page.reload()
  await expect(page.getByText('The server cannot save at the moment. 1 change is waiting.')).toBeVisible()
  await expect(resultOf(page, 1)).toHaveText('1-0')

  await openRound(page, other, 1)
  await expect(page.getByText('this tournament is not on this device')).toBeVisible()
  await page.unroute('**/api/**')
  await expect(resultOf(page, 1)).toBeVisible()
  await expect.poll(async () => (await storedResults(organiser, id))[0]).toBe('1-0')
})

const REFUSALS = {
  'forbids storage': () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Forbidden', 'SecurityError')
    }
  },
  'has no room': () => {
    const { put } = IDBObjectStore.prototype
    IDBObjectStore.prototype.put = function (...what) {
      const request = put.apply(this, what)
      request.addEventListener('success', () => this.transaction.abort())
      return request
    }
  },
}

for (const [name, refuse] of Object.entries(REFUSALS)) {
  test(`in a browser that ${name} the desk works, and asks to stay open while changes wait`, async ({
    page,
    organiser,
  }) => {
    const id = await pairedEvent(organiser)
    await page.addInitScript(refuse)
    await openRound(page, id, 1)
    await resultOf(page, 1).press('1')
    await expect(page.getByRole('img', { name: 'Saved' })).toBeVisible()

    await page.route(/sync/, (route) => route.abort())
    await page.keyboard.type('23')
    await expect(page.getByText('Keep this page open')).toBeVisible()
    const question = page.waitForEvent('dialog')
    await page.close({ runBeforeUnload: true })
    await (await question).dismiss()
    await page.unroute(/sync/)
    await expect.poll(() => storedResults(organiser, id)).toEqual(['1-0', '1/2-1/2', '0-1', null])
  })
}

test("results that version 0.1.0 left waiting go up once, and never over a colleague's", async ({
  page,
  organiser,
}) => {
  const id = await pairedEvent(organiser)
  const [account, { rounds, revision }] = [await organiser.id(), await organiser.read(id)]
  const left = rounds[0].boards.slice(0, 3).map(({ number: board, white, black }) => ({
    command: { type: 'set-result', round: 1, board, result: '1-0', expect: { white, black, result: null } },
    key: `key-${board}`,
    order: Date.now() - 60_000 + board,
  }))
  // The server has the second already, and only its answer was lost.
  await organiser.command(id, left[1].command, { 'Idempotency-Key': left[1].key })
  await organiser.send(id, { type: 'set-result', round: 1, board: 3, result: '0-1' })
  await page.goto('/api/health')
  const items = left.map((one) => [`unsent ${account} ${id} ${one.key}`, JSON.stringify(one)])
  await page.evaluate((all) => all.forEach(([name, value]) => localStorage.setItem(name, value)), items)

  await openRound(page, id, 1)
  await expect(page.getByRole('alert').getByRole('listitem')).toContainText([/board 3: 1-0.*somebody else entered 0-1/])
  await button(page, 'Keep theirs: 0-1').click()
  await page.reload()
  await expect(resultOf(page, 1)).toHaveText('1-0')
  await expect(page.getByText('not saved')).toBeHidden()
  expect(await storedResults(organiser, id)).toEqual(['1-0', '1-0', '0-1', null])
  expect((await organiser.read(id)).revision).toBe(revision + 3)
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain('unsent')
})
