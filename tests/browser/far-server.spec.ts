// A server that is slow to answer, or that answers 503 for a while.
import { PASSWORD } from '../organiser'
import { button, clubEvent, openRound, resultOf, storedResults } from './desk'
import { test } from './hall'
import { issuePass } from './league'
import { boardOn, enter } from './steward'
import { expect, screenshots } from './support'

const unavailable = (seconds = 0) => ({
  status: 503,
  headers: { 'Retry-After': String(seconds) },
  json: { code: 'unavailable', message: 'Try again in a moment.' },
})

async function pairedEvent(organiser, size = 8) {
  const id = await clubEvent(organiser, size)
  await organiser.send(id, { type: 'pair-round', round: 1 })
  return id
}

const stopClock = async (page) => page.clock.pauseAt((await page.evaluate(() => Date.now())) + 9_000)

/** Answers 503 until `end` is called, and lists the requests. */
async function outage(page, address, seconds = 0) {
  const requests = []
  let isOver = false
  await page.route(address, (route) => {
    requests.push(route.request().url())
    return isOver ? route.continue() : route.fulfill(unavailable(seconds))
  })
  return { requests, end: () => (isOver = true) }
}

test('an event shows after the session and one request for it, whatever else is still on its way', async ({
  page,
  organiser,
}) => {
  const id = await pairedEvent(organiser)
  const answered = []
  await page.route('**/api/**', (route) => {
    const name = new URL(route.request().url()).pathname.split('/').at(-1)
    if (!['get-session', 'changes'].includes(name) || answered.includes(name)) return
    answered.push(name)
    return route.continue()
  })
  await openRound(page, id, 1)
  await expect(resultOf(page, 4)).toBeVisible()
  expect(answered).toEqual(['get-session', 'changes'])
})

test('results typed during a request go together in the next, and a late socket brings no request for changes', async ({
  page,
  organiser,
}) => {
  const id = await pairedEvent(organiser, 14)
  const [held, catchUps] = [[], []]
  await page.clock.install()
  await page.route(/sync/, (route) => void held.push(route))
  page.on('requestfinished', (request) => request.url().includes('/changes') && catchUps.push(request))
  let updates: (() => void)[] | undefined
  await page.routeWebSocket(/socket/, (socket) => {
    socket.connectToServer().onMessage((data) => (updates ? updates.push(() => socket.send(data)) : socket.send(data)))
  })
  await openRound(page, id, 1)
  await expect.poll(() => catchUps.length).toBe(2)
  await resultOf(page, 1).focus()
  await stopClock(page)
  updates = []
  await page.keyboard.type('1')
  await expect.poll(() => held.length).toBe(1)
  await page.keyboard.type('231231')
  await expect(button(page, /^Enter results/)).toBeHidden()
  await expect(page.locator('.connection')).toHaveAttribute('aria-busy', 'true')
  await held[0].continue()
  await expect.poll(() => held.length).toBe(2)
  expect(held[1].request().postDataJSON().commands).toHaveLength(6)
  await held[1].continue()
  const typed = ['1-0', '1/2-1/2', '0-1', '1-0', '1/2-1/2', '0-1', '1-0']
  await expect.poll(() => storedResults(organiser, id)).toEqual(typed)
  for (const pass of updates) pass()
  updates = undefined
  await expect(page.getByRole('img', { name: 'Saved' })).toHaveCount(7)
  expect(catchUps).toHaveLength(2)
})

test('the desk stays away as long as a 503 asks, however much is typed meanwhile', async ({ page, organiser }) => {
  const id = await pairedEvent(organiser)
  await page.clock.install()
  await openRound(page, id, 1)
  await expect(page.getByText('Live', { exact: true })).toBeVisible()
  await stopClock(page)
  const { requests, end } = await outage(page, /sync/, 30)
  await resultOf(page, 1).press('1')
  await expect(page.getByText('1 change is waiting')).toBeVisible()
  end()
  await page.keyboard.type('2')
  await expect(page.getByText('2 changes are waiting')).toBeVisible()
  await page.clock.runFor(29_000)
  expect(requests).toHaveLength(1)
  await page.clock.runFor(10_000)
  await page.clock.resume()
  await expect(page.getByText('Saved 2 results')).toBeVisible()
  expect(await storedResults(organiser, id)).toEqual(['1-0', '1/2-1/2', null, null])
})

