import { execFileSync } from 'node:child_process'
import { setTimeout as pause } from 'node:timers/promises'
import type { Browser, Page } from '@playwright/test'
import type { CommandInput } from '../../core/commands'
import type { Organiser } from '../organiser'
import { Server } from '../server'
import { WatchedSite } from '../watched-site'

/** What the load benchmarks share. Each runs against a server of its own on loopback. */

export const RESULTS = ['1-0', '1/2-1/2', '0-1'] as const

const GIVE_UP_MS = 10 * 60_000

let isBuilt = false

async function withSite<Site, Value>(newSite: () => Site, run: (organiser: Organiser, site: Site) => Promise<Value>) {
  if (!isBuilt) execFileSync('npm', ['run', '-s', 'build'], { stdio: 'ignore' })
  isBuilt = true
  const site = await newSite().start()
  const { promise: overdue, reject } = Promise.withResolvers<never>()
  const timer = setTimeout(() => reject(new Error('The benchmark took too long')), GIVE_UP_MS)
  try {
    return await Promise.race([site.signUp().then((organiser) => run(organiser, site)), overdue])
  } finally {
    clearTimeout(timer)
    await site.dispose()
  }
}

export const withServer = <Value>(run: (organiser: Organiser, server: Server) => Promise<Value>): Promise<Value> =>
  withSite(() => new Server(), run)

export const withWatchedSite = <Value>(
  bindings: string[],
  run: (organiser: Organiser, site: WatchedSite) => Promise<Value>,
): Promise<Value> => withSite(() => new WatchedSite(bindings), run)

/** A browser's page that is signed in. */
export async function pageOf(browser: Browser, { origin }: { origin: string }, { cookie }: Organiser): Promise<Page> {
  const page = await browser.newPage({ locale: 'en-GB' })
  const [name, value] = cookie.split('=')
  await page.context().addCookies([{ name, value, url: origin }])
  return page
}

/** Ten results a second, which nobody who reads them from slips keeps up. */
export const KEY_EVERY_MS = 100

/** By the clock, and without waiting for the page, as a person types. */
export async function typeResults(page: Page, keys: number): Promise<void> {
  const start = performance.now()
  const presses: Promise<void>[] = []
  for (let count = 0; count < keys; count++) {
    await pause(Math.max(0, start + count * KEY_EVERY_MS - performance.now()))
    const key = String(1 + (count % 3))
    // `press` lets go only once the page has answered, so after a pause the same key would count as held down.
    presses.push(page.keyboard.down(key), page.keyboard.up(key))
  }
  await Promise.all(presses)
}

/** Fills an empty tournament, and makes all of it public. */
export const setUp = (size: number): CommandInput[] => [
  {
    type: 'add-players',
    players: Array.from({ length: size }, (_, index) => ({ name: `Player ${index + 1}`, fideRating: 3_500 - index })),
  },
  { type: 'update-settings', changes: { initialColour: 'white' } },
  { type: 'set-publishing', visibility: 'link', newRounds: 'standings' },
]

export const allResults = (round: number, size: number): CommandInput => ({
  type: 'set-results',
  round,
  results: Array.from({ length: size / 2 }, (_, index) => ({
    board: index + 1,
    result: RESULTS[(index * index + round * (index >> 1)) % 3],
  })),
})

/** A public event in which this round has just been paired. */
export async function eventInRound(organiser: Organiser, size: number, round: number): Promise<string> {
  const id = await organiser.create({ roundCount: 9 })
  await organiser.send(id, ...setUp(size), { type: 'pair-round', round: 1 })
  for (let played = 1; played < round; played++) {
    await organiser.send(id, allResults(played, size), { type: 'pair-round', round: played + 1 })
  }
  return id
}

export type Desk = (command: CommandInput) => Promise<void>

/** Opens a tournament, and then sends each command as the app does: with a key, and asking for what has changed. */
export async function deskOf(organiser: Organiser, id: string): Promise<Desk> {
  const account = await organiser.id()
  let copy = await organiser.get(`/tournaments/${id}/changes`)
  return async (command) => {
    const commands = [{ key: crypto.randomUUID(), at: new Date().toISOString(), command }]
    const sync = { account, since: copy.revision, sinceStoredAt: copy.storedAt, commands }
    const { verdicts, update } = await organiser.post(`/tournaments/${id}/sync`, sync)
    if (verdicts.length === 0 || verdicts[0].refusal) throw new Error(`${command.type}: ${JSON.stringify(verdicts)}`)
    copy = update
  }
}

export async function timed(run: () => Promise<unknown>): Promise<number> {
  const start = performance.now()
  await run()
  return performance.now() - start
}

export const percentile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1]
