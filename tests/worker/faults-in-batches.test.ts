import { evictDurableObject } from 'cloudflare:test'
import { env } from 'cloudflare:workers'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { withChanges } from '../../schema/changes'
import { admit } from '../staff'
import { idOf, outcome, socketOf } from './club-support'
import { isCommit, replaceBatches, replaceNextCommit } from './databases'
import { signUp, visit } from './support'

const [organiser, colleague] = await Promise.all([signUp(), signUp('Colleague')])
const LOST = 'D1_ERROR: Network connection lost.'

let id
beforeEach(async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {})
  id = await organiser.createSample()
  await organiser.send(id, { type: 'pair-round', round: 1 })
})
afterEach(() => vi.restoreAllMocks())

const result = (board, value = '1-0') => ({ type: 'set-result', round: 1, board, result: value })
const enter = (board, key = `key ${board}`, value?) =>
  organiser.command(id, result(board, value), { 'Idempotency-Key': key })
const answerOf = async (response) => [response.status, await response.json()]

const until = (condition) => vi.waitUntil(condition, { timeout: 60_000, interval: 5 })

async function storedResults() {
  await evictDurableObject(env.TOURNAMENTS.getByName(id))
  return (await organiser.read(id)).rounds[0].boards.map((board) => board.result)
}

/**
 * Holds a result on board 7 in its commit while the requests arrive one by one, so that they all wait behind it. Gives
 * their responses and the number of commits that they took. `instead` replaces the first of those.
 */
async function behindACommit(requests, instead = (send) => send()) {
  let [commits, admissions, isReleased] = [0, 0, false]
  replaceBatches(
    () => true,
    async (send, statements, db) => {
      if (!isCommit(statements, db)) {
        const isAdmission = statements.some(({ statement }) => /"members"|"phone_passes"/.test(statement))
        return send().finally(() => (admissions += Number(isAdmission)))
      }
      const number = ++commits
      if (number === 1) await until(() => isReleased)
      return number === 2 ? instead(send) : send()
    },
  )
  const first = enter(7)
  await until(() => commits === 1)
  const responses = []
  for (const request of requests) {
    const before = admissions
    responses.push(request())
    await until(() => admissions > before)
  }
  isReleased = true
  expect((await first).status).toBe(200)
  return { responses: await Promise.all(responses), commits: commits - 1 }
}

test('commands behind a commit share one batch, each with its answer and log entry, and a refusal stops no other', async () => {
  await admit(organiser, `/tournaments/${id}`, colleague, 'arbiter')
  const before = await organiser.get(`/tournaments/${id}/changes`)
  const { next } = await socketOf(organiser, `/tournaments/${id}`)
  const { responses, commits } = await behindACommit([
    () => enter(1),
    () => enter(99),
    () => colleague.command(id, result(2, '0-1')),
    () => colleague.command(id, { type: 'update-settings', changes: { name: 'Mine' } }),
    () => enter(1, 'a correction', '1/2-1/2'),
  ])
  expect(commits).toBe(1)
  const answers = await Promise.all(responses.map(answerOf))
  expect(answers).toMatchObject([
    [200, { revision: 4 }],
    [409, { code: 'no-such-board' }],
    [200, { revision: 5 }],
    [403, { code: 'forbidden' }],
    [200, { revision: 6 }],
  ])
  const { rows } = await organiser.get(`/tournaments/${id}/log`)
  expect(rows.slice(0, 3).map(({ revision, actor, entry }) => [revision, actor.name, entry.board])).toEqual([
    [6, 'Alex Arbiter', 1],
    [5, 'Colleague', 2],
    [4, 'Alex Arbiter', 1],
  ])
  const updates = [await next(), await next()]
  expect(updates.map(({ since, revision }) => [since, revision])).toEqual([
    [2, 3],
    [3, 6],
  ])
  const heard = [before, ...updates].reduce((copy, { changes }) => withChanges(copy, changes), undefined)
  const results = ['1/2-1/2', '0-1', null, null, null, null, '1-0']
  expect([heard.rounds[0].boards.map((board) => board.result), await storedResults()]).toEqual([results, results])
  expect(await Promise.all([enter(1), enter(99)].map((again) => again.then(answerOf)))).toEqual(answers.slice(0, 2))
  expect((await storedResults())[0]).toBe('1/2-1/2')
})

test('repeats in a batch get their first answers and change nothing, while the others are stored', async () => {
  await enter(1)
  await enter(1, 'a correction', '0-1')
  const { responses } = await behindACommit([
    () => enter(2),
    () => enter(1),
    () => enter(3),
    () => enter(3),
    () => enter(4, 'key 1'),
  ])
  const [second, repeat, third, twin, reused] = await Promise.all(responses.map(answerOf))
  expect([repeat, twin, reused]).toMatchObject([[200, { revision: 3 }], third, [422, { code: 'key-reused' }]])
  expect([second[1].revision, third[1].revision].sort()).toEqual([6, 7])
  expect(await storedResults()).toEqual(['0-1', '1-0', '1-0', null, null, null, '1-0'])
})

