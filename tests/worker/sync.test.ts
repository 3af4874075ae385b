import { abortAllDurableObjects } from 'cloudflare:test'
import { env } from 'cloudflare:workers'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { nextSeed } from '../../core/tournament/next-seed'
import { effectOf } from '../../core/waiting/effect'
import { withChanges } from '../../schema/changes'
import { attemptConfirmed } from '../core/support'
import { admit } from '../staff'
import { idOf, outcome } from './club-support'
import { catchMessages, deliverAll } from './job-support'
import { everythingPublic, finish, organiser, underWay } from './public-support'
import { signUp } from './support'
import { given, sync, syncRequest } from './sync-support'

afterEach(() => {
  vi.restoreAllMocks()
  vi.useRealTimers()
})

const result = (board, value = '1-0') => ({
  type: 'set-result',
  round: 1,
  board,
  result: value,
  expect: { result: null },
})
const entry = (name) => ({ type: 'add-players', players: [{ name }] })
const codes = ({ verdicts }) => verdicts.map(({ refusal }) => refusal?.code ?? 'stored')
const results = async (id) => (await organiser.read(id)).rounds[0].boards.map((board) => board.result)
const latestLog = async (id, count = 1) => (await organiser.get(`/tournaments/${id}/log`)).rows.slice(0, count)
const catchUp = (id, who = organiser) => who.get(`/tournaments/${id}/changes`)

/** The command as a desk sends it, after deciding it on the tournament as it stands. */
async function decidedAtDesk(id, command) {
  const { changes, lotSecret } = await catchUp(id)
  const before = withChanges(undefined, changes)
  const decision = attemptConfirmed(before, command, { seed: nextSeed(lotSecret, before) })
  return given(command, { effect: effectOf(before, command, decision) })
}

async function colleague(id, role) {
  const account = await signUp()
  await admit(organiser, `/tournaments/${id}`, account, role)
  return account
}

describe('the commands of one request', () => {
  test('are decided in order, and the answer leads from the desk’s copy to the result', async () => {
    const { id } = await underWay()
    const old = await catchUp(id)
    const commands = [result(2), { ...result(2, '0-1'), expect: { result: '1-0' } }, result(1)].map((one) => given(one))
    const { verdicts, update } = await sync(organiser, id, commands, { since: old.revision })
    expect(verdicts).toEqual(commands.map(({ key }) => ({ key })))
    expect(await results(id)).toEqual(['1-0', '0-1', null])
    expect(update).toMatchObject({ since: old.revision, revision: old.revision + 3 })
    const copy = withChanges(withChanges(undefined, old.changes), update.changes)
    expect(copy).toEqual(withChanges(undefined, (await catchUp(id)).changes))
  })

  test('stop at a refusal, and those behind it can be sent again', async () => {
    const { id } = await underWay()
    const commands = [result(1), result(1, '0-1'), result(2)].map((one) => given(one))
    expect(codes(await sync(organiser, id, commands))).toEqual(['stored', 'board-changed'])
    expect(await results(id)).toEqual(['1-0', null, null])
    expect(codes(await sync(organiser, id, commands.slice(2)))).toEqual(['stored'])
  })

  // With further databases the directory's copy follows at a time of its own. `far-database` counts the trips there.
  test.skipIf('DB_2' in env)('take two trips to D1', async () => {
    const { id } = await underWay()
    const send = await syncRequest(
      organiser,
      id,
      [1, 2, 3].map((board) => given(result(board))),
    )
    const statement = Object.getPrototypeOf(env.DB.prepare('select 1'))
    const trips = ['all', 'raw', 'first', 'run'].map((method) => vi.spyOn(statement, method))
    trips.push(vi.spyOn(Object.getPrototypeOf(env.DB), 'batch'))
    expect(codes(await (await send()).json())).toEqual(['stored', 'stored', 'stored'])
    expect(trips.flatMap((spy) => spy.mock.calls)).toHaveLength(2)
  })
})

