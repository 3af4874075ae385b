// The app on the device: its service worker, its session and its dashboard. The desk's own work is in offline.spec.ts.
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import type { RequestListener } from 'node:http'
import { extname, join } from 'node:path'
import type { Page } from '@playwright/test'
import { addServiceWorker } from '../../cli/service-worker-plugin'
import { Organiser, PASSWORD } from '../organiser'
import { admit } from '../staff'
import { button, clubEvent, dialog, menuItem, openRound, resultOf, storedResults } from './desk'
import { expectInstalled, retireOldWorkers, test } from './network'
import { openTab } from './screens'
import { expect, screenshots } from './support'

const BUILT = join(import.meta.dirname, '../../dist/client')
const NO_ANSWER = 'The server does not answer'
const NEW_VERSION = 'Reload for the new version'

const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true })
const row = (page: Page, name: string) => page.getByRole('listitem').filter({ hasText: name })
const builds = (page: Page) => page.evaluate(() => caches.keys())
const scriptOf = (page: Page) => page.locator('script[src]').getAttribute('src')
const comeBack = (page: Page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')))
const expectNewVersion = (page: Page) =>
  // A return can fall together with a look that began before the deploy, and then finds nothing.
  expect(async () => {
    await comeBack(page)
    await expect(page.getByText(NEW_VERSION)).toBeVisible({ timeout: 2_000 })
  }).toPass({ timeout: 40_000 })
const databases = (page: Page) => page.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name))

async function chooseSignOut(page: Page) {
  await button(page, 'Account').click()
  await menuItem(page, 'Sign out').click()
}

async function signInAs(page: Page, { email }) {
  await page.getByLabel('Email').fill(email)
  await page.getByLabel('Password').fill(PASSWORD)
  await button(page, 'Sign in').click()
}

const sessionOf = async ({ fetch, cookie }) =>
  (await fetch('/api/auth/get-session', { headers: { Cookie: cookie } })).json()

/** Leaves the page on the dashboard and the network cut, with the result of board 1 waiting. */
async function withWaitingResult(page: Page, network, owner, id: string) {
  await owner.send(id, { type: 'pair-round', round: 1 })
  await openRound(page, id, 1)
  await resultOf(page, 1).focus()
  await expectInstalled(page)
  network.cut()
  await page.keyboard.press('1')
  await link(page, 'Roundcall').click()
  await expect(page.getByText('1 change waits on this device')).toBeVisible()
}

/** The built app with another name for every script, as after a deploy that changed them all. */
async function nextBuild(folder: string, mark: string) {
  cpSync(BUILT, folder, { recursive: true })
  const renamed = (text: string) => text.replace(/(-[\w-]{8})\.js\b/g, `$1${mark}.js`)
  const scripts = readdirSync(join(folder, 'assets')).filter((name) => name.endsWith('.js'))
  for (const path of ['index.html', ...scripts.map((name) => `assets/${name}`)]) {
    const text = readFileSync(join(folder, path), 'utf8')
    rmSync(join(folder, path))
    writeFileSync(join(folder, renamed(path)), renamed(text))
  }
  await addServiceWorker(folder)
  return folder
}

const TYPES = { '.js': 'text/javascript', '.css': 'text/css', '.html': 'text/html', '.svg': 'image/svg+xml' }

/** Serves a build as the Worker does, with the page for any file that it lacks. The API is down meanwhile. */
const serving =
  (folder: string, without = /^$/): RequestListener =>
  ({ url }, response) => {
    if (url.startsWith('/api/')) return response.destroy()
    const isFile = extname(url) && existsSync(join(folder, url)) && !without.test(url)
    const file = join(folder, isFile ? url : 'index.html')
    response.writeHead(200, { 'Content-Type': TYPES[extname(file)] ?? 'application/json' }).end(readFileSync(file))
  }