test('a 503 never looks like being signed out, and pages come back by themselves', async ({
  page,
  context,
  organiser,
}) => {
  const id = await pairedEvent(organiser)
  const [session, changes] = [await outage(page, /get-session/), await outage(page, /changes/)]
  await page.routeWebSocket(/socket/, () => {})
  await openRound(page, id, 1)
  for (const { requests, end } of [session, changes]) {
    await expect.poll(() => requests.length).toBeGreaterThan(1)
    await expect(
      page.getByText(requests === session.requests ? 'This page keeps trying' : 'It opens by itself'),
    ).toBeVisible()
    await screenshots(page, `unavailable-${requests === session.requests ? 'session' : 'event'}`)
    end()
  }
  await expect(resultOf(page, 1)).toBeVisible()

  const list = await outage(page, '**/api/v1/tournaments')
  await page.goto('/')
  await expect(page.getByText('The server does not answer')).toBeVisible()
  await screenshots(page, 'unavailable-list')
  await expect.poll(() => list.requests.length).toBeGreaterThan(2)
  list.end()
  await expect(page.getByText('The server does not answer')).toBeHidden()
  await expect(page.getByRole('link', { name: (await organiser.read(id)).settings.name })).toBeVisible()

  await context.clearCookies()
  await page.route('**/api/auth/sign-in/*', (route) => route.fulfill({ status: 500, body: '' }))
  await openRound(page, id, 1)
  await page.getByLabel('Email').fill(organiser.email)
  await page.getByLabel('Password').fill(PASSWORD)
  await button(page, 'Sign in').click()
  await expect(page.getByRole('alert')).toContainText('The server cannot answer just now')
  await screenshots(page, 'unavailable-sign-in')
})

test("a phone's entry goes ahead of a refresh that hangs, and waits as long as a 503 asks", async ({
  organiser,
  newPhone,
}) => {
  const id = await pairedEvent(organiser)
  const phone = await newPhone()
  await phone.clock.install()
  await phone.goto(await issuePass(organiser, id))
  await expect(boardOn(phone, 1)).toBeVisible()
  await stopClock(phone)
  const hanging = []
  await phone.route('**/boards?*', (route) => void hanging.push(route))
  await expect(async () => {
    await phone.evaluate(() => document.dispatchEvent(new Event('visibilitychange')))
    expect(hanging).toHaveLength(1)
  }).toPass()
  await enter(phone, 1, 'Draw')
  await expect(phone.getByRole('status')).toHaveText('Board 1 saved: ½-½')

  const { requests, end } = await outage(phone, '**/results?*', 30)
  await enter(phone, 2, 'Draw')
  await expect(phone.getByRole('status')).toContainText('The server cannot answer just now. What you enter waits')
  await screenshots(phone, 'unavailable-phone')
  end()
  await enter(phone, 3, 'Draw')
  await phone.clock.runFor(29_000)
  await expect(boardOn(phone, 2)).toContainText('Waiting')
  expect(requests).toHaveLength(1)
  await phone.clock.runFor(9_000)
  await expect(phone.getByRole('status')).toHaveText('Board 3 saved: ½-½')
  expect(await storedResults(organiser, id)).toEqual(['1/2-1/2', '1/2-1/2', '1/2-1/2', null])
})

test('a spectator returns at a moment of their own when sockets drop, and not before a 503 allows', async ({
  organiser,
  newPhone,
}) => {
  const id = await pairedEvent(organiser)
  await organiser.send(id, { type: 'set-publishing', visibility: 'listed' })
  const [phone, sockets] = [await newPhone(), []]
  await phone.clock.install()
  // The middle of every range: the socket returns after 10.5 seconds.
  await phone.addInitScript(() => (Math.random = () => 0.5))
  await phone.routeWebSocket('**/live', (socket) => void sockets.push(socket))
  await phone.goto(`/t/${(await organiser.read(id)).slug}`)
  await expect.poll(() => sockets.length).toBe(1)
  sockets[0].send(JSON.stringify({ revision: await phone.locator('body').getAttribute('data-revision') }))
  const root = phone.locator('html')
  await expect(root).toHaveAttribute('data-connection', 'live')
  await stopClock(phone)
  const { requests, end } = await outage(phone, /lang=/, 60)
  await sockets[0].close()
  await expect(root).toHaveAttribute('data-connection', 'polling')
  await phone.clock.runFor(10_000)
  expect(sockets).toHaveLength(1)
  await phone.clock.runFor(1_000)
  await expect.poll(() => sockets.length).toBe(2)

  sockets[1].send(JSON.stringify({ revision: 'later' }))
  const afterAWhile = (connection) =>
    expect(async () => {
      await phone.clock.runFor(1_000)
      expect(await root.getAttribute('data-connection')).toMatch(connection)
    }).toPass({ intervals: [100] })
  await afterAWhile(/offline/)
  await screenshots(phone, 'unavailable-spectator')
  end()
  await phone.clock.runFor(50_000)
  expect(requests).toHaveLength(1)
  await afterAWhile(/live|polling/)
})
