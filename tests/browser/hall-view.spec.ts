import type { Page } from '@playwright/test'
import { PAIRING_SYSTEMS } from '../../core/model'
import { LANGUAGES } from '../../locales/languages'
import { Organiser } from '../organiser'
import { admit } from '../staff'
import { clippedText } from './clipping'
import { button, clubEvent, playRound } from './desk'
import { league } from './league'
import { longEvent, longPlayers } from './long-names'
import { expectAccessible, rowOf } from './screens'
import { expect, screenshots, signIn, test } from './support'

const PROJECTORS = [
  { width: 1024, height: 768 },
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
  { width: 3840, height: 2160 },
  { width: 1080, height: 1920 },
]

async function openHall(page: Page, id: string) {
  await page.goto(`/tournaments/${id}/hall`)
  await expect(page.getByRole('table').first()).toBeVisible()
}

const readScreen = (page: Page) =>
  page.evaluate(() => {
    const room = document.querySelector('.hall-room')
    const sizeOf = (element: Element) => Number.parseFloat(getComputedStyle(element).fontSize)
    const bottoms = [...room.querySelectorAll('table, p')].map((part) => part.getBoundingClientRect().bottom)
    return {
      title: room.querySelector('h2').textContent,
      names: [...room.querySelectorAll('[data-kind=names] td:nth-child(2)')].map((cell) =>
        [...cell.querySelectorAll('div > .hall-line')].map((line) => line.textContent).join(''),
      ),
      leastType: Math.min(...[...room.querySelectorAll('td')].map(sizeOf)),
      fits: Math.max(...bottoms) <= room.getBoundingClientRect().bottom + 1,
    }
  })

/** Turns through the whole cycle. Gives the names in the list by name. */
async function expectReadable(page: Page, { width, height }: { width: number; height: number }) {
  await page.setViewportSize({ width, height })
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))))
  const seen = new Map<string, string[]>()
  for (let screen = await readScreen(page); !seen.has(screen.title); screen = await readScreen(page)) {
    const where = `${screen.title} at ${width}×${height}`
    expect(await clippedText(page), where).toEqual([])
    expect(screen.fits, where).toBe(true)
    expect(screen.leastType / height, where).toBeGreaterThan(width > height ? 0.0299 : 0.0199)
    seen.set(screen.title, screen.names)
    await page.evaluate(() => dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight' })))
  }
  return [...seen.values()].flat()
}

for (const system of PAIRING_SYSTEMS) {
  test(`long names are whole, in large type, on every projector: ${system}`, async ({ page, organiser, baseURL }) => {
    const size = { swiss: 61, keizer: 21 }[system] ?? 7
    const { id } = await longEvent(organiser, system, size)
    const entered = longPlayers((await organiser.read(id)).players.length).map(({ name }) => name)
    for (const language of LANGUAGES) {
      await page.context().addCookies([{ name: 'lang', value: language, url: baseURL }])
      await openHall(page, id)
      await page.keyboard.press(' ')
      await expect(page.locator('.hall-code svg')).toBeVisible()
      for (const projector of PROJECTORS) {
        expect((await expectReadable(page, projector)).toSorted()).toEqual(entered.toSorted())
      }
    }
  })
}

test('a field of 120 long names is listed whole', async ({ page, organiser }) => {
  await openHall(page, (await longEvent(organiser, 'swiss', 120)).id)
  await page.keyboard.press(' ')
  await expect(page.locator('.hall-code svg')).toBeVisible()
  const listed = await expectReadable(page, { width: 1920, height: 1080 })
  expect(listed.toSorted()).toEqual(
    longPlayers(120)
      .map(({ name }) => name)
      .toSorted(),
  )
})

test('one long surname adds no screen, and stays whole beside its board and colour', async ({ page, organiser }) => {
  const surnames = 'Jansen,de Vries,Bakker,Visser,Smit,Meijer,Mulder,Bos,Vos,Peters,Dekker,Brouwer'.split(',')
  const given = 'Anna,Bram,Daan,Emma,Finn,Julia,Lars,Noor,Sem,Tess'.split(',')
  const short = given.flatMap((first) => surnames.map((last) => `${last}, ${first}`)).slice(0, 119)
  async function screenCounts(surname: string) {
    const id = await organiser.create()
    const players = [...short, `${surname}, Jan`].map((name, at) => ({ name, fideRating: 2200 - at }))
    await organiser.send(id, { type: 'add-players', players }, { type: 'pair-round', round: 1 })
    const counts = []
    for (const projector of [PROJECTORS[0], PROJECTORS[2]]) {
      await page.setViewportSize(projector)
      await openHall(page, id)
      await page.keyboard.press(' ')
      const title = page.getByRole('heading', { level: 2 })
      await expect(title).toHaveText(/Bak – \w+1 of \d$/)
      counts.push(await title.locator('small').textContent())
      const own = page.locator('td:nth-child(2) .hall-line', { hasText: surname })
      for (let turn = 0; turn < 9 && (await own.count()) === 0; turn++) await page.keyboard.press('ArrowRight')
      const [board, name] = [await own.locator('xpath=ancestor::tr/td[1]').boundingBox(), await own.boundingBox()]
      expect(name.x - (board.x + board.width)).toBeGreaterThan(0)
      expect(name.x - (board.x + board.width)).toBeLessThan(name.height)
    }
    return counts
  }
  const usual = await screenCounts('Kok')
  expect(await screenCounts('Schimmelpenninck')).toEqual(usual)
  expect(await screenCounts('Nepomniachtchi')).toEqual(usual)
})