test('many repeats cost a new command beside them one batch more', async () => {
  const boards = [1, 2, 3, 4, 5]
  await Promise.all(boards.map((board) => enter(board)))
  const { responses, commits } = await behindACommit([...boards, 6].map((board) => () => enter(board)))
  expect([responses.map(({ status }) => status), commits]).toEqual([Array(6).fill(200), 2])
})

test('a request whose rights are slow to come holds up no other', async () => {
  let [isHeld, isEntered] = [false, false]
  replaceBatches(
    () => !isHeld && (isHeld = true),
    (send) => until(() => isEntered).then(() => send()),
  )
  const slow = outcome(colleague.command(id, result(2)))
  await until(() => isHeld)
  expect((await enter(1)).status).toBe(200)
  isEntered = true
  expect(await slow).toBe('not-found')
})

test('a move that waits its turn is refused if its owner has been removed by then', async () => {
  await admit(organiser, `/tournaments/${id}`, colleague, 'owner')
  const club = await colleague.post('/clubs', { name: 'Theirs' })
  const member = `/tournaments/${id}/members/${await idOf(colleague)}`
  let move
  replaceNextCommit(async (send) => {
    move = outcome(colleague.request('PUT', `/tournaments/${id}/club`, { club: club.id }))
    await organiser.request('DELETE', member)
    return send()
  })
  await enter(1)
  expect([await move, (await organiser.read(id)).club]).toEqual(['not-found', null])
})

test.each([
  ['fails', () => Promise.reject(new Error(LOST)), null],
  ['loses its reply', (send) => send().then(() => Promise.reject(new Error(LOST))), '1-0'],
])('when a shared batch %s, each is told to repeat, and is then stored once', async (_, instead, meanwhile) => {
  const boards = [1, 2, 3]
  const { responses } = await behindACommit(
    boards.map((board) => () => enter(board)),
    instead,
  )
  expect(responses.map(({ status, headers }) => `${status} ${headers.get('Retry-After')}`)).toEqual(
    Array(3).fill('503 1'),
  )
  expect((await organiser.read(id)).rounds[0].boards[1].result).toBe(meanwhile)
  for (const board of boards) expect(await answerOf(await enter(board))).toEqual([200, { revision: 3 + board }])
  expect(await storedResults()).toEqual(['1-0', '1-0', '1-0', null, null, null, '1-0'])
})

test("of two phones that enter one board in the same batch, the second is refused and the first's repeat is not", async () => {
  const newCode = async (holder) =>
    (await organiser.post(`/tournaments/${id}/phone-passes`, { role: 'steward', holder })).code
  await organiser.send(id, { type: 'publish-round', round: 1 })
  const [{ white, black }] = (await organiser.read(id)).rounds[0].boards
  const send = (code, entryId, value) => () => {
    const entry = { id: entryId, round: 1, board: 1, white, black, previous: null, result: value }
    return visit(`/enter/${code}/results`, { method: 'POST', body: JSON.stringify(entry) })
  }
  const [first, second] = [send(await newCode('Ann'), 'a', '1-0'), send(await newCode('Bob'), 'b', '0-1')]
  const { responses } = await behindACommit([first, second, first])
  const answers = await Promise.all(responses.map(answerOf))
  const entered = [200, { entries: [{ id: 'a' }] }]
  expect(answers).toMatchObject([entered, [409, { code: 'board-changed' }], entered])
  expect(await organiser.get(`/tournaments/${id}/phone-entries`)).toMatchObject([{ id: 'a', holder: 'Ann' }])
  expect((await storedResults())[0]).toBe('1-0')
})

test('nobody reads a change before it is stored, and reading does not wait for it', async () => {
  let during
  replaceNextCommit(async (send) => {
    during = await organiser.read(id)
    return send()
  })
  await enter(1)
  expect([during.revision, during.rounds[0].boards[0].result]).toEqual([2, null])
})

test('a role that ends while a commit is under way holds from the next request', async () => {
  await admit(organiser, `/tournaments/${id}`, colleague, 'editor')
  const member = `/tournaments/${id}/members/${await idOf(colleague)}`
  let next
  replaceNextCommit(async (send) => {
    await organiser.request('DELETE', member)
    next = outcome(colleague.command(id, result(2)))
    return send()
  })
  await enter(1)
  expect(await next).toBe('not-found')
})