test('a visitor gets a manifest but not the whole app, which comes with signing in', async ({ page, server }) => {
  const organiser = await server.signUp()
  await page.addInitScript(() => {
    navigator.storage.persist = async () => (window.hasAskedToPersist = true)
  })
  await page.goto('/account')
  await expect(page.getByLabel('Email')).toBeVisible()
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([])
  const manifest = await server.fetch(await page.locator('link[rel=manifest]').getAttribute('href'))
  expect(manifest.headers.get('Content-Type')).toContain('application/manifest+json')
  for (const { src } of (await manifest.json()).icons)
    expect((await server.fetch(src)).headers.get('Content-Type')).toBe('image/png')
  expect((await server.fetch('/service-worker.js')).headers.get('Cache-Control')).toBe('no-cache')

  await signInAs(page, organiser)
  await expectInstalled(page)
  expect(await page.evaluate(() => window.hasAskedToPersist)).toBe(true)
  const kept = await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0])
    return (await cache.keys()).map(({ url }) => new URL(url).pathname)
  })
  expect(kept).toEqual(expect.arrayContaining(readdirSync(join(BUILT, 'assets')).map((name) => `/assets/${name}`)))

  const tools = await page.context().newCDPSession(page)
  await Promise.all([page.waitForEvent('load'), tools.send('Page.reload', { ignoreCache: true })])
  await expectInstalled(page)
  await expect(button(page, NEW_VERSION)).toHaveCount(0)
  for (const path of ['/api/health', '/enter', '/c/none', '/t/none'])
    expect(await (await page.goto(path)).text(), path).not.toContain('/assets/')
})

test('any address opens on a network that is cut, hangs or has a portal', async ({
  page,
  context,
  organiser,
  network,
}) => {
  const club = await organiser.post('/clubs', { name: 'Rook Club' })
  await organiser.post(`/clubs/${club.id}/players`, { players: [{ name: 'Ana Member' }] })
  await organiser.create({ name: 'Never Opened', club: club.id })
  const id = await organiser.create({ name: 'Friday Blitz' })
  await page.goto(`/clubs/${club.id}/players`)
  await expect(page.getByText('Ana Member')).toBeVisible()
  await link(page, 'Roundcall').click()
  await link(page, 'Friday Blitz').click()
  await expect(button(page, 'Add player')).toBeVisible()
  await expectInstalled(page)

  for (const trouble of ['hang', 'intercept', 'cut']) {
    network[trouble]()
    const answer = await page.goto('/')
    expect(answer.headers()['content-security-policy'], trouble).toContain("default-src 'self'")
    await expect(page.getByText(NO_ANSWER)).toBeVisible()
    await expect(link(page, 'Friday Blitz')).toBeVisible()
    await expect(row(page, 'Never Opened')).toContainText('Needs a connection')
    await expect(link(page, 'Never Opened')).toHaveCount(0)
    await expect(button(page, 'New tournament')).toBeDisabled()
  }
  await screenshots(page, 'dashboard-offline')

  const tab = await context.newPage()
  await tab.goto(`/clubs/${club.id}/players`)
  await expect(tab.getByText('Ana Member')).toBeVisible()
  await screenshots(tab, 'club-offline')
  await tab.goto('/account')
  await expect(tab.getByText(NO_ANSWER)).toBeVisible()
  await screenshots(tab, 'account-offline')
  await tab.goto(`/tournaments/${id}/players`)
  await button(tab, 'Language: English').click()
  await menuItem(tab, 'Azərbaycanca').click()
  await expect(button(tab, 'Oyunçu əlavə et')).toBeVisible()

  network.restore()
  await expect(link(page, 'Never Opened')).toBeVisible()
  await expect(button(page, 'New tournament')).toBeEnabled()
})

