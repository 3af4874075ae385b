import { setTimeout as pause } from 'node:timers/promises'
import { type Browser, chromium, type Page } from '@playwright/test'
import { launchOptions } from '../browser/chromium'
import { Organiser } from '../organiser'
import { admit } from '../staff'
import { inARow, loadsIn, type WatchedSite } from '../watched-site'
import { deskOf, eventInRound, pageOf, RESULTS, typeResults, withWatchedSite } from './load'
import { ms, target } from './timing'

const TRIP_MS = 150
const ROUND = 2
const PLAYERS = 400
const TYPED = 100
const PHONES = 5
const EVENTS = 40

const resultOn = (board: number) => RESULTS[(board - 1) % 3]

/** Makes a steward's code, and gives a function that enters a board's result with it. */
async function newPhone(site: WatchedSite, organiser: Organiser, id: string) {
  const { code } = await organiser.post(`/tournaments/${id}/phone-passes`, { role: 'steward', holder: 'Steward' })
  const { boards } = (await organiser.read(id)).rounds[ROUND - 1]
  return async (board: number) => {
    const { white, black } = boards[board - 1]
    const entry = {
      id: crypto.randomUUID(),
      round: ROUND,
      board,
      white,
      black,
      previous: null,
      result: resultOn(board),
    }
    const response = await site.fetch(`/enter/${code}/results`, { method: 'POST', body: JSON.stringify(entry) })
    const answer = await response.text()
    if (!response.ok) throw new Error(`A phone was refused: ${answer}`)
  }
}

async function open(page: Page, site: WatchedSite, id: string): Promise<void> {
  await page.goto(`${site.origin}/tournaments/${id}/pairings/${ROUND}`)
  await page.locator('[data-column=result]').first().waitFor()
}

async function countTrips(site: WatchedSite, organiser: Organiser, browser: Browser): Promise<boolean[]> {
  const id = await eventInRound(organiser, 40, ROUND)
  const byPhone = await newPhone(site, organiser, id)
  const desk = await deskOf(organiser, id)
  const atDesk = (board: number) => desk({ type: 'set-result', round: ROUND, board, result: resultOn(board) })
  const page = await pageOf(browser, site, organiser)

  let opened
  /** Ends with the first answer that holds the event. The boards must then show without any further answer. */
  async function openInBrowser(): Promise<void> {
    const answered = page.waitForResponse(/changes/)
    await page.unrouteAll()
    let isAnswered = false
    await page.route('**/api/**', (route) => (isAnswered ? route.abort() : route.continue()))
    opened = open(page, site, id)
    await answered
    isAnswered = true
  }

  const held: boolean[] = []
  async function count(label: string, most: number, work: () => Promise<unknown>, { asleep = false } = {}) {
    if (asleep) await site.putToSleep(id)
    let took = 0
    const trips = await site.tripsOf(async () => {
      const start = performance.now()
      await work()
      took = performance.now() - start
    })
    if (loadsIn(trips) !== Number(asleep)) throw new Error(`${label} loaded ${loadsIn(trips)} tournaments`)
    held.push(target(`trips in a row for ${label}, in ${ms(took)}`, inARow(trips), 'at most', most))
  }

  await site.watch({ tripMs: TRIP_MS })
  await count('a result at the desk', 2, () => atDesk(1))
  await count('a result at the desk that wakes the event', 2, () => atDesk(2), { asleep: true })
  await count("a phone's first result", 2, () => byPhone(3))
  await count("a phone's next result", 2, () => byPhone(4))
  await count("a phone's result that wakes the event", 2, () => byPhone(5), { asleep: true })
  // The alarm that follows a commit in a further database would wake the event in the middle of a count.
  await pause(6_000)
  await count('reading a sleeping event', 3, () => organiser.read(id), { asleep: true })
  await count('opening a sleeping event in the browser', 3, openInBrowser, { asleep: true })
  await opened
  await page.goto('about:blank')
  await (await site.database('DB')).exec('update sessions set expires_at = expires_at - 2 * 86400000')
  await count('the same on a new day, which renews the session', 3, openInBrowser, { asleep: true })
  await opened
  await page.close()
  await site.watch({ tripMs: 0 })
  return held
}

/** Each steward enters two results a second, and the next only once the last is answered. Gives when the last was due. */
async function enterOnPhones(phones: ((board: number) => Promise<void>)[]): Promise<number> {
  const start = performance.now()
  const dueAt = (count: number) => start + count * 100
  await Promise.all(
    phones.map(async (enter, first) => {
      for (let count = first; count < TYPED; count += phones.length) {
        await pause(Math.max(0, dueAt(count) - performance.now()))
        await enter(TYPED + 1 + count)
      }
    }),
  )
  return performance.now() - dueAt(TYPED - 1)
}

