import { abortAllDurableObjects, evictDurableObject } from 'cloudflare:test'
import { env } from 'cloudflare:workers'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { dutchEngine } from '../../core/systems/dutch/engine'
import { JOBS } from '../../worker/tournament/features'
import { later } from './account-support'
import { countEverywhere, homeOf, inHomeOf, replaceBatches, replaceNextCommit } from './databases'
import { catchMessages, deliver, deliverDeadLetter, lease, letLeaseEnd as ringAlarm } from './job-support'
import { listen, signUp, visit } from './support'

const organiser = await signUp()
const pairRound = { type: 'pair-round', round: 1 }
const setResult = { type: 'set-result', round: 1, board: 1, result: '1-0' }
const key = { 'Idempotency-Key': 'a' }
const LOST = 'D1_ERROR: Network connection lost.'

function loseNextReplyOfD1() {
  replaceNextCommit(async (send) => {
    await send()
    throw new Error(LOST)
  })
}

const failLastStatement = () =>
  replaceNextCommit((send, statements, db) => send([...statements, db.prepare("select json('broken')")]))

const breakD1 = () =>
  replaceBatches(
    () => true,
    () => Promise.reject(new Error(LOST)),
  )

let logged
beforeEach(() => {
  logged = []
  for (const level of ['warn', 'error']) vi.spyOn(console, level).mockImplementation((line) => logged.push(line))
})
afterEach(() => vi.restoreAllMocks())

describe('when D1', () => {
  let id
  const resultOnBoardOne = async () => (await organiser.read(id)).rounds[0].boards[0].result

  beforeEach(async () => {
    id = await organiser.createSample()
    await organiser.send(id, pairRound)
  })

  test('fails the last statement of a batch, nothing of the command stays', async () => {
    const before = await organiser.read(id)
    failLastStatement()
    expect((await organiser.command(id, setResult, key)).status).toBe(500)
    expect(await organiser.read(id)).toEqual(before)
    expect((await organiser.command(id, setResult, key)).status).toBe(200)
    expect(await resultOnBoardOne()).toBe('1-0')
  })

  test('commits but its reply is lost, the retry is answered and applied once', async () => {
    loseNextReplyOfD1()
    expect((await organiser.command(id, setResult, key)).status).toBe(503)
    expect(await (await organiser.command(id, setResult, key)).json()).toEqual({ revision: 3 })
    expect(await organiser.read(id)).toMatchObject({ revision: 3 })
    expect(await resultOnBoardOne()).toBe('1-0')
  })

  test('commits a publication but its reply is lost, spectators still hear of it', async () => {
    await organiser.send(
      id,
      { type: 'set-publishing', visibility: 'link' },
      { type: 'publish-round', round: 1, level: 'draft' },
    )
    const { slug } = await organiser.read(id)
    const { next } = listen(await visit(`/t/${slug}/live`, { headers: { Upgrade: 'websocket' } }))
    const first = await next()
    const publish = () => organiser.command(id, { type: 'publish-round', round: 1 }, key)
    loseNextReplyOfD1()
    expect([(await publish()).status, (await publish()).status]).toEqual([503, 200])
    const stored = await (
      await inHomeOf(id, 'select public_revision as revision from tournaments where id = ?')
    ).first()
    expect(stored).not.toEqual(first)
    expect(await next()).toEqual(stored)
  })

  test('fails a pairing halfway, no board of the round is stored', async () => {
    const unpaired = await organiser.createSample()
    failLastStatement()
    expect((await organiser.command(unpaired, pairRound)).status).toBe(500)
    expect(await countEverywhere('boards', 'tournament_id', unpaired)).toBe(0)
    expect(await organiser.read(unpaired)).toMatchObject({ revision: 1, rounds: [] })
  })

  test('fails a query, the log names the route and the cause, and nothing that the query held', async () => {
    const home = await homeOf(id)
    await home.exec('alter table answers rename to absent')
    const response = await organiser.command(id, setResult, { 'Idempotency-Key': 'a secret' })
    await home.exec('alter table absent rename to answers')
    expect(response.status).toBe(500)
    const lines = logged.filter((line) => typeof line === 'string')
    const route = '/api/v1/tournaments/:id/commands'
    expect(lines.map((line) => JSON.parse(line))).toMatchObject([
      { level: 'error', event: 'request-failed', route, tournamentId: id, error: expect.stringContaining('answers') },
    ])
    expect(lines.join()).not.toContain('a secret')
  })

  test('is restored and reaches the same revision again, a copy of the discarded one gets everything', async () => {
    const { revision, storedAt } = await organiser.get(`/tournaments/${id}/changes`)
    const missed = () => organiser.get(`/tournaments/${id}/changes?since=${revision}&sinceStoredAt=${storedAt}`)
    expect((await missed()).since).toBe(2)
    await (await inHomeOf(id, 'update tournaments set revision = 1 where id = ?')).run()
    await abortAllDurableObjects()
    await later(1_000, () => organiser.send(id, setResult))
    expect(await missed()).toMatchObject({ since: null, revision: 2 })
  })

  test('is restored under a warm object, the object writes nothing on top and reads it again', async () => {
    await (await inHomeOf(id, 'update tournaments set revision = 1 where id = ?')).run()
    expect((await organiser.command(id, setResult)).status).toBe(500)
    expect(await resultOnBoardOne()).toBe(null)
    expect(await (await organiser.command(id, setResult)).json()).toEqual({ revision: 2 })
  })
})