test('a check for robots or a sign-in before the server can be reached', async ({
  page,
  context,
  organiser,
  network,
}) => {
  await organiser.create({ name: 'Friday Blitz' })
  await page.goto('/')
  await expectInstalled(page)
  const gates: RequestListener[] = [
    (_, response) => response.writeHead(403, { 'cf-mitigated': 'challenge', 'Content-Type': 'text/html' }).end('Gate'),
    ({ url }, response) =>
      url === '/cdn-cgi/gate'
        ? response.writeHead(200, { 'Content-Type': 'text/html' }).end('Gate')
        : response.writeHead(302, { Location: '/cdn-cgi/gate' }).end(),
  ]
  const way = link(page, 'Open it in a new tab')
  for (const gate of gates) {
    network.intercept(gate)
    await page.reload()
    await expect(row(page, 'Friday Blitz')).toBeVisible()
    await expect(way).toBeVisible()
    await screenshots(page, 'gate')
    const [tab] = await Promise.all([context.waitForEvent('page'), way.click()])
    await expect(tab.locator('body')).toHaveText('Gate')
    await tab.close()
    network.restore()
    await expect(way).toHaveCount(0, { timeout: 15_000 })
  }
})

test.describe('without a service worker', () => {
  test.use({ serviceWorkers: 'block' })

  test('a form gives up on a connection that hangs, and keeps what was typed', async ({ page, organiser, network }) => {
    await page.clock.install()
    await page.goto('/')
    await button(page, 'New tournament').click()
    await dialog(page).getByLabel('Name').fill('Friday Blitz')
    network.hang()
    await button(page, 'Create').click()
    await page.clock.runFor(8_000)
    await expect(dialog(page).getByRole('alert')).toContainText('The server cannot be reached')
    network.restore()
    await button(page, 'Create').click()
    await expect(page.getByRole('heading', { name: 'Friday Blitz' })).toBeVisible()
    expect((await organiser.get('/tournaments')).tournaments).toHaveLength(1)
  })

  test('signing out warns of a change that the device could not store, and asks only once', async ({
    page,
    organiser,
  }) => {
    const id = await clubEvent(organiser, 7, { name: 'Friday Blitz' })
    await organiser.send(id, { type: 'pair-round', round: 1 })
    await page.addInitScript(() => {
      indexedDB.open = () => {
        throw new DOMException('Forbidden', 'SecurityError')
      }
    })
    await page.route('**/sync', (route) => route.abort())
    // This keeps the page, should the browser ask before leaving it.
    page.on('dialog', (leaving) => leaving.dismiss())
    await openRound(page, id, 1)
    await resultOf(page, 1).focus()
    await page.keyboard.press('1')
    await chooseSignOut(page)
    await expect(dialog(page)).toContainText('Friday Blitz: 1 change waits')
    await button(page, 'Sign out and lose them').click()
    await expect(page.getByLabel('Password')).toBeVisible()
    await expect.poll(() => sessionOf(organiser)).toBeNull()
  })
})

test('a new version waits for a reload, and an open tab keeps its own parts', async ({
  page,
  context,
  organiser,
  network,
}, { outputDir }) => {
  const [second, third] = [await nextBuild(`${outputDir}/2`, 'b'), await nextBuild(`${outputDir}/3`, 'c')]
  await page.goto(`/tournaments/${await clubEvent(organiser)}/players`)
  await expectInstalled(page)
  await retireOldWorkers(page)
  const [firstScript, [firstCache]] = [await scriptOf(page), await builds(page)]
  await button(page, 'Add player').click()
  await dialog(page).getByLabel('Name').fill('Half Typed')

  // A build of which one file comes as the app's page is not taken.
  network.intercept(serving(second, /Standings-/))
  const outcome = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update()
    await new Promise((resolve) => (installing.onstatechange = resolve))
    return installing.state
  })
  expect(outcome).toBe('redundant')

  network.intercept(serving(second))
  await expectNewVersion(page)
  await expect(dialog(page).getByLabel('Name')).toHaveValue('Half Typed')
  await page.keyboard.press('Escape')
  network.cut()
  await openTab(page, 'Settings')
  await expect(page.getByRole('heading', { name: 'Tie-breaks' })).toBeVisible()
  expect(await scriptOf(page)).toBe(firstScript)
  await screenshots(page, 'new-version')

  const tab = await context.newPage()
  await tab.goto('/account')
  await expect(tab.getByLabel('Your name')).toBeVisible()
  expect(await scriptOf(tab)).toMatch(/b\.js$/)
  await expect(button(tab, NEW_VERSION)).toHaveCount(0)
  await Promise.all([page.waitForEvent('load'), button(page, NEW_VERSION).click()])
  expect(await scriptOf(page)).toBe(await scriptOf(tab))

  network.intercept(serving(third))
  await expectNewVersion(tab)
  await expect.poll(() => builds(tab)).toHaveLength(2)
  expect(await builds(tab)).not.toContain(firstCache)
})