test('a running team score says so in the hall, at the desk and on a player’s page', async ({ page, organiser }) => {
  const id = await league(organiser)
  const results = [1, 3, 4].map((board) => ({ board, result: '1-0' as const }))
  await organiser.send(
    id,
    { type: 'set-publishing', visibility: 'link' },
    { type: 'publish-round', round: 1, level: 'standings' },
    { type: 'set-results', round: 1, results },
  )
  await page.goto(`/t/${(await organiser.read(id)).slug}/players/p1`)
  await expect(page.getByRole('article', { name: 'Rooks 1' })).toContainText('Rooks – Pawns · 1-0 · so far')
  await page.goto(`/tournaments/${id}/pairings/1`)
  await expect(rowOf(page, 'so far')).toHaveText([/Rooks.*Pawns/, /Rooks – Pawns/])
  await screenshots(page, 'desk-running-score')

  await openHall(page, id)
  await page.keyboard.press(' ')
  await page.keyboard.press('ArrowRight')
  await expect(page.getByRole('row')).toHaveText([/Result/, '1Rooks1-0 so farPawns', '2Knights1-1Bishops'])
  await screenshots(page, 'hall-running-score')
  await expectAccessible(page)
  await organiser.send(id, { type: 'set-results', round: 1, results: [{ board: 2, result: '0-1' }] })
  await expect(rowOf(page, 'Rooks')).toHaveText('1Rooks2-0Pawns')
})

test('a result that waits at the desk goes out when the same tab turns to the hall view', async ({
  page,
  organiser,
}) => {
  const id = await clubEvent(organiser)
  await organiser.send(id, { type: 'pair-round', round: 1 })
  await page.route(/sync/, (route) => route.abort())
  await page.goto(`/tournaments/${id}/pairings/1`)
  await button(page, /^Enter results/).click()
  await page.keyboard.type('1')
  await expect(page.getByText('1 change is waiting')).toBeVisible()
  await page.goto('about:blank')
  await page.unroute(/sync/)
  await openHall(page, id)
  await expect.poll(async () => (await organiser.read(id)).rounds[0].boards[0].result).toBe('1-0')
})

test.describe('the hall view says why it is not up to date', () => {
  async function expectStopped(page: Page, cause: string) {
    await expect(page.getByRole('alert')).toContainText(cause)
    await expect(page.getByRole('table')).toHaveCount(0)
  }

  async function runningEvent(organiser: Organiser) {
    const id = await clubEvent(organiser)
    await playRound(organiser, id, 1)
    return id
  }

  test('an ended session stops it, and signing in brings it back', async ({ page, organiser, server }) => {
    await openHall(page, await runningEvent(organiser))
    await page.context().clearCookies()
    // The socket's next attempt is the first to go without the session.
    await page.evaluate(() => dispatchEvent(new Event('online')))
    await expectStopped(page, 'The session in this browser has ended')
    await screenshots(page, 'hall-signed-out')
    await expectAccessible(page)
    await button(page, 'Sign in').click()
    await expect(page.getByLabel('Email')).toBeVisible()
    await signIn(page.context(), await Organiser.signIn(server.fetch, organiser.email), server.origin)
    await page.reload()
    await expect(rowOf(page, 'Gus')).toBeVisible()
  })

  test('a deleted tournament stops it, until it is taken out of the bin', async ({ page, organiser }) => {
    const id = await runningEvent(organiser)
    await openHall(page, id)
    await organiser.request('DELETE', `/tournaments/${id}`)
    await expectStopped(page, 'This tournament has been deleted')
    await organiser.request('PUT', `/tournaments/${id}/status`, { status: 'active' })
    await expect(page.getByRole('table')).toBeVisible()
  })

  test('a lost role stops it', async ({ page, organiser, server }) => {
    const owner = await server.signUp()
    const id = await runningEvent(owner)
    await admit(owner, `/tournaments/${id}`, organiser, 'arbiter')
    await openHall(page, id)
    const { members } = await owner.get(`/tournaments/${id}/members`)
    await owner.request('DELETE', `/tournaments/${id}/members/${members.find(({ role }) => role === 'arbiter').id}`)
    await expectStopped(page, 'This account has no role in this tournament')
  })

  test('a tournament that turns private loses its QR code, and stays live', async ({ page, organiser }) => {
    const id = await clubEvent(organiser)
    await organiser.send(id, { type: 'set-publishing', visibility: 'link', newRounds: 'standings' })
    await playRound(organiser, id, 1)
    await openHall(page, id)
    await expect(page.getByRole('img', { name: /^QR code/ })).toBeVisible()
    await organiser.send(id, { type: 'set-publishing', visibility: 'private' }, { type: 'pair-round', round: 2 })
    await expect(page.getByText('This tournament is private')).toBeVisible()
    await expect(page.getByRole('img', { name: /^QR code/ })).toHaveCount(0)
    await expect(page.getByRole('heading', { level: 2 })).toHaveText(/^Round 2/)
  })

  test('a lost connection says since when, above the lists', async ({ page, organiser }) => {
    await page.clock.setFixedTime('2027-05-03T14:05:00Z')
    await openHall(page, await runningEvent(organiser))
    await page.context().setOffline(true)
    await expect(page.getByRole('alert')).toContainText('No connection since 3 May 2027, 14:05.')
    await page.clock.setFixedTime('2027-05-03T14:30:00Z')
    const attempt = page.waitForEvent('requestfailed')
    await page.evaluate(() => dispatchEvent(new Event('offline')))
    await attempt
    await expect(page.getByRole('alert')).toContainText('14:05')
    await expect(page.getByRole('table')).toBeVisible()
    await screenshots(page, 'hall-offline')
    await expectAccessible(page)
    await page.context().setOffline(false)
    await expect(page.getByRole('alert')).toHaveCount(0)
  })
})
