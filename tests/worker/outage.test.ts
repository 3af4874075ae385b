import { abortAllDurableObjects } from 'cloudflare:test'
import { env } from 'cloudflare:workers'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { clearMemoryCaches, MemoryCache } from '../../worker/base/memory-cache'
import { isPassing } from '../../worker/base/passing'
import { TournamentObject } from '../../worker/tournament/tournament-object'
import { PASSWORD } from '../organiser'
import { homeOf } from './databases'
import { API, club, finish, gather, organiser, pass, text, underWay } from './public-support'
import { signUp, visit } from './support'
import { given, sync } from './sync-support'

const OLD = 'Roundcall-Possibly-Old'
const NOTICE = 'id="possibly-old"'

const fail = () => Promise.reject(new Error('D1_ERROR: something unforeseen'))

/** Gives a function that counts the calls to any database since. */
function breakD1(answer: () => Promise<unknown> = fail) {
  const statement = Object.getPrototypeOf(env.DB.prepare('select 1'))
  const spies = ['all', 'raw', 'first', 'run'].map((method) => vi.spyOn(statement, method))
  spies.push(vi.spyOn(Object.getPrototypeOf(env.DB), 'batch'))
  for (const spy of spies) spy.mockImplementation(answer)
  return () => spies.reduce((calls, spy) => calls + spy.mock.calls.length, 0)
}

/** The objects sleep too, so they cannot answer from their memory. */
async function outage() {
  await abortAllDurableObjects()
  const calls = breakD1()
  pass(3)
  return calls
}

const breakObjects = (answer: () => Promise<unknown> = fail) =>
  vi.spyOn(TournamentObject.prototype, 'published').mockImplementation(answer)

function quietly() {
  vi.restoreAllMocks()
  for (const level of ['warn', 'error']) vi.spyOn(console, level).mockImplementation(() => {})
  // The alarm of an earlier test's tournament would be counted as a reader's call.
  vi.spyOn(TournamentObject.prototype, 'alarm').mockResolvedValue()
}

function recover() {
  quietly()
  pass(6)
}

/** Reads some pages, and waits until the edge cache has what that stored. */
async function opened(...paths: string[]) {
  const puts = vi.spyOn(Object.getPrototypeOf(await caches.open('public')), 'put')
  pass(3)
  for (const path of paths) await text(path)
  await Promise.all(puts.mock.results.map(({ value }) => value))
  puts.mockRestore()
}

/** Does some work, and waits for the note that follows its answer. */
async function noted(work: () => Promise<unknown>) {
  const puts = vi.spyOn(Object.getPrototypeOf(await caches.open('public')), 'put')
  await work()
  await vi.waitFor(() => expect(puts).toHaveResolved())
  puts.mockRestore()
}

/** Work that ends when the test says so. */
function hanging() {
  const { promise, resolve } = Promise.withResolvers()
  return { hang: () => promise, end: resolve }
}

async function read(path: string, init?: RequestInit) {
  const response = await visit(path, init)
  return {
    status: response.status,
    old: response.headers.get(OLD),
    headers: response.headers,
    body: await response.text(),
  }
}

// The clock only goes forward in this file, since the list is cached from one test to the next.
beforeEach(recover)
afterEach(clearMemoryCaches)

describe.each([
  [
    "the isolate's memory",
    async () => vi.spyOn(Object.getPrototypeOf(await caches.open('public')), 'match').mockResolvedValue(undefined),
  ],
  ['the edge cache', clearMemoryCaches],
])('while D1 is down, from %s alone', (_, loseTheOther) => {
  test('all public pages stay up with their mark, which goes when D1 is back', async () => {
    const { slug } = await underWay({ name: 'Stormy <main> Open', club: club.id }, 'listed')
    const home = `/t/${slug}`
    await opened(home, '/t/', '/t/?q=stormy', `/c/${club.slug}`)
    const { headers, body } = await read(home)
    await outage()
    await loseTheOther()
    pass(120)

    const pages = [home, `${home}/standings`, `${home}/embed/pairings`, '/t/', '/t/?q=Stormy', `/c/${club.slug}`]
    for (const path of pages) {
      const page = await read(path)
      expect([path, page.status, page.old]).toEqual([path, 200, '123'])
      for (const part of ['Stormy', 'checked 2 minutes ago', '<noscript><meta http-equiv="refresh"']) {
        expect(page.body).toContain(part)
      }
      expect(page.body.split(NOTICE)).toHaveLength(2)
    }
    expect(await text(`${home}?lang=nl`)).toContain('2 minuten geleden')
    expect(await text(`${home}?lang=az`)).toContain('2 dəqiqə əvvəl')
    for (const path of [API, `${API}/${slug}`]) {
      const answer = await read(path)
      expect([answer.old, answer.headers.get('Access-Control-Expose-Headers')]).toEqual([
        '123',
        expect.stringContaining(OLD),
      ])
      expect(JSON.stringify(JSON.parse(answer.body))).toContain('Stormy')
    }

    const asHolder = { headers: { 'If-None-Match': headers.get('ETag') } }
    const marked = await read(home, asHolder)
    expect([marked.status, marked.headers.get('ETag'), marked.headers.get('Cache-Control')]).toEqual([
      200,
      null,
      'no-store',
    ])

    recover()
    expect(await read(home, asHolder)).toMatchObject({ status: 304, old: null })
    expect((await read(home)).body).toBe(body)
    for (const path of pages) expect(await text(path)).not.toContain(NOTICE)
  })
})