test('signing out without a network warns, wipes every tab, and ends the session later', async ({
  page,
  context,
  organiser,
  network,
}) => {
  const id = await clubEvent(organiser, 7, { name: 'Friday Blitz' })
  await withWaitingResult(page, network, organiser, id)
  const { user } = await sessionOf(organiser)
  const tab = await context.newPage()
  await openRound(tab, id, 1)
  await expect(resultOf(tab, 1)).toBeVisible()
  await page.evaluate((account) => localStorage.setItem(`unsent ${account} gone key`, '{}'), user.id)

  await chooseSignOut(page)
  await expect(dialog(page)).toContainText('Friday Blitz: 1 change waits on this device')
  await screenshots(page, 'sign-out-warning')
  await button(page, 'Stay signed in').click()
  expect(await databases(page)).toEqual([`roundcall ${user.id}`])
  await chooseSignOut(page)
  await button(page, 'Sign out and lose them').click()
  for (const each of [page, tab]) await expect(each.getByLabel('Password')).toBeVisible()
  expect(await databases(page)).toEqual([])
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/unsent|Alex|example/)

  // The next person gets nothing, even by going round the app.
  await Promise.all([tab.close(), page.goto('about:blank')])
  network.restore()
  expect((await page.goto('/api/v1/tournaments')).status()).toBe(401)
  expect(await sessionOf(organiser)).toBeNull()

  await openRound(page, id, 1)
  await signInAs(page, organiser)
  await expect(resultOf(page, 1)).toBeVisible()
  await page.reload()
  await expect(page.getByText('Live', { exact: true })).toBeVisible()
  expect(await storedResults(await Organiser.signIn(organiser.fetch, organiser.email), id)).toEqual([null, null, null])
})

test('a change outlasts its session and another account, which sees none of it', async ({
  page,
  context,
  organiser,
  server,
  network,
}) => {
  const id = await clubEvent(organiser, 7, { name: 'Friday Blitz' })
  const next = await server.signUp('Nina Next')
  await withWaitingResult(page, network, organiser, id)
  const tab = await context.newPage()
  await openRound(tab, id, 1)
  await expect(resultOf(tab, 1)).toBeVisible()

  await context.clearCookies()
  network.restore()
  await expect(tab.getByLabel('Password')).toBeVisible()
  await page.goto('/account')
  await signInAs(page, next)
  await expect(page.getByLabel('Your name')).toHaveValue('Nina Next')
  await expect(tab.getByText('This page cannot be shown')).toBeVisible()
  await link(page, 'Roundcall').click()
  await expect(page.getByText('No tournaments yet')).toBeVisible()
  for (const each of [page, tab]) await expect(each.getByText(/Friday Blitz|change waits/)).toHaveCount(0)

  await chooseSignOut(page)
  await signInAs(page, organiser)
  await expect.poll(() => storedResults(organiser, id)).toEqual(['1-0', null, null])
})

test('a tournament with waiting changes stays on the dashboard after the role has ended', async ({
  page,
  organiser,
  server,
  network,
}) => {
  const owner = await server.signUp('Olga Owner')
  const id = await clubEvent(owner, 7, { name: 'Friday Blitz' })
  await admit(owner, `/tournaments/${id}`, organiser, 'arbiter')
  await withWaitingResult(page, network, owner, id)
  const { user } = await sessionOf(organiser)
  await owner.request('DELETE', `/tournaments/${id}/members/${user.id}`)
  network.restore()
  await expect(row(page, 'Friday Blitz')).toContainText('your role in it has ended')
  await screenshots(page, 'dashboard-role-ended')
  await link(page, 'Friday Blitz').click()
  await expect(button(page, /backup/i)).toBeVisible()
})
