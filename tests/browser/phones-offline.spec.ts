import { setTimeout as pause } from 'node:timers/promises'
import type { Page } from '@playwright/test'
import type { Organiser } from '../organiser'
import { launchOptions } from './chromium'
import { button, clubEvent, playRound, storedResults } from './desk'
import { expectNoSidewaysScroll } from './hall'
import { issuePass } from './league'
import { test } from './network'
import { expectAccessible } from './screens'
import { boardOn, enter } from './steward'
import { expect, PHONE, screenshots } from './support'

const OFFLINE_PAGE = '/t/-/offline'

const keptFiles = (phone: Page) =>
  phone.evaluate(async () => {
    const files = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()))
    return files.flat().map(({ url }) => new URL(url).pathname)
  })

const storedText = (phone: Page) => phone.evaluate(() => JSON.stringify(localStorage))

const activeWorkers = (phone: Page) =>
  phone.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).filter(({ active }) => active).length)

async function expectKept(phone: Page, ...paths: string[]) {
  await expect.poll(() => keptFiles(phone)).toEqual(expect.arrayContaining([OFFLINE_PAGE, ...paths]))
  await expect.poll(() => activeWorkers(phone)).toBe(4)
}

/** The proxy leaves the browser believing that it is online. This spares the test a page's pause between tries. */
const nudge = (phone: Page) => phone.evaluate(() => dispatchEvent(new Event('online')))

const card = (phone: Page, name = 'Ana') => phone.getByRole('article', { name })

const standIn = (phone: Page) => phone.getByRole('heading', { name: 'The server cannot be reached' })

async function follow(phone: Page, name: string) {
  await phone.getByRole('searchbox').fill(name)
  await button(phone, 'Follow').click()
  await expect(card(phone, name)).toBeVisible()
}

async function afterRoundOne(organiser: Organiser) {
  const id = await clubEvent(organiser, 8)
  await organiser.send(id, { type: 'set-publishing', visibility: 'link', newRounds: 'standings' })
  await playRound(organiser, id, 1)
  return { id, home: `/t/${(await organiser.read(id)).slug}` }
}

test("a steward's page opens without a network, also in a browser that was closed, and sends what waits once", async ({
  organiser,
  network,
  playwright,
}, info) => {
  const id = await clubEvent(organiser, 8)
  await organiser.send(id, { type: 'pair-round', round: 1 })
  const path = await issuePass(organiser, id)
  async function startBrowser() {
    const options = { ...launchOptions, viewport: PHONE }
    const context = await playwright.chromium.launchPersistentContext(info.outputPath('profile'), options)
    const page = await context.newPage()
    page.on('dialog', (leaving) => leaving.accept())
    await page.goto(path)
    return page
  }
  let phone = await startBrowser()
  await expectKept(phone, path)

  await test.step('a connection that hangs counts as none', async () => {
    network.hang()
    await phone.reload()
    await expect(phone.getByRole('status')).toHaveText(/^No signal\..* The boards are as of .*\d\d:\d\d\.$/)
    await enter(phone, 3, 'Draw')
    await enter(phone, 2, 'Ben wins$')
  })

  await test.step("so does a hall network's own page, after a restart", async () => {
    await phone.context().close()
    network.intercept()
    phone = await startBrowser()
    await enter(phone, 1, 'Ana wins$')
    await expect(phone.getByRole('status')).toContainText('3 results are waiting to be sent. No signal.')
    await screenshots(phone, 'steward-without-network')
    await phone.goto('/enter')
    await phone.getByRole('link', { name: (await organiser.read(id)).settings.name }).click()
    await expect(boardOn(phone, 3)).toContainText('Waiting')
  })

  await test.step('the results go out in order, but not over that of the arbiter', async () => {
    await organiser.send(id, { type: 'set-result', round: 1, board: 2, result: '1-0' })
    const restoredAt = new Date().toISOString()
    network.restore()
    await expect(phone.getByRole('alert')).toContainText('Board 2 changed meanwhile')
    await expect(phone.getByRole('status')).toHaveText('Board 1 saved: 1-0')
    expect(await storedResults(organiser, id)).toEqual(['1-0', '1-0', '1/2-1/2', null])
    const entries = await organiser.get(`/tournaments/${id}/phone-entries`)
    expect(entries.map(({ board }) => board)).toEqual([3, 1])
    const [{ doneAt, at }] = (await organiser.get(`/tournaments/${id}/log`)).rows
    expect([at, restoredAt, doneAt].sort()).toEqual([doneAt, restoredAt, at])
  })

  await test.step('a revoked code takes its page and boards off the phone', async () => {
    // Dev plays on board 4, for which this phone entered nothing.
    expect(await storedText(phone)).toContain('Dev')
    const passes = await organiser.get(`/tournaments/${id}/phone-passes`)
    await organiser.request('DELETE', `/tournaments/${id}/phone-passes/${passes[0].id}`)
    await nudge(phone)
    await expect(phone.getByText(/^This code was revoked/)).toBeVisible()
    await expect.poll(() => keptFiles(phone)).not.toContain(path)
    expect(await storedText(phone)).not.toContain('Dev')
    network.cut()
    await phone.reload()
    await expect(standIn(phone)).toBeVisible()
    await expect(phone.getByRole('link')).toHaveCount(0)
  })
  await phone.context().close()
})