describe('while D1 is down', () => {
  test('a page that is not cached asks to wait and tries again, as does one older than an hour', async () => {
    const [cached, never] = [await underWay(), await underWay()]
    await opened(`/t/${cached.slug}`)
    await outage()
    pass(3_596)
    expect((await read(`/t/${cached.slug}`)).old).toBe('3599')
    pass(1)
    for (const path of [`/t/${cached.slug}`, `/t/${never.slug}`, '/t/?q=unasked', '/c/unasked']) {
      const { status, headers, body } = await read(path)
      expect([status, headers.get('Retry-After'), headers.get('Cache-Control')]).toEqual([503, '5', 'no-store'])
      expect(Number(headers.get('Refresh'))).toBeGreaterThanOrEqual(5)
      expect(body).toMatch(/^<!doctype html>.*cannot be shown just now/)
    }
    const embed = await read(`/t/${never.slug}/embed/standings`)
    expect(embed.headers.get('Content-Security-Policy')).not.toContain('frame-ancestors')
    const { status, headers, body } = await read(`${API}/${never.slug}`)
    expect([status, headers.get('Access-Control-Allow-Origin'), JSON.parse(body).code]).toEqual([
      503,
      '*',
      'unavailable',
    ])
  })

  test('each database gets three questions, and then one in five seconds, whatever is asked for', async () => {
    const { id, slug } = await underWay()
    const databases = new Set([env.DB, await homeOf(id)]).size
    await opened(`/t/${slug}`)
    const calls = await outage()
    async function crowd() {
      for (let n = 0; n < 10; n++)
        await Promise.all([`/t/${slug}`, `/t/other-${n}`, `/t/?q=word${n}`].map((path) => text(path)))
    }
    await crowd()
    expect(calls()).toBe(3 * databases)
    pass(5)
    await crowd()
    expect(calls()).toBe(4 * databases)
  })

  test('by hanging, readers wait for one question only until it is overdue, and its late answer counts', async () => {
    const { slug } = await underWay()
    await opened(`/t/${slug}`)
    const { hang, end } = hanging()
    const calls = breakD1(hang)
    pass(3)
    expect(await read(`/t/${slug}`)).toMatchObject({ status: 200, old: '3' })
    pass(2)
    expect(await read(`/t/${slug}`)).toMatchObject({ status: 200, old: '5' })
    expect(calls()).toBe(1)
    end([])
    await vi.waitFor(async () => expect((await read(`/t/${slug}`)).status).toBe(404))
  })
})

