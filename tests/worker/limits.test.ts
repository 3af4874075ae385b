import { createExecutionContext, createMessageBatch, evictDurableObject } from 'cloudflare:test'
import { env } from 'cloudflare:workers'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { MAX_BOARDS, MAX_PLAYERS, MAX_UPLOAD_BYTES } from '../../core/model/limits'
import { lots } from '../../core/tournament/lots'
import { app } from '../../worker/app'
import { consume } from '../../worker/tournament/consumer'
import { JOBS } from '../../worker/tournament/features'
import { tournamentObject } from '../../worker/tournament/stub'
import { event, pair } from '../core/support'
import { bytesOf, largestRow, metered } from './meter'
import { listen, ORIGIN, signUp, visit } from './support'

const organiser = await signUp()
const actor = (await (await visit('/api/auth/get-session', { headers: { Cookie: organiser.cookie } })).json()).user
const askWith = (bindings) => (path, init) =>
  app.fetch(new Request(ORIGIN + path, init), bindings, createExecutionContext())
const codeOf = async (response) => [response.status, (await response.json()).code]

afterEach(() => vi.restoreAllMocks())

/** Cloudflare's limits, most of which the local runtime ignores. */
const D1 = { queries: 1_000, statementBytes: 100_000, parameters: 100, valueBytes: 2_000_000 }
const QUEUE_MESSAGE_BYTES = 128_000
const OBJECT_MESSAGE_BYTES = 32 * 2 ** 20

test('the last round of the largest event stays within the limits of production', async () => {
  const round = MAX_BOARDS / (MAX_PLAYERS / 2)
  const draw = lots(1)
  const anyResult = () => ['1-0', '1/2-1/2', '0-1'][draw(3)]
  const finished = (paired) => ({
    ...paired,
    publication: 'standings',
    boards: paired.boards.map((board) => ({ ...board, result: anyResult() })),
  })
  const players = Array.from({ length: MAX_PLAYERS }, (_, index) => ({
    name: String(index).padEnd(100, 'ə'),
    club: '♞'.repeat(100),
    fideRating: 4_000 - index,
  }))
  let tournament = event({ players, roundCount: round })
  while (tournament.rounds.length < round - 1) {
    const paired = pair(tournament)
    tournament = { ...paired, rounds: paired.rounds.with(-1, finished(paired.rounds.at(-1))) }
  }

  const id = crypto.randomUUID()
  const path = `/tournaments/${id}`
  const queued = []
  vi.spyOn(JOBS.pairing, 'queue').mockReturnValue({ send: async (message) => queued.push(message) })
  const accepted = async (asked) => {
    const response = await asked
    if (!response.ok) throw new Error(await response.text())
    return response.arrayBuffer()
  }
  async function within(name, work) {
    const used = await metered(work)
    for (const [what, limit] of Object.entries(D1)) expect(used[what], `${what} of ${name}`).toBeLessThanOrEqual(limit)
    expect(used.queries, `queries of ${name}, as docs/limits.md has them`).toBeLessThan(100)
  }

  await within('storing', () => tournamentObject(env, id).create({ actor }, tournament, []))
  await evictDurableObject(env.TOURNAMENTS.getByName(id))
  await within('loading', () =>
    organiser.send(id, { type: 'set-publishing', visibility: 'listed', newRounds: 'standings' }),
  )
  const { next } = listen(await organiser.request('GET', `${path}/socket`, undefined, { Upgrade: 'websocket' }))
  await within('queuing', () => accepted(organiser.command(id, { type: 'pair-round', round })))
  const message = { id: 'message', timestamp: new Date(), attempts: 1, body: queued[0] }
  await within('pairing', () => consume(createMessageBatch('roundcall-pairing', [message]), env))
  const edit = { kind: 'trade-seats', player: 'p1', other: `p${MAX_PLAYERS}` }
  await within('a hand edit', () => organiser.send(id, { type: 'edit-round', round, edit }))
  const rowInHandEdit = await largestRow()
  await organiser.send(id, { type: 'discard-hand-edit', round })
  const results = Array.from({ length: MAX_PLAYERS / 2 }, (_, index) => ({ board: index + 1, result: anyResult() }))
  await within('all results', () => organiser.send(id, { type: 'set-results', round, results }))
  const [latest] = (await organiser.get(`${path}/restore-points`)).restorePoints
  let whole
  await within('reading', async () => (whole = await organiser.get(`${path}/changes`)))
  await within('the public page', () => accepted(visit(`/t/${whole.slug}`)))
  await within('the export', () => accepted(organiser.request('GET', `${path}/export/itdx`)))
  await within('restoring', () => organiser.post(`${path}/restore-points/${latest.number}/restore`, {}))
  await within('binning', () => accepted(organiser.request('DELETE', path)))
  const row = Math.max(rowInHandEdit, await largestRow())
  await within('deleting', () => accepted(organiser.request('DELETE', `${path}/bin`)))

  const heard = []
  for (let update = await next(); update; update = await next()) heard.push(bytesOf(update))
  expect(whole.changes.rounds.changed.at(-1).boards).toHaveLength(MAX_PLAYERS / 2)
  expect(row).toBeLessThan(D1.valueBytes)
  expect(bytesOf(queued[0])).toBeLessThan(QUEUE_MESSAGE_BYTES)
  expect(heard.length).toBeGreaterThan(5)
  expect(Math.max(bytesOf(whole), ...heard)).toBeLessThan(OBJECT_MESSAGE_BYTES)
})

