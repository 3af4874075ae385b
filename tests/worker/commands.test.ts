import { evictDurableObject } from 'cloudflare:test'
import { env } from 'cloudflare:workers'
import { describe, expect, test } from 'vitest'
import { withChanges } from '../../schema/changes'
import { countEverywhere, inHomeOf } from './databases'
import { listen, signUp } from './support'

const organiser = await signUp()
const pairRound = (round) => ({ type: 'pair-round', round })
const setResult = (board, result) => ({ type: 'set-result', round: 1, board, result })
const statusAndBody = async (response) => [response.status, await response.json()]

async function pairedSample() {
  const id = await organiser.createSample()
  await organiser.send(id, pairRound(1))
  return id
}

describe('commands', () => {
  test('twenty simultaneous pair requests make one round', async () => {
    const id = await organiser.createSample()
    const responses = await Promise.all(Array.from({ length: 20 }, () => organiser.command(id, pairRound(1))))
    expect(responses.map(({ status }) => status).sort()).toEqual([200, ...Array(19).fill(409)])
    expect(await organiser.read(id)).toMatchObject({ revision: 2, rounds: [{ number: 1 }] })
  })

  test('simultaneous results on different boards are all kept, also by an object that starts afresh', async () => {
    const id = await pairedSample()
    await Promise.all([1, 2, 3, 4, 5, 6, 7].map((board) => organiser.send(id, setResult(board, '0-1'))))
    const before = await organiser.read(id)
    expect(before.rounds[0].boards.map(({ result }) => result)).toEqual(Array(7).fill('0-1'))
    await evictDurableObject(env.TOURNAMENTS.getByName(id))
    expect(await organiser.read(id)).toEqual(before)
  })

  test('a refusal has a code, its facts, and a sentence in the language asked for', async () => {
    const id = await pairedSample()
    const response = await organiser.command(id, setResult(99, '1-0'), { 'Accept-Language': 'nl-BE, en;q=0.5' })
    const refusal = { code: 'no-such-board', round: 1, board: 99, message: expect.stringContaining('bord 99') }
    expect(await statusAndBody(response)).toEqual([409, refusal])
  })

  test.each([
    ['an unknown result', setResult(1, '2-0'), {}, 'result'],
    ['an unknown field', { ...pairRound(1), rnd: 1 }, {}, 'rnd'],
    ['an unknown command', { type: 'resign' }, {}, 'type'],
    ['broken JSON', '{"type":', { 'Content-Type': 'application/json' }, 'JSON'],
    ['a body that is not JSON', 'pair-round', { 'Content-Type': 'text/plain' }, ''],
  ])('%s is a 400 that names the cause', async (_, body, headers, cause) => {
    const id = await organiser.createSample()
    const error = { code: 'invalid-request', message: expect.stringContaining(cause) }
    expect(await statusAndBody(await organiser.command(id, body, headers))).toMatchObject([400, error])
  })

  test('a body past 5 MB is a 413', async () => {
    const response = await organiser.request('POST', '/tournaments', new Uint8Array(5_000_001))
    expect(await statusAndBody(response)).toMatchObject([413, { code: 'too-large' }])
  })
})

describe('an Idempotency-Key', () => {
  const key = (value) => ({ 'Idempotency-Key': value })

  test('gives a repeat the first answer and applies nothing', async () => {
    const id = await pairedSample()
    const first = await statusAndBody(await organiser.command(id, setResult(1, '1-0'), key('a')))
    await organiser.send(id, setResult(1, '0-1'))
    await evictDurableObject(env.TOURNAMENTS.getByName(id))
    expect(await statusAndBody(await organiser.command(id, setResult(1, '1-0'), key('a')))).toEqual(first)
    expect((await organiser.read(id)).rounds[0].boards[0].result).toBe('0-1')
  })

  test('repeats a refusal, even when the command would pass by now', async () => {
    const id = await organiser.createSample()
    await organiser.command(id, setResult(1, '1-0'), key('a'))
    await organiser.send(id, pairRound(1))
    const repeat = await organiser.command(id, setResult(1, '1-0'), key('a'))
    expect(await statusAndBody(repeat)).toMatchObject([409, { code: 'no-such-round' }])
  })

  test('is refused with another body', async () => {
    const id = await pairedSample()
    await organiser.command(id, setResult(1, '1-0'), key('a'))
    const other = await organiser.command(id, setResult(2, '1-0'), key('a'))
    expect(await statusAndBody(other)).toMatchObject([422, { code: 'key-reused' }])
  })

  test('creates one tournament, however often it is sent', async () => {
    const owner = await signUp()
    const create = (name) => owner.request('POST', '/tournaments', { name, roundCount: 5 }, key('a'))
    const [one, other] = await Promise.all([create('Open'), create('Open')])
    expect(await statusAndBody(one)).toEqual(await statusAndBody(other))
    expect((await create('Blitz')).status).toBe(422)
    expect((await owner.get('/tournaments')).tournaments).toMatchObject([{ name: 'Open', role: 'owner' }])
  })
})