describe('what was withdrawn does not come back in an outage', () => {
  const send = (command) => (id) => organiser.send(id, command)
  const WITHDRAWALS = [
    ['made private', send({ type: 'set-publishing', visibility: 'private' })],
    ['binned', (id) => organiser.request('DELETE', `/tournaments/${id}`)],
    [
      'deleted',
      async (id) => {
        await organiser.request('DELETE', `/tournaments/${id}`)
        await organiser.request('DELETE', `/tournaments/${id}/bin`)
      },
    ],
  ]
  const LISTS = ['/t/', API, `/c/${club.slug}`]

  test.each(WITHDRAWALS)('a tournament that was %s', async (_, withdraw) => {
    const { id, slug } = await underWay({ name: 'Vanishing Open', club: club.id }, 'listed')
    const pages = [`/t/${slug}`, `/t/${slug}/rounds/1`, `${API}/${slug}`]
    await opened(...pages, ...LISTS)
    await withdraw(id)
    await opened(pages[0])
    await outage()
    for (const lose of [() => {}, clearMemoryCaches]) {
      lose()
      for (const path of pages) expect((await read(path)).status).toBe(404)
      for (const path of LISTS)
        expect(await read(path)).toMatchObject({ status: 200, body: expect.not.stringContaining(slug) })
    }
  })

  const takeBack = { type: 'publish-round', round: 1, level: 'draft' }
  test.each([
    ...WITHDRAWALS,
    ['emptied of its round', send(takeBack)],
    [
      'emptied of it by a desk, behind a result',
      (id) => sync(organiser, id, [given({ type: 'set-result', round: 1, board: 1, result: '1-0' }), given(takeBack)]),
    ],
  ])('a tournament that was %s through this data centre, with no reader since', async (_, withdraw) => {
    const { id, slug } = await underWay()
    await opened(`/t/${slug}/rounds/1`)
    await noted(() => withdraw(id))
    await outage()
    expect([404, 503]).toContain((await read(`/t/${slug}/rounds/1`)).status)
  })

  test('a deleted club, and the tournaments of a deleted account', async () => {
    const leaver = await signUp()
    const own = await leaver.post('/clubs', { name: 'Passing Club' })
    const id = await leaver.create()
    await leaver.send(id, { type: 'set-publishing', visibility: 'link' })
    const pages = [`/c/${own.slug}`, `/t/${(await leaver.read(id)).slug}`]
    await opened(...pages)
    await noted(() => leaver.request('DELETE', `/clubs/${own.id}`))
    await noted(() => leaver.request('POST', '/account/delete', { password: PASSWORD }))
    await outage()
    for (const path of pages) expect((await read(path)).status).toBe(404)
  })

  test('the address of one that is no longer listed', async () => {
    const { id, slug } = await underWay({ club: club.id }, 'listed')
    await opened(...LISTS)
    await organiser.send(id, { type: 'set-publishing', visibility: 'link' })
    await opened(`/t/${slug}`)
    await outage()
    for (const path of LISTS) expect(await text(path)).not.toContain(slug)
    expect((await read(`/t/${slug}`)).status).toBe(200)
  })

  test('a round, on a page that was cached before', async () => {
    const { id, slug } = await underWay()
    await opened(`/t/${slug}/rounds/1`)
    await organiser.send(id, { type: 'publish-round', round: 1, level: 'draft' })
    await opened(`/t/${slug}/players`)
    await outage()
    expect(await read(`/t/${slug}/rounds/1`)).toMatchObject({
      status: 404,
      body: expect.not.stringContaining('Visser'),
    })
  })

  test('in an isolate that remembers it, when another has seen it go', async () => {
    const { id, slug } = await underWay()
    const set = vi.spyOn(MemoryCache.prototype, 'set')
    await opened(`/t/${slug}`)
    const remembered = set.mock.calls.map((call, index) => [set.mock.contexts[index], call])
    await organiser.send(id, { type: 'set-publishing', visibility: 'private' })
    await opened(`/t/${slug}`)
    for (const [cache, call] of remembered) cache.set(...call)
    await outage()
    expect((await read(`/t/${slug}`)).status).toBe(404)
  })
})

describe("while a tournament's object is down", () => {
  test('a page that lacks only results stands in, marked, and any other is not shown', async () => {
    const { id, slug } = await underWay()
    const round = `/t/${slug}/rounds/1`
    await opened(round)
    breakObjects()
    pass(3)
    expect(await read(round)).toMatchObject({ status: 200, old: null })

    await organiser.send(id, finish(1, '1-0 FF'))
    pass(3)
    for (const lose of [() => {}, clearMemoryCaches]) {
      lose()
      expect(await read(round)).toMatchObject({ status: 200, old: '6', body: expect.not.stringContaining('1-0 FF') })
    }
    recover()
    expect(await read(round)).toMatchObject({ old: null, body: expect.stringContaining('1-0 FF') })

    breakObjects()
    await organiser.send(id, { type: 'publish-round', round: 1, level: 'pairings' })
    pass(3)
    expect((await read(round)).status).toBe(503)
  })

  test('by hanging, the page stands in as well', async () => {
    const { id, slug } = await underWay()
    await opened(`/t/${slug}`)
    await organiser.send(id, finish(1, '1-0'))
    breakObjects(() => scheduler.wait(6_000).then(() => null))
    pass(3)
    expect(await read(`/t/${slug}`)).toMatchObject({ status: 200, old: '3' })
  })
})