test.each([
  ['evicted', (id) => evictDurableObject(env.TOURNAMENTS.getByName(id))],
  ['reset', () => abortAllDurableObjects()],
])('a hand edit goes on when its object is %s between steps', async (_, interrupt) => {
  const id = await organiser.createSample()
  await organiser.send(id, pairRound)
  const [paired] = (await organiser.read(id)).rounds
  const [first, second] = paired.boards
  const trade = {
    type: 'edit-round',
    round: 1,
    edit: { kind: 'trade-seats', player: first.black, other: second.black },
  }
  async function roundAfter(command) {
    await organiser.send(id, command)
    const before = await organiser.read(id)
    await interrupt(id)
    expect(await organiser.read(id)).toEqual(before)
    return before.rounds[0]
  }

  expect((await roundAfter(trade)).handEdit.before.boards).toEqual(paired.boards)
  expect(await roundAfter({ type: 'discard-hand-edit', round: 1 })).toMatchObject({
    boards: paired.boards,
    handEdit: null,
  })
  await roundAfter(trade)
  const finished = await roundAfter({ type: 'finish-hand-edit', round: 1, reason: 'Brothers' })
  expect([finished.handEdit, finished.boards[0].black]).toEqual([null, second.black])
})

describe('a large field', () => {
  let id
  let sent

  /** Messages are caught here, and each test delivers them as it likes. */
  beforeEach(async () => {
    sent = catchMessages('pairing')
    id = await organiser.create()
    const players = Array.from({ length: 302 }, (_, index) => ({ name: `Player ${index}`, fideRating: 2500 - index }))
    await organiser.send(id, { type: 'add-players', players })
  })

  afterEach(() => vi.useRealTimers())

  const letLeaseEnd = async (milliseconds?) => expect(await ringAlarm(id, milliseconds)).toBe(true)

  const expectPaired = async () =>
    expect(await organiser.read(id)).toMatchObject({ job: null, rounds: [{ number: 1 }] })
  const expectFailed = async (code) =>
    expect(await organiser.read(id)).toMatchObject({ rounds: [], job: { status: 'failed', error: { code } } })

  test('gets one job from twenty simultaneous requests, and one round from its repeated message', async () => {
    const responses = await Promise.all(Array.from({ length: 20 }, () => organiser.command(id, pairRound)))
    expect(responses.map(({ status }) => status).sort()).toEqual([202, ...Array(19).fill(409)])
    expect(await organiser.read(id)).toMatchObject({ rounds: [], job: { round: 1, status: 'queued' } })
    expect(sent).toEqual([{ tournamentId: id, jobId: expect.any(String), from: 0 }])
    await Promise.all([deliver(sent[0]), deliver(sent[0])])
    await expectPaired()
  })

  test('is not paired by a late message once the round has been unpaired', async () => {
    await organiser.command(id, pairRound)
    await deliver(sent[0])
    await organiser.send(id, { type: 'unpair-round', round: 1 })
    await deliver(sent[0])
    expect(await organiser.read(id)).toMatchObject({ rounds: [], job: null })
  })

  test("is paired once when an older job's message overtakes or follows its own", async () => {
    const { job } = await (await organiser.command(id, pairRound)).json()
    await organiser.request('DELETE', `/tournaments/${id}/jobs/${job.id}`)
    await organiser.command(id, pairRound)
    await deliver(sent[0])
    await deliverDeadLetter(sent[0])
    expect(await organiser.read(id)).toMatchObject({ rounds: [], job: { id: sent[1].jobId, status: 'queued' } })
    await deliver(sent[1])
    const paired = await organiser.read(id)
    await deliver(sent[0])
    await deliverDeadLetter(sent[1])
    await expectPaired()
    expect(await organiser.read(id)).toEqual(paired)
  })

  test('is paired after D1 was down for longer than the runtime retries an alarm', async () => {
    await organiser.command(id, pairRound)
    await evictDurableObject(env.TOURNAMENTS.getByName(id))
    const outage = breakD1()
    for (let count = 0; count < 8; count++) await letLeaseEnd()
    outage.mockRestore()
    await letLeaseEnd()
    await deliver(sent[1])
    await expectPaired()
  })

  test('shows an error when no message has arrived in half an hour', async () => {
    await organiser.command(id, pairRound)
    await letLeaseEnd(31 * 60_000)
    await expectFailed('job-failed')
    expect(JSON.parse(logged.at(-1))).toMatchObject({ event: 'job-failed', tournamentId: id, kind: 'pairing' })
  })

  test('lets results through while it is being paired', async () => {
    const other = await organiser.createSample()
    await organiser.send(other, pairRound)
    const { parts } = JOBS.pairing
    let result
    let isEntered = false
    function* waitingForResult(work) {
      result = organiser.send(other, setResult).finally(() => (isEntered = true))
      for (let turn = 0; turn < 100_000; turn++) {
        if (isEntered) return yield* work
        yield 1_000_000
      }
      throw new Error('The result had to wait for the pairing')
    }
    vi.spyOn(JOBS.pairing, 'parts').mockImplementation((input) => parts(input).map(waitingForResult))
    await organiser.command(id, pairRound)
    await deliver(sent[0])
    await result
    await expectPaired()
  })

  test('is paired when its message is lost, or its consumer dies', async () => {
    await organiser.command(id, pairRound)
    await letLeaseEnd()
    await lease(sent[1])
    expect((await organiser.read(id)).job.status).toBe('working')
    await letLeaseEnd()
    await deliver(sent[2])
    await expectPaired()
  })

  test('is paired when the reply to the commit of its job is lost', async () => {
    loseNextReplyOfD1()
    expect((await organiser.command(id, pairRound)).status).toBe(503)
    await letLeaseEnd()
    await deliver(sent[0])
    await expectPaired()
  })

  async function pairWhile(command) {
    await organiser.command(id, pairRound)
    const handIn = await lease(sent[0])
    await organiser.send(id, command)
    await handIn()
  }

  test('keeps a change made meanwhile that does not bear on the pairing', async () => {
    await pairWhile({ type: 'update-settings', changes: { name: 'Renamed' } })
    await expectPaired()
    expect((await organiser.read(id)).settings.name).toBe('Renamed')
  })

  test('gets no boards when a player withdraws meanwhile, and can be paired again', async () => {
    await pairWhile({ type: 'set-status', player: 'p7', status: 'withdrawn' })
    await expectFailed('pairing-outdated')
    await organiser.command(id, pairRound)
    await deliver(sent[1])
    await expectPaired()
  })

  test('gets no boards from a job that was cancelled', async () => {
    const { job } = await (await organiser.command(id, pairRound)).json()
    await organiser.request('DELETE', `/tournaments/${id}/jobs/${job.id}`)
    await deliver(sent[0])
    expect(await organiser.read(id)).toMatchObject({ rounds: [], job: null })
    expect((await organiser.endOf(id, job.id)).error).toEqual({ code: 'job-cancelled' })
  })

  test('shows an error when the computation keeps throwing', async () => {
    vi.spyOn(JOBS.pairing, 'parts').mockImplementation(() => {
      throw new Error('Out of order')
    })
    await organiser.command(id, pairRound)
    for (let attempt = 1; attempt <= 3; attempt++) expect((await deliver(sent[0])).retryMessages).toHaveLength(1)
    await deliverDeadLetter(sent[0])
    await expectFailed('job-failed')
  })

  test('shows an error when consumers keep dying', async () => {
    await organiser.command(id, pairRound)
    for (let attempt = 1; attempt <= 3; attempt++) {
      await lease(sent[0])
      await letLeaseEnd()
    }
    await deliver(sent[0])
    await expectFailed('job-failed')
  })
})

test('a small round that passes the budget of steps moves to the Queue', async () => {
  const id = await organiser.createSample()
  const { pair } = dutchEngine
  vi.spyOn(dutchEngine, 'pair').mockImplementation(function* (input) {
    yield 1_000_000_000
    return yield* pair(input)
  })
  const response = await organiser.command(id, pairRound)
  expect(response.status).toBe(202)
  expect(await organiser.endOf(id, (await response.json()).job.id)).toMatchObject({ status: 'done' })
  expect((await organiser.read(id)).rounds[0].boards).toHaveLength(7)
})