describe('a body past its limit', () => {
  const CHUNK = 1_000
  const LIMITS = [
    ['/api/v1/tournaments/import', MAX_UPLOAD_BYTES],
    ['/api/auth/sign-up/email', 10_000],
    ['/enter/anycode/results', 2_000],
  ]

  async function sendEndlessly(path, headers) {
    let read = 0
    const pull = (controller) => {
      read += CHUNK
      controller.enqueue(new Uint8Array(CHUNK))
    }
    const body = new ReadableStream({ pull }, { highWaterMark: 0 })
    return [...(await codeOf(await askWith(env)(path, { method: 'POST', headers, body }))), read]
  }

  test.each(LIMITS)('is refused unread at %s when it announces its length', async (path, limit) => {
    const headers = { Cookie: organiser.cookie, 'Content-Length': limit + 1 }
    expect(await sendEndlessly(path, headers)).toEqual([413, 'too-large', 0])
  })

  test.each(LIMITS)('is cut off at %s when it does not', async (path, limit) => {
    expect(await sendEndlessly(path, { Cookie: organiser.cookie })).toEqual([413, 'too-large', limit + CHUNK])
  })

  test('is not read at all for someone who is signed out', async () => {
    expect(await sendEndlessly('/api/v1/tournaments/import', {})).toEqual([401, 'signed-out', 0])
  })
})

test("no write is taken from another site's page", async () => {
  const { paths } = await (await visit('/api/v1/openapi.json')).json()
  const writes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).flatMap((method) => (method === 'get' ? [] : [[method.toUpperCase(), `/api/v1${path}`]])),
  )
  expect(writes.length).toBeGreaterThan(20)
  for (const [method, path] of [...writes, ['POST', '/api/auth/sign-out'], ['POST', '/enter/anycode/results']]) {
    const headers = { Cookie: organiser.cookie, Origin: 'https://elsewhere.test' }
    expect(await codeOf(await visit(path, { method, headers })), `${method} ${path}`).toEqual([403, 'wrong-origin'])
  }
})

describe('an account past its rate', () => {
  /** The object shares these bindings, so it is refused too. */
  function useUp(binding, work) {
    vi.spyOn(console, 'warn').mockImplementation(() => {})
    return vi
      .spyOn(Object.getPrototypeOf(env[binding]), 'limit')
      .mockImplementation(async ({ key }) => ({ success: key !== `${work} ${actor.id}` }))
  }

  test.each([
    ['creation', 'POST', () => '/tournaments/sample', { name: 'One more' }],
    ['import', 'POST', () => '/tournaments/import', '012 One more'],
    ['large-import', 'POST', () => '/tournaments/import', ' '.repeat(600_000)],
    ['export', 'GET', (id) => `/tournaments/${id}/export/itdx`, undefined],
  ])('of %s is told to wait', async (work, method, path, body) => {
    const id = await organiser.createSample()
    useUp('WORK_LIMIT', work)
    const response = await organiser.request(method, path(id), body)
    expect([...(await codeOf(response)), response.headers.get('Retry-After')]).toEqual([429, 'too-many-attempts', '60'])
  })

  test('of queued pairings can still pair small rounds and enter results, and repeat the request later', async () => {
    const [small, large] = [await organiser.createSample(), crypto.randomUUID()]
    await tournamentObject(env, large).create({ actor }, event({ players: 300 }), [])
    const pairLarge = () => organiser.command(large, { type: 'pair-round', round: 1 }, { 'Idempotency-Key': 'a' })
    const limit = useUp('HEAVY_WORK_LIMIT', 'queued-pairing')
    expect(await codeOf(await pairLarge())).toEqual([429, 'too-many-attempts'])
    await organiser.send(
      small,
      { type: 'pair-round', round: 1 },
      { type: 'set-result', round: 1, board: 1, result: '1-0' },
    )
    limit.mockRestore()
    const { job } = await (await pairLarge()).json()
    expect(await organiser.endOf(large, job.id)).toMatchObject({ status: 'done' })
  })
})