describe('a festival', () => {
  async function ofTwo() {
    const [a, b] = [await underWay(), await underWay()]
    const festival = await gather([a, b])
    const home = `/f/${festival.slug}`
    await opened(home, `/t/${a.slug}`, `/t/${b.slug}`)
    return { a, b, festival, home }
  }

  test('can be searched while D1 is down, without a section that was withdrawn', async () => {
    const { a, b, home } = await ofTwo()
    pass(1)
    await noted(() => organiser.send(b.id, { type: 'set-publishing', visibility: 'private' }))
    await outage()
    clearMemoryCaches()
    for (const path of [`${home}?q=anna`, `/t/${a.slug}`]) {
      const { old, body } = await read(path)
      expect([old, body.includes('Section A'), body.includes('Section B')]).toEqual([expect.any(String), true, false])
    }
  })

  test('that was dissolved does not come back, nor do the links to it', async () => {
    const { a, festival, home } = await ofTwo()
    await noted(() => organiser.request('DELETE', `/festivals/${festival.id}`))
    await outage()
    expect((await read(home)).status).toBe(404)
    expect(await read(`/t/${a.slug}`)).toMatchObject({ status: 200, body: expect.not.stringContaining(festival.slug) })
  })

  test('goes on without a section whose object is down, and says so', async () => {
    const { b, home } = await ofTwo()
    await organiser.send(b.id, { type: 'publish-round', round: 1, level: 'draft' })
    breakObjects()
    pass(3)
    const { body } = await read(`${home}?q=anna`)
    expect(body).toContain('Cannot be shown or searched just now: Section B.')
    expect(body.match(/board 1, White/g)).toHaveLength(1)
    expect((await read(`${home}/information`)).status).toBe(503)
  })
})

test("once a tournament's database is known, readers ask that one alone", async () => {
  const { id, slug } = await underWay()
  await opened(`/t/${slug}`)
  await organiser.send(id, finish(1, '1-0 FF'))
  const home = await homeOf(id)
  const prepare = vi.spyOn(Object.getPrototypeOf(env.DB), 'prepare')
  clearMemoryCaches()
  pass(3)
  expect(await text(`/t/${slug}`)).toContain('1-0 FF')
  const lookUps = prepare.mock.contexts.filter((_, call) => prepare.mock.calls[call][0].endsWith('"slug" = ?'))
  expect(lookUps.map((db) => db === home)).toEqual([true])
})

describe('a shared load', () => {
  const context = { waitUntil() {} }

  test('that hangs is left behind by the clock, and cannot overwrite what came after it', async () => {
    const cache = new MemoryCache<string>(100, () => 1)
    const { hang, end } = hanging()
    const timers = vi.spyOn(globalThis, 'setTimeout').mockReturnValue(0)
    // As in a request that was cancelled, its timers never fire.
    const first = cache.load('key', context, hang)
    timers.mockRestore()

    pass(9.999)
    expect(await cache.load('key', context, async () => 'unasked').catch(isPassing)).toBe(true)
    pass(0.002)
    expect(await cache.load('key', context, async () => 'second')).toBe('second')
    end('first')
    expect([await first, cache.get('key')]).toEqual(['first', 'second'])
  })
})

test('searches are limited by network, but not the plain list or a search that was just answered', async () => {
  const [hall, elsewhere] = ['192.0.2.1', '192.0.2.2'].map((address) => ({ headers: { 'CF-Connecting-IP': address } }))
  const limit = vi.spyOn(env.WORK_LIMIT, 'limit')
  limit.mockImplementation(async ({ key }) => ({ success: key !== 'search 192.0.2.1' }))
  const statuses = (init) =>
    Promise.all(['/t/?q=rapid', `${API}?page=2`, '/t/'].map(async (path) => (await read(path, init)).status))
  expect(await statuses(hall)).toEqual([429, 429, 200])
  const { headers, body } = await read('/t/?q=rapid', hall)
  expect([headers.get('Retry-After'), body]).toEqual(['60', expect.stringContaining('Too many searches')])
  expect(await statuses(elsewhere)).toEqual([200, 200, 200])
  expect(await statuses(hall)).toEqual([200, 200, 200])
})