describe('staff', () => {
  const socketOf = async (id) =>
    listen(await organiser.request('GET', `/tournaments/${id}/socket`, undefined, { Upgrade: 'websocket' }))

  test('hear of a result as one board, even after the object has slept', async () => {
    const id = await pairedSample()
    const { next } = await socketOf(id)
    await evictDurableObject(env.TOURNAMENTS.getByName(id))
    await organiser.send(id, setResult(3, '1-0'))
    const board = (await organiser.read(id)).rounds[0].boards[2]
    const changed = [{ number: 1, fields: {}, boards: { length: 7, items: [[2, board]] } }]
    const changes = { fields: {}, rounds: { length: 1, changed } }
    expect(await next()).toEqual({
      type: 'update',
      since: 2,
      sinceStoredAt: expect.any(String),
      revision: 3,
      storedAt: expect.any(String),
      job: null,
      changes,
    })
  })

  test('who fell behind get what they missed, or everything if that is no longer known', async () => {
    const id = await organiser.createSample()
    const seen = await organiser.read(id)
    await organiser.send(id, pairRound(1), setResult(1, '1-0'))
    const { players, rounds } = await organiser.read(id)
    const missed = await organiser.get(`/tournaments/${id}/changes?since=1`)
    expect(missed).toMatchObject({ since: 1, revision: 3 })
    expect(withChanges(seen, missed.changes)).toMatchObject({ players, rounds })

    await evictDurableObject(env.TOURNAMENTS.getByName(id))
    const whole = await organiser.get(`/tournaments/${id}/changes?since=1`)
    expect(whole.since).toBe(null)
    expect(withChanges(undefined, whole.changes)).toMatchObject({ players, rounds })
  })

  test('lose their socket when the tournament is deleted, and no row of it stays', async () => {
    const id = await pairedSample()
    await organiser.command(id, setResult(1, '1-0'), { 'Idempotency-Key': 'a' })
    const { next } = await socketOf(id)
    expect((await organiser.request('DELETE', `/tournaments/${id}`)).status).toBe(204)
    expect(await next()).toBeUndefined()
    expect((await organiser.request('GET', `/tournaments/${id}`)).status).toBe(404)
    expect((await organiser.request('DELETE', `/tournaments/${id}/bin`)).status).toBe(204)
    const tables = await env.DB.prepare(
      `select name from sqlite_master where sql like '%tournament_id%' and type = 'table'`,
    ).raw()
    expect(tables.flat()).toContain('boards')
    for (const [table] of tables) {
      expect(await countEverywhere(table, 'tournament_id', id), table).toBe(0)
    }
  })
})

describe('the history', () => {
  test('is filtered by round, player and actor, and read a page at a time', async () => {
    const id = await pairedSample()
    await organiser.send(id, setResult(1, '1-0'), setResult(2, '0-1'), {
      type: 'edit-player',
      player: 'p2',
      changes: { club: 'North' },
    })
    const log = (query) => organiser.get(`/tournaments/${id}/log?${new URLSearchParams(query)}`)
    const revisions = async (query) => (await log(query)).rows.map(({ revision }) => revision)
    const { white } = (await organiser.read(id)).rounds[0].boards[0]
    const first = await log({ limit: 2 })

    expect(first.rows).toMatchObject([{ revision: 5, actor: { name: 'Alex Arbiter' } }, { revision: 4 }])
    expect(await revisions({ limit: 2, before: first.next })).toEqual([3, 2])
    expect(await revisions({ round: 1 })).toEqual([4, 3, 2])
    expect(await revisions({ player: white })).toEqual([3])
    expect(await revisions({ actor: first.actors[0].id, limit: 1 })).toEqual([5])
    expect(await log({ actor: 'nobody' })).toMatchObject({ rows: [], next: null })
  })

  test('has a restore point from before a pairing; going back keeps the log and can itself be undone', async () => {
    const id = await pairedSample()
    await organiser.send(id, setResult(1, '1-0'))
    const played = await organiser.read(id)
    const path = `/tournaments/${id}/restore-points`
    const [point] = (await organiser.get(path)).restorePoints
    expect(point).toMatchObject({ before: { kind: 'round-paired' }, roundsPaired: 0, playerCount: 15 })
    expect((await organiser.get(`${path}/${point.number}`)).tournament.rounds).toEqual([])

    await organiser.post(`${path}/${point.number}/restore`, {})
    expect((await organiser.read(id)).rounds).toEqual([])
    expect((await organiser.get(`/tournaments/${id}/log?round=1`)).rows).toHaveLength(2)

    const [undo] = (await organiser.get(path)).restorePoints
    await organiser.post(`${path}/${undo.number}/restore`, {})
    expect(await organiser.read(id)).toEqual({ ...played, revision: played.revision + 2 })
  })

  test('keeps the newest fifty restore points without a name, and a named one however old', async () => {
    const id = await organiser.createSample()
    const path = `/tournaments/${id}/restore-points`
    await organiser.post(path, { name: 'Before the season' })
    for (let count = 1; count <= 26; count++) {
      await organiser.send(id, { type: 'pair-round', round: 1 }, { type: 'unpair-round', round: 1 })
    }
    const { restorePoints } = await organiser.get(path)
    expect(restorePoints.map(({ name }) => name)).toEqual([...Array(50).fill(''), 'Before the season'])
    expect((await organiser.get(`${path}/${restorePoints.at(-1).number}`)).tournament.players).toHaveLength(15)
    expect((await organiser.get(`/tournaments/${id}/log`)).rows.at(-1).entry.kind).toBe('created')
    const pieces = await inHomeOf(id, 'select count(*) from restore_point_pieces where tournament_id = ?')
    expect(await pieces.raw()).toEqual([[51]])
  })
})