async function timeTyping(site: WatchedSite, organiser: Organiser, browser: Browser, stewards: number) {
  const id = await eventInRound(organiser, PLAYERS, ROUND)
  const phones = await Promise.all(Array.from({ length: stewards }, () => newPhone(site, organiser, id)))
  const page = await pageOf(browser, site, organiser)
  await open(page, site, id)
  await page.locator('[data-column=result]').first().focus()
  await page.locator('.connection[data-state=live]').waitFor()

  async function typeAtDesk(): Promise<number> {
    await typeResults(page, TYPED)
    const typedAt = performance.now()
    await page.waitForFunction((keys) => document.querySelectorAll('[data-save=saved]').length === keys, TYPED)
    return performance.now() - typedAt
  }

  await site.watch({ tripMs: TRIP_MS })
  const waits = await Promise.all([typeAtDesk(), ...(stewards > 0 ? [enterOnPhones(phones)] : [])])
  await site.watch({ tripMs: 0 })
  await page.close()

  await site.putToSleep(id)
  const entered = stewards > 0 ? 2 * TYPED : TYPED
  const { boards } = (await organiser.read(id)).rounds[ROUND - 1]
  const expected = (board: number) => (board <= entered ? resultOn(board) : null)
  const what = `${TYPED} results typed at ten a second${stewards > 0 ? ` and ${TYPED} more from ${stewards} phones` : ''}`
  return [
    target(`${what}: milliseconds from the last until all are stored`, Math.max(...waits), 'at most', 1_000),
    target('  wrong boards', boards.filter(({ number, result }) => result !== expected(number)).length, 'at most', 0),
  ]
}

async function endAccess(site: WatchedSite, owner: Organiser): Promise<boolean[]> {
  const club = await owner.post('/clubs', { name: 'Rook Club' })
  const editor = await site.signUp()
  await admit(owner, `/clubs/${club.id}`, editor, 'editor')
  const ids = await Promise.all(Array.from({ length: EVENTS }, () => owner.create({ club: club.id })))
  const member = `/clubs/${club.id}/members/${(await editor.get(`/clubs/${club.id}/members`)).members.find(({ isYou }) => isYou).id}`

  /** The account has had every event open, and all of them have gone to sleep since. */
  async function loadsOf(account: Organiser, work: () => Promise<Response>): Promise<number> {
    for (const id of ids) {
      const url = `${site.origin.replace('http', 'ws')}/api/v1/tournaments/${id}/socket`
      const socket = new WebSocket(url, { headers: { Cookie: account.cookie } })
      await new Promise((onopen, onerror) => Object.assign(socket, { onopen, onerror }))
      socket.close()
      await site.putToSleep(id)
    }
    return loadsIn(
      await site.tripsOf(async () => {
        const response = await work()
        if (!response.ok) throw new Error(await response.text())
      }),
    )
  }

  const { cookie } = await Organiser.signIn(site.fetch, editor.email)
  const json = { method: 'POST', headers: { Cookie: cookie, 'Content-Type': 'application/json' }, body: '{}' }
  const bySignOut = await loadsOf(editor, () => site.fetch('/api/auth/sign-out', json))
  const byRole = await loadsOf(editor, () => owner.request('PUT', member, { role: 'arbiter' }))

  await editor.read(ids[0])
  await site.watch({ tripMs: TRIP_MS })
  await owner.request('DELETE', member)
  const next = [
    editor.request('GET', `/tournaments/${ids[0]}`),
    editor.command(ids[0], { type: 'pair-round', round: 1 }),
  ]
  const letIn = (await Promise.all(next)).filter(({ status }) => status !== 404)
  return [
    target(`tournaments loaded by signing out of ${EVENTS}`, bySignOut, 'at most', 0),
    target(`tournaments loaded by a change of role in ${EVENTS}`, byRole, 'at most', 0),
    target('requests let in straight after a role has ended', letIn.length, 'at most', 0),
  ]
}

/** The real build, with a wait before every call to D1. */
export async function benchFarDatabase(): Promise<boolean> {
  const held: boolean[] = []
  const browser = await chromium.launch(launchOptions)
  try {
    for (const bindings of [['DB'], ['DB', 'DB_2', 'DB_3']]) {
      console.log(` ${bindings.join(', ')}: ${TRIP_MS} ms a trip`)
      await withWatchedSite(bindings, async (organiser, site) => {
        held.push(...(await countTrips(site, organiser, browser)))
        for (const stewards of [0, PHONES]) held.push(...(await timeTyping(site, organiser, browser, stewards)))
        held.push(...(await endAccess(site, organiser)))
      })
    }
  } finally {
    await browser.close()
  }
  return held.every(Boolean)
}
