import { abortAllDurableObjects } from 'cloudflare:test'
import { env } from 'cloudflare:workers'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { PAUSE_STEPS, REPORT_STEPS, TURN_STEPS } from '../../worker/jobs/pace'
import { LEASE_MS } from '../../worker/object/job-dispatch'
import { consume } from '../../worker/tournament/consumer'
import { JOBS } from '../../worker/tournament/features'
import { tournamentObject } from '../../worker/tournament/stub'
import { isCommit, replaceBatches, replaceNextCommit } from './databases'
import { catchMessages, deliver, deliverAll, deliverDeadLetter, lease, letLeaseEnd } from './job-support'
import { metered } from './meter'
import { listen, signUp } from './support'

const organiser = await signUp()
const pairRound = { type: 'pair-round', round: 1 }
const d1 = Object.getPrototypeOf(env.DB)

let sent
/** The waits that consumers asked for, in milliseconds. None of them is sat out. */
let waits

/** The clock stands still throughout, as it does for a consumer in production. */
beforeEach(() => {
  vi.setSystemTime(Date.now())
  sent = catchMessages('pairing', 'explanation', 'preview')
  waits = []
  vi.spyOn(scheduler, 'wait').mockImplementation(async (time) => void waits.push(time))
  for (const level of ['warn', 'error']) vi.spyOn(console, level).mockImplementation(() => {})
})

afterEach(() => {
  vi.restoreAllMocks()
  vi.useRealTimers()
})

async function withPlayers(size, ...commands) {
  const id = await organiser.create()
  const players = Array.from({ length: size }, (_, index) => ({ name: `Player ${index}`, fideRating: 2500 - index }))
  await organiser.send(id, { type: 'add-players', players }, ...commands)
  return id
}

/** Makes every part of this kind of job count so many steps more. */
function lengthen(kind, steps) {
  const { parts } = JOBS[kind]
  function* longer(part) {
    for (let done = 0; done < steps; done += PAUSE_STEPS) yield PAUSE_STEPS
    return yield* part
  }
  return vi.spyOn(JOBS[kind], 'parts').mockImplementation((input) => parts(input).map(longer))
}

const jobOf = ({ tournamentId, jobId }) => organiser.get(`/tournaments/${tournamentId}/jobs/${jobId}`)
const breakD1 = () => vi.spyOn(d1, 'batch').mockRejectedValue(new Error('Network connection lost.'))

/** It polls, since the test and the object may not wait on each other's promises. */
async function until(isSo) {
  while (!isSo()) await new Promise((resolve) => setTimeout(resolve, 5))
}

/** Runs `look` while a command's commit is on its way to D1, and so holds the object's turn. */
async function duringCommit(id, look) {
  let [isReached, isFree] = [false, false]
  replaceNextCommit(async (send) => {
    isReached = true
    await until(() => isFree)
    return send()
  })
  const renaming = organiser.send(id, { type: 'update-settings', changes: { name: 'Renamed' } })
  await until(() => isReached)
  try {
    await look()
  } finally {
    isFree = true
    await renaming
  }
}