test("a followed player's last known board opens without a network, and gives way to the live one", async ({
  organiser,
  network,
  newPhone,
}) => {
  const { id, home } = await afterRoundOne(organiser)
  const phone = await newPhone()
  const requested: string[] = []
  phone.context().on('request', (request) => requested.push(new URL(request.url()).pathname))
  await phone.goto(home)
  await follow(phone, 'Ana')
  await follow(phone, 'Ben')
  await expectKept(phone)

  await test.step('a round that arrives on any open page is the one that is kept', async () => {
    await phone.goto(`${home}/standings?at=p1`)
    await organiser.send(id, { type: 'pair-round', round: 2 })
    await expect.poll(() => storedText(phone)).toContain('Round 2')
    network.cut()
    await phone.goto(home)
    await expect(card(phone)).toContainText(/^Last known, as of .*\d\d:\d\d\..*Round 2, board \d/)
    await expect(phone.getByRole('article')).toHaveCount(2)
    await screenshots(phone, 'last-known')
    await expectAccessible(phone)
    await expectNoSidewaysScroll(phone)
  })

  await test.step("a failing server gives the player's page too, and a redirect elsewhere a way to it", async () => {
    network.intercept((_request, response) => response.writeHead(502).end('Bad gateway'))
    await card(phone, 'Ben').getByRole('link').click()
    await expect(phone.getByRole('article')).toHaveText([/^Last known.*Ben/])
    network.intercept((request, response) =>
      request.url === '/sign-in-here'
        ? response.end('Wi-Fi')
        : response.writeHead(302, { Location: '/sign-in-here' }).end(),
    )
    await phone.goto(`${home}/crosstable`)
    await expect(standIn(phone)).toBeVisible()
    await expect(phone.getByRole('article')).toHaveCount(0)
    await screenshots(phone, 'without-network')
    await phone.getByRole('link').click()
    await expect(card(phone)).toContainText('Last known')
  })

  await test.step('the page comes back by itself', async () => {
    await organiser.send(id, { type: 'set-result', round: 2, board: 1, result: '1/2-1/2' })
    network.restore()
    await expect(card(phone)).toContainText('Drawn')
    await expect(phone.getByText('Last known')).toHaveCount(0)
  })

  await test.step("an open page does not take a hall network's page for news", async () => {
    network.intercept()
    await nudge(phone)
    await expect(phone.getByText('This page may be out of date')).toBeVisible()
    await expect(card(phone)).toContainText('Drawn')
    network.restore()
  })

  await test.step('the plain page is in the language last used', async () => {
    await phone.goto(`${home}?lang=nl`)
    const kept = () =>
      phone.evaluate(async (path) => (await caches.match(path, { ignoreVary: true })).text(), OFFLINE_PAGE)
    await expect.poll(kept).toContain('<html lang="nl"')
    network.cut()
    await phone.goto('/c/any-club')
    await expect(phone.getByRole('heading', { name: 'Bewaard op deze telefoon' })).toBeVisible()
  })

  await test.step('nothing is kept for more than 15 days', async () => {
    await phone.clock.setFixedTime(Date.now() + 16 * 24 * 60 * 60 * 1_000)
    await phone.goto(home)
    await expect(phone.getByRole('heading', { name: 'De server is niet bereikbaar' })).toBeVisible()
    expect(await storedText(phone)).not.toContain('Ana')
  })

  expect(requested.filter((path) => path.startsWith('/assets/'))).toEqual([])
})