describe('a repeat', () => {
  test('gets the first verdicts, whether it comes at the same time, later, or to an object that has slept', async () => {
    const { id } = await underWay()
    const commands = [await decidedAtDesk(id, entry('Xan')), given(result(9))]
    const send = () => sync(organiser, id, commands)
    const answers = [...(await Promise.all([send(), send()])), await send()]
    await abortAllDurableObjects()
    for (const { verdicts } of [...answers, await send()]) {
      expect(verdicts).toHaveLength(2)
      expect(verdicts).toEqual(
        expect.arrayContaining([
          { key: commands[0].key, firstId: 7 },
          { key: commands[1].key, refusal: expect.objectContaining({ code: 'no-such-board' }) },
        ]),
      )
    }
    expect((await organiser.read(id)).players).toHaveLength(7)
  })

  test('behind a new command stores neither, so that the desk first learns what the server has', async () => {
    const { id } = await underWay()
    const [fresh, old] = [given(result(1)), given(result(2))]
    await sync(organiser, id, [old])
    expect((await sync(organiser, id, [fresh, old])).verdicts).toEqual([{ key: old.key }])
    expect(await results(id)).toEqual([null, '1-0', null])
  })

  test('need not be sent: a key in doubt gets its verdict, if it has one and is the asker’s', async () => {
    const { id } = await underWay()
    const stored = given(result(1))
    await sync(organiser, id, [stored])
    const inDoubt = [stored.key, 'never arrived']
    expect((await sync(organiser, id, [], { inDoubt })).verdicts).toEqual([{ key: stored.key }])
    expect((await sync(await colleague(id, 'editor'), id, [], { inDoubt })).verdicts).toEqual([])
  })

  test('with another command is refused, unless it is in doubt and so may have been renamed', async () => {
    const { id } = await underWay()
    const first = given(result(1))
    await sync(organiser, id, [first])
    const other = [{ ...first, command: result(2) }]
    expect(codes(await sync(organiser, id, other))).toEqual(['key-reused'])
    expect(codes(await sync(organiser, id, other, { inDoubt: [first.key] }))).toEqual(['stored'])
    expect(await results(id)).toEqual(['1-0', null, null])
  })
})

describe('a large round', () => {
  const withdrawal = { type: 'set-status', player: 'p1', status: 'withdrawn' }

  async function pairedAtDesk() {
    const id = await organiser.create()
    const players = Array.from({ length: 300 }, (_, index) => ({ name: `Player ${index}`, fideRating: 2500 - index }))
    await organiser.send(id, { type: 'add-players', players })
    const commands = [await decidedAtDesk(id, { type: 'pair-round', round: 1 }), given(result(1))]
    const again = () => sync(organiser, id, commands, { inDoubt: commands.map(({ key }) => key) })
    return { id, commands, again, queue: catchMessages('pairing') }
  }

  test('has no verdict until its job is done, and holds back what follows', async () => {
    const { id, commands, again, queue } = await pairedAtDesk()
    const [{ key, at }] = commands
    for (const _ of [1, 2]) expect(await again()).toMatchObject({ verdicts: [], working: key })
    expect(queue).toHaveLength(1)
    await deliverAll(queue)
    expect((await again()).verdicts).toEqual([{ key }])
    expect(await latestLog(id)).toMatchObject([{ doneAt: at, entry: { kind: 'round-paired' } }])
    expect(codes(await sync(organiser, id, commands.slice(1)))).toEqual(['stored'])
    expect((await organiser.read(id)).rounds[0].pairedAt).toBe(at)
  })

  test.each([
    ['boards-differ', 'before'],
    ['pairing-outdated', 'during'],
  ])('ends in %s after a withdrawal %s its job, and only its sender is told', async (code, when) => {
    const { id, again, queue } = await pairedAtDesk()
    if (when === 'during') await again()
    await organiser.send(id, withdrawal)
    await again()
    await deliverAll(queue)
    expect(codes(await again())).toEqual([code])
    expect((await catchUp(id)).job).toBeNull()
    expect((await organiser.read(id)).rounds).toEqual([])
  })
})

describe('rights', () => {
  test('are checked for each command', async () => {
    const { id } = await underWay()
    const commands = [result(1), entry('Xan'), result(2)].map((one) => given(one))
    expect(codes(await sync(await colleague(id, 'arbiter'), id, commands))).toEqual(['stored', 'forbidden'])
    expect(await outcome((await syncRequest(await signUp(), id, commands))())).toBe('not-found')
    expect(await results(id)).toEqual(['1-0', null, null])
  })

  test('one account’s commands do not go up under the cookie of another', async () => {
    const { id } = await underWay()
    const account = await idOf(organiser)
    const send = await syncRequest(await colleague(id, 'editor'), id, [given(result(1))], { account })
    expect(await outcome(send())).toBe('signed-out')
    expect(await results(id)).toEqual([null, null, null])
  })

  test('an archived tournament tells what it has, takes nothing, and takes the same key once it is reopened', async () => {
    const { id } = await underWay()
    const [stored, waiting] = [given(result(1)), given(result(2))]
    const setStatus = (status) => organiser.request('PUT', `/tournaments/${id}/status`, { status })
    await sync(organiser, id, [stored])
    await setStatus('archived')
    const told = await sync(organiser, id, [stored, waiting], { inDoubt: [stored.key] })
    expect(told).toMatchObject({ verdicts: [{ key: stored.key }], update: { status: 'archived' } })
    expect(await outcome((await syncRequest(organiser, id, [waiting]))())).toBe('archived')
    await setStatus('active')
    expect(codes(await sync(organiser, id, [waiting]))).toEqual(['stored'])
  })
})