describe('a queued pairing', () => {
  let id
  let message
  let claim

  beforeEach(async () => {
    id = await withPlayers(300)
    await organiser.command(id, pairRound)
    message = sent.pop()
    claim = { jobId: message.jobId, from: 0, consumer: 'one' }
  })

  const report = (steps) => tournamentObject(env, id).reportOnJob(claim, { type: 'progress', steps })
  const expectPaired = async () =>
    expect(await organiser.read(id)).toMatchObject({ job: null, rounds: [{ number: 1 }] })

  /** Bindings whose stubs pass each call to `answer`. A stub that has thrown once throws ever after. */
  function withStubs(answer) {
    function getByName() {
      let isBroken = false
      const call =
        (method) =>
        async (...given) => {
          if (isBroken) throw new Error('This stub is broken')
          isBroken = true
          const value = await answer(given[1]?.type ?? 'lease', () => tournamentObject(env, id)[method](...given))
          isBroken = false
          return value
        }
      return { leaseJob: call('leaseJob'), reportOnJob: call('reportOnJob') }
    }
    return { ...env, TOURNAMENTS: { getByName } }
  }
  const reset = () => Object.assign(new Error('The object went away'), { retryable: true })

  test('reports by its steps while the clock stands still', async () => {
    const socket = await organiser.request('GET', `/tournaments/${id}/socket`, undefined, { Upgrade: 'websocket' })
    const { next } = listen(socket)
    lengthen('pairing', 3 * REPORT_STEPS)
    await deliver(message)
    for (const reports of [0, 1, 2, 3]) {
      expect(await next()).toMatchObject({
        type: 'progress',
        job: { status: 'working', steps: reports * REPORT_STEPS },
      })
    }
    await expectPaired()
  })

  test('stops at its first report after it was cancelled', async () => {
    lengthen('pairing', 3 * REPORT_STEPS)
    scheduler.wait.mockImplementationOnce(() => organiser.request('DELETE', `/tournaments/${id}/jobs/${claim.jobId}`))
    await deliver(message)
    expect(scheduler.wait).toHaveBeenCalledTimes(REPORT_STEPS / PAUSE_STEPS)
  })

  test('keeps its lease and its progress for as long as it reports, also when its object restarts', async () => {
    await tournamentObject(env, id).leaseJob(claim)
    for (const steps of [1, 2, 3]) {
      await report(steps)
      await abortAllDurableObjects()
      await letLeaseEnd(id, LEASE_MS - 1)
    }
    expect(sent).toEqual([])
    const shown = [await jobOf(message), (await organiser.read(id)).job]
    shown.push((await organiser.get(`/tournaments/${id}/changes`)).job)
    expect(shown).toMatchObject(Array(3).fill({ status: 'working', steps: 3 }))
    await letLeaseEnd(id, 1)
    expect(sent).toEqual([message])
  })

  test('takes its lease and reports without D1, while a command holds the turn', async () => {
    await duringCommit(id, async () => {
      const { queries } = await metered(async () => {
        expect(await tournamentObject(env, id).leaseJob(claim)).toMatchObject({ kind: 'pairing' })
        expect(await report(1)).toBe(true)
      })
      expect(queries).toBe(0)
    })
  })

  test('is stored without being computed again after D1 was down for two minutes', async () => {
    const parts = vi.spyOn(JOBS.pairing, 'parts')
    const outage = breakD1()
    expect((await deliver(message)).explicitAcks).toHaveLength(1)
    await abortAllDurableObjects()
    for (let seconds = 0; seconds < 120; seconds += 10) expect(await letLeaseEnd(id, 10_000)).toBe(true)
    outage.mockRestore()
    await deliverDeadLetter(message)
    await letLeaseEnd(id)
    await expectPaired()
    expect([parts.mock.calls.length, sent]).toEqual([1, []])
  })

  test('is not given up while D1 reads, but keeps failing to write for a passing reason', async () => {
    let failures = 0
    replaceBatches(
      (statements, db) => isCommit(statements, db) && failures++ < 6,
      () => Promise.reject(new Error('D1 DB is overloaded.')),
    )
    await deliver(message)
    for (let count = 0; count < 5; count++) await letLeaseEnd(id)
    expect(await jobOf(message)).toMatchObject({ status: 'working' })
    await letLeaseEnd(id)
    await expectPaired()
  })

  test('shows an error when its answer can never be stored', async () => {
    const handIn = await lease(message)
    vi.spyOn(JOBS.pairing, 'prepare').mockImplementation(() => {
      throw new Error('Out of order')
    })
    await handIn()
    for (let count = 0; count < 2; count++) await letLeaseEnd(id)
    expect(await jobOf(message)).toMatchObject({ status: 'failed', error: { code: 'job-failed' } })
  })

  test('waits, with no attempt used and no dead letter, while its object cannot load', async () => {
    await abortAllDurableObjects()
    const outage = breakD1()
    const outcomes = []
    for (const attempts of [1, 2, 3]) {
      const delivery = { body: message, attempts, ack: () => outcomes.push('ack'), retry: (how) => outcomes.push(how) }
      await consume({ queue: 'roundcall-pairing', messages: [delivery] }, env)
    }
    const delayed = { delaySeconds: expect.toSatisfy((seconds) => seconds >= 2) }
    expect(outcomes).toEqual([delayed, delayed, 'ack'])
    outage.mockRestore()
    await letLeaseEnd(id)
    await deliverAll(sent)
    await expectPaired()
  })

  test('is computed once when its object is away for over two minutes, and the waits grow and vary', async () => {
    const parts = lengthen('pairing', REPORT_STEPS)
    const backOffs = () => waits.filter((time) => time > 1)
    const isAway = () => backOffs().reduce((sum, time) => sum + time, 0) < 120_000
    const bindings = withStubs((type, call) => (type !== 'lease' && isAway() ? Promise.reject(reset()) : call()))
    expect((await deliver(message, { bindings })).explicitAcks).toHaveLength(1)
    await expectPaired()
    expect(parts).toHaveBeenCalledTimes(1)
    expect(backOffs().at(-1)).toBeGreaterThan(10 * backOffs()[0])
    expect(new Set(backOffs().slice(-6)).size).toBeGreaterThan(1)
  })

  test('is paired once when replies of its object are lost', async () => {
    const lost = { lease: 3, parts: 3 }
    const bindings = withStubs(async (type, call) => {
      const reply = await call()
      if (lost[type]-- > 0) throw reset()
      return reply
    })
    const { revision } = await organiser.read(id)
    await deliver(message, { bindings })
    expect(await organiser.read(id)).toMatchObject({ revision: revision + 1, job: null, rounds: [{ number: 1 }] })
  })
})