test('what is withdrawn leaves the phone, also if no new card can be had', async ({ organiser, network, newPhone }) => {
  const { id, home } = await afterRoundOne(organiser)
  await organiser.send(id, { type: 'pair-round', round: 2 })
  const phone = await newPhone()
  await phone.goto(home)
  await follow(phone, 'Ana')
  await expectKept(phone)
  expect(await storedText(phone)).toContain('Round 2')

  await phone.route('**/now?*', (route) => route.abort())
  await organiser.send(id, { type: 'unpair-round', round: 2 })
  await expect.poll(() => storedText(phone)).not.toContain('Round 2')
  await phone.unrouteAll()
  await nudge(phone)
  await expect.poll(() => storedText(phone)).toContain('Round 1')

  expect(await storedText(phone)).toContain('Eva')
  await phone.route('**/now?*', (route) => route.abort())
  await organiser.send(id, { type: 'edit-player', player: 'p5', changes: { hidden: true } })
  await expect.poll(() => storedText(phone)).not.toContain('Eva')
  await phone.unrouteAll()
  await nudge(phone)
  await expect.poll(() => storedText(phone)).toContain('Anonymous 5')

  await phone.goto('/t/')
  await organiser.send(id, { type: 'set-publishing', visibility: 'private' })
  await expect.poll(async () => (await phone.goto(home)).status()).toBe(404)
  expect(await storedText(phone)).not.toContain('Ana')
  network.cut()
  await phone.reload()
  await expect(standIn(phone)).toBeVisible()
  await expect(phone.getByRole('article')).toHaveCount(0)
})

test('nothing is stored for somebody who follows nobody, or no longer does', async ({ organiser, newPhone }) => {
  const { home } = await afterRoundOne(organiser)
  const phone = await newPhone()
  const stored = async () => [await storedText(phone), await keptFiles(phone), await activeWorkers(phone)]
  await phone.goto(home)
  await expect(phone.getByText('Live', { exact: true })).toBeVisible()
  expect(await stored()).toEqual(['{}', [], 0])
  await follow(phone, 'Ana')
  await expectKept(phone)
  await button(phone, 'Following').click()
  await expect.poll(stored).toEqual([JSON.stringify({ [`follow:${home}`]: '[]' }), [], 0])
})

test('a network that is slower than the deadline still brings the page', async ({
  organiser,
  server,
  network,
  newPhone,
}) => {
  const { home } = await afterRoundOne(organiser)
  const phone = await newPhone()
  await phone.goto(home)
  await follow(phone, 'Ana')
  await expectKept(phone)
  network.intercept(async ({ url, headers }, response) => {
    if (headers.accept?.startsWith('text/html')) await pause(3_200)
    const answer = await server.fetch(url)
    const passedOn = ['Content-Type', 'Roundcall-Page'].map((name) => [name, answer.headers.get(name) ?? ''])
    response.writeHead(answer.status, Object.fromEntries(passedOn)).end(await answer.text())
  })
  await phone.reload()
  await expect(card(phone)).toContainText('Last known')
  await expect(phone.getByRole('table')).toBeVisible()
})