test('the log has the time at the desk, unless that is before the tournament existed or still to come', async () => {
  const { id } = await underWay()
  const atDesk = new Date().toISOString()
  vi.setSystemTime(Date.now() + 3_600_000)
  const arrival = new Date().toISOString()
  const times = [atDesk, '2001-01-01T00:00:00.000Z', '2999-01-01T00:00:00.000Z']
  await sync(
    organiser,
    id,
    times.map((at, index) => given(result(index + 1), { at })),
  )
  const rows = (await latestLog(id, 3)).reverse()
  expect(rows).toMatchObject([atDesk, arrival, arrival].map((doneAt) => ({ doneAt, at: arrival })))
})

test('a receipt for a rating report has the server’s time, whatever the desk says', async () => {
  const { id } = await underWay()
  await organiser.send(id, finish(1, '1-0'))
  const command = { type: 'send-report', rounds: [1] }
  const { warnings = [] } = attemptConfirmed(withChanges(undefined, (await catchUp(id)).changes), command)
  const backdated = given({ ...command, confirm: warnings.map(({ code }) => code) })
  vi.setSystemTime(Date.now() + 3_600_000)
  expect(codes(await sync(organiser, id, [backdated]))).toEqual(['stored'])
  expect(JSON.stringify((await organiser.read(id)).reporting.receipts)).toContain(new Date().toISOString())
  expect(await latestLog(id)).toMatchObject([{ doneAt: new Date().toISOString(), entry: { kind: 'report-sent' } }])
})

describe('lots', () => {
  const draw = { type: 'draw-start-position', round: 1, confirm: ['position-is-replaced'] }

  async function chess960() {
    const { id } = await underWay()
    await organiser.send(id, { type: 'update-settings', changes: { chess960: true } })
    return id
  }

  test('fall as the desk foresees, by either route, and no two draws share a seed', async () => {
    const id = await chess960()
    const seeds = new Set()
    for (const send of [(one) => sync(organiser, id, [one]), (one) => organiser.send(id, one.command)]) {
      const { changes, lotSecret } = await catchUp(id)
      seeds.add(nextSeed(lotSecret, changes.fields))
      const foreseen = await decidedAtDesk(id, draw)
      await send(foreseen)
      expect(await latestLog(id)).toMatchObject([{ entry: foreseen.effect.log[0] }])
    }
    expect(seeds.size).toBe(2)
  })

  test('cannot be chosen through the effect', async () => {
    const id = await chess960()
    const one = await decidedAtDesk(id, draw)
    const [drawn] = one.effect.log
    const wished = { ...one, effect: { log: [{ kind: drawn.kind, position: (drawn.position + 1) % 960 }] } }
    expect(codes(await sync(organiser, id, [wished]))).toEqual(['effect-differs'])
    await sync(organiser, id, [given(draw, { effect: { log: [{}] } })])
    expect(await latestLog(id)).toMatchObject([{ entry: drawn }])
  })

  test('have a secret for each tournament, which only those who may draw get', async () => {
    const [{ id, slug }, other] = [await underWay(), await underWay()]
    const { lotSecret } = await catchUp(id)
    expect(lotSecret).toMatch(/^\w{64}$/)
    expect((await catchUp(other.id)).lotSecret).not.toBe(lotSecret)
    const [editor, arbiter] = [await colleague(id, 'editor'), await colleague(id, 'arbiter')]
    expect((await sync(editor, id, [])).update.lotSecret).toBe(lotSecret)
    expect([(await sync(arbiter, id, [])).update.lotSecret, (await catchUp(id, arbiter)).lotSecret]).toEqual(['', ''])
    for (const path of ['', '/export/backup', '/log']) {
      expect(JSON.stringify(await organiser.get(`/tournaments/${id}${path}`))).not.toContain(lotSecret)
    }
    expect(await everythingPublic(slug)).not.toContain(lotSecret)
  })
})

test('an effect brings no boards, ids or log entries of its own', async () => {
  const { id } = await underWay()
  const again = await decidedAtDesk(id, { type: 'pair-again', round: 1, confirm: ['round-becomes-a-draft'] })
  const [round] = again.effect.rounds
  const boards = round.boards.map((board) => ({ ...board, white: board.black, black: board.white }))
  const newcomer = await decidedAtDesk(id, entry('Xan'))
  const before = await organiser.read(id)
  const otherBoards = { ...again, effect: { ...again.effect, rounds: [{ ...round, boards }] } }
  const otherId = { ...newcomer, effect: { ...newcomer.effect, ids: { first: 1, count: 1 } } }
  expect(codes(await sync(organiser, id, [otherBoards]))).toEqual(['boards-differ'])
  expect(codes(await sync(organiser, id, [otherId]))).toEqual(['effect-differs'])
  expect(await organiser.read(id)).toEqual(before)

  const one = await decidedAtDesk(id, result(1))
  await sync(organiser, id, [{ ...one, effect: { log: [...one.effect.log, { kind: 'declared-reporting' }] } }])
  expect((await latestLog(id, 2)).map((row) => row.entry.kind)).toEqual(['result-set', 'round-published'])
})