describe('analyses', () => {
  const SIZE = 101
  const bye = { kind: 'bye', player: `p${SIZE}` }
  const meeting = (other) => ({ kind: 'pair', player: 'p1', other: `p${other}` })
  const ask = (id, question) => organiser.post(`/tournaments/${id}/answers`, { round: 1, question })
  const answers = async (id) => (await organiser.get(`/tournaments/${id}/answers?round=1`)).answers
  const paired = () => withPlayers(SIZE, { type: 'update-settings', changes: { initialColour: 'white' } }, pairRound)

  async function withOpenGames(count) {
    const results = Array.from({ length: 8 - count }, (_, index) => ({ board: index + 1, result: '1-0' }))
    return withPlayers(16, pairRound, { type: 'set-results', round: 1, results })
  }

  /** How many of the other tournaments' messages a single consumer takes before this one has none left. */
  async function turnsOfOthersUntilDone(id) {
    let turns = 0
    while (sent.some(({ tournamentId }) => tournamentId === id)) {
      if (sent[0].tournamentId !== id) turns++
      await deliver(sent.shift())
    }
    return turns
  }

  test('a long one lets another tournament in after one turn, and gives the answer that it would give in one go', async () => {
    const [long, short] = [await paired(), await paired()]
    const slowly = lengthen('explanation', TURN_STEPS)
    await ask(long, bye)
    const [first] = sent
    await ask(short, meeting(2))
    expect(await turnsOfOthersUntilDone(short)).toBe(1)
    expect(await answers(short)).toHaveLength(1)
    expect(await jobOf(first)).toMatchObject({ status: 'working', steps: expect.toSatisfy((n) => n >= TURN_STEPS) })

    for (let turn = 0; turn < 4; turn++) {
      await abortAllDurableObjects()
      await deliver(sent.shift())
    }
    slowly.mockRestore()
    await ask(short, bye)
    await deliverAll(sent)
    const [[inTurns], inOneGo] = [await answers(long), await answers(short)]
    expect(inTurns.alternatives).toHaveLength(SIZE - 1)
    expect(inTurns.alternatives).toEqual(inOneGo.find(({ question }) => question.kind === 'bye').alternatives)
  })

  test('25 open questions and a preview each put only two turns ahead of another tournament', async () => {
    const [asking, previewing, waiting] = [await paired(), await withOpenGames(6), await withOpenGames(1)]
    const asked = []
    for (let other = 2; other < 27; other++) {
      asked.push({ tournamentId: asking, jobId: (await ask(asking, meeting(other))).jobs[0].id })
    }
    await organiser.post(`/tournaments/${previewing}/preview`, undefined)
    await organiser.post(`/tournaments/${waiting}/preview`, undefined)
    expect(await turnsOfOthersUntilDone(waiting)).toBeLessThanOrEqual(4)
    expect(await organiser.get(`/tournaments/${waiting}/preview`)).toMatchObject({ done: 3 })
    await deliverAll(sent)
    expect((await Promise.all(asked.map(jobOf))).map(({ status }) => status)).toEqual(Array(25).fill('done'))
  })

  test('those of one tournament take turns among themselves', async () => {
    const id = await paired()
    lengthen('explanation', TURN_STEPS)
    await ask(id, bye)
    for (const other of [2, 3, 4]) await ask(id, meeting(other))
    const order = []
    for (let turn = 0; turn < 5; turn++) {
      order.push(sent[0].from)
      await deliver(sent.shift())
    }
    expect(order).toEqual([0, 0, 0, 0, 2])
  })

  test('a message that was sent again while the queue was behind earns no extra turns', async () => {
    const id = await paired()
    lengthen('explanation', TURN_STEPS)
    await ask(id, bye)
    for (let count = 0; count < 4; count++) await letLeaseEnd(id)
    expect(sent).toHaveLength(5)
    for (const message of sent.splice(0)) await deliver(message)
    expect(sent).toMatchObject([{ from: 2 }])
  })

  test('one whose parts share a long beginning does not repeat that for each part', async () => {
    const id = await paired()
    const { parts } = JOBS.explanation
    const turns = vi.spyOn(JOBS.explanation, 'parts').mockImplementation((input) => {
      let stepsToShare = 2 * TURN_STEPS
      return parts(input).map(function* (part) {
        for (; stepsToShare > 0; stepsToShare -= PAUSE_STEPS) yield PAUSE_STEPS
        return yield* part
      })
    })
    await ask(id, bye)
    await deliverAll(sent)
    expect(turns).toHaveBeenCalledTimes(1)
    expect(await answers(id)).toHaveLength(1)
  })

  test('one goes to D1 only at its end, however many turns it has', async () => {
    const id = await paired()
    lengthen('explanation', TURN_STEPS / 4)
    await ask(id, bye)
    const { queries } = await metered(() => deliver(sent.shift()))
    expect([queries, sent.length]).toEqual([0, 1])
    const batch = vi.spyOn(d1, 'batch')
    await deliverAll(sent)
    expect(batch).toHaveBeenCalledTimes(1)
    expect(await answers(id)).toHaveLength(1)
  })

  test('hold up no command while the rights of whoever starts them are read', async () => {
    const [asked, previewed] = [await paired(), await withOpenGames(1)]
    const starts = [
      [asked, () => ask(asked, bye)],
      [previewed, () => organiser.post(`/tournaments/${previewed}/preview`, undefined)],
    ]
    let [isHeld, commands] = [false, 0]
    replaceBatches(
      (statements) => !isHeld && statements.some(({ statement }) => statement.includes('"members"')),
      async (send) => {
        isHeld = true
        await until(() => !isHeld)
        return send()
      },
    )
    for (const [id, start] of starts) {
      let hasStarted = false
      const starting = start().finally(() => (hasStarted = true))
      for (await until(() => isHeld); !hasStarted; await until(() => isHeld || hasStarted)) {
        await organiser.send(id, { type: 'update-settings', changes: { name: `Name ${++commands}` } })
        isHeld = false
      }
      await starting
    }
    expect(commands).toBeGreaterThanOrEqual(2)
    expect(sent.map(({ tournamentId }) => tournamentId)).toEqual([asked, previewed])
  })

  test('are looked at while a command holds the turn', async () => {
    const id = await withOpenGames(1)
    const path = `/tournaments/${id}`
    await organiser.post(`${path}/preview`, undefined)
    await duringCommit(id, async () => {
      expect(await organiser.get(`${path}/preview`)).toMatchObject({ working: true })
      expect(await organiser.post(`${path}/preview`, undefined)).toMatchObject({ working: true })
      expect(await jobOf(sent[0])).toMatchObject({ status: 'queued' })
      expect(await answers(id)).toEqual([])
    })
  })
})
