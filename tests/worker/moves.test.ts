import { abortAllDurableObjects, runDurableObjectAlarm } from 'cloudflare:test'
import { env } from 'cloudflare:workers'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { admit } from '../staff'
import { idOf, outcome } from './club-support'
import { isCommit, replaceBatches } from './databases'
import { signUp } from './support'

const lost = () => Promise.reject(new Error('D1_ERROR: Network connection lost.'))
const pairRoundOne = { type: 'pair-round', round: 1 }

let owner
let festival
let a
let b
let c

/** A has Ana, Ann and Ava, B has Ben and Bob, and C is empty. */
async function setUp(system = 'swiss') {
  owner = await signUp()
  const sections = ['A', 'B', 'C'].map((label) => ({ label, roundCount: 1, system }))
  festival = (await owner.post('/festivals', { name: 'Open', sections })).id
  ;[a, b, c] = (await owner.get(`/festivals/${festival}`)).sections.map(({ id }) => id)
  await owner.send(a, { type: 'add-players', players: ['Ana', 'Ann', 'Ava'].map((name) => ({ name })) })
  await owner.send(b, { type: 'add-players', players: ['Ben', 'Bob'].map((name) => ({ name })) })
}

const move = (asked = {}, headers = {}, someone = owner) =>
  someone.request('POST', `/festivals/${festival}/moves`, { player: 'p1', from: a, to: b, ...asked }, headers)

const namesIn = async (id) => (await owner.read(id)).players.map(({ name }) => name).sort()
const fields = () => Promise.all([a, b, c].map(namesIn))
const UNMOVED = [['Ana', 'Ann', 'Ava'], ['Ben', 'Bob'], []]
const MOVED = [['Ann', 'Ava'], ['Ana', 'Ben', 'Bob'], []]

/** A move makes three commits: the departure, the arrival and the end of the move. */
function replaceCommit(number, instead) {
  let count = 0
  replaceBatches((statements, db) => isCommit(statements, db) && ++count === number, instead)
}

/** The objects die with their memory, the databases are back, and nobody asks again. */
async function recover() {
  await abortAllDurableObjects()
  vi.restoreAllMocks()
  await runDurableObjectAlarm(env.TOURNAMENTS.getByName(a))
}

/** Leaves Ana between A and B, until the mocks are restored. */
async function moveHalfway(someone = owner) {
  replaceBatches((statements) => statements.some(({ params }) => String(params).includes('moved-in')), lost)
  expect(await outcome(move({}, {}, someone))).toBe('unavailable')
}

beforeEach(() => void vi.spyOn(console, 'error').mockImplementation(() => {}))
afterEach(() => vi.restoreAllMocks())

test('a move happens once, however it is repeated, and both histories tell of it', async () => {
  await setUp()
  const key = { 'Idempotency-Key': 'a' }
  const answers = await Promise.all([move({}, key), move({}, key), move()])
  for (const answer of [...answers, await move(), await move({}, key)]) {
    expect(await answer.json()).toEqual({ moved: [{ id: 'p1', name: 'Ana', arrivedAs: 'p3' }], leftBehind: [] })
  }
  expect(await outcome(move({ player: 'p2' }, key))).toBe('key-reused')
  expect(await (await move({ to: c })).json()).toMatchObject({ message: 'Ana has moved to section B.' })
  expect(await outcome(owner.command(a, { type: 'set-status', player: 'p1', status: 'away' }))).toBe('has-moved')
  expect([await outcome(move({ to: a })), await outcome(move({ player: undefined }))]).toEqual(
    Array(2).fill('invalid-request'),
  )
  expect(await fields()).toEqual(MOVED)
  const latest = async (id) => (await owner.get(`/tournaments/${id}/log`)).rows[0].entry
  expect(await latest(a)).toMatchObject({ kind: 'moved-away', names: ['Ana'], section: 'B' })
  expect(await latest(b)).toMatchObject({ kind: 'moved-in', names: ['Ana'], section: 'A' })
})

test('someone who is on a board moves only after a tick, and then once', async () => {
  await setUp()
  await owner.send(a, pairRoundOne)
  expect([await outcome(move()), await fields()]).toEqual(['needs-confirmation', UNMOVED])
  expect([await outcome(move({ confirm: ['move-withdraws-paired'] })), await outcome(move())]).toEqual([200, 200])
  expect([(await owner.read(a)).players[0].status, await namesIn(b)]).toEqual(['withdrawn', MOVED[1]])
})

test("a festival's backup has a player who is on the way in exactly one section", async () => {
  for (const [commit, expected] of [
    [2, UNMOVED],
    [3, MOVED],
  ]) {
    await setUp()
    replaceCommit(commit, lost)
    expect(await outcome(move())).toBe('unavailable')
    const { sections } = await owner.get(`/festivals/${festival}/export/backup`)
    const copies = sections.map(({ backup }) => backup.tournament)
    expect(copies.map(({ players }) => players.map(({ name }) => name).sort())).toEqual(expected)
    expect(copies[0].moves.departures).toEqual([])
    await recover()
  }
})

test('moves that cross, or that claim the same player, leave everyone in one section', async () => {
  await setUp()
  const asked = [{}, { to: c }, { from: b, to: a, players: ['p2'] }]
  const outcomes = await Promise.all(asked.map((each) => outcome(move(each))))
  expect(outcomes.sort()).toEqual([200, 200, 'has-moved'])
  const [inA, ...others] = await fields()
  expect([inA, others.flat()]).toEqual([['Ann', 'Ava', 'Ben', 'Bob'], ['Ana']])
})

test('a crash at any commit, stored or not, is mended without anybody asking again', async () => {
  for (const number of [1, 2, 3]) {
    for (const isStored of [false, true]) {
      await setUp()
      replaceCommit(number, (send) => (isStored ? send().then(lost) : lost()))
      expect(await outcome(move())).toBe('unavailable')
      await recover()
      expect(await fields(), `${number} ${isStored}`).toEqual(number === 1 && !isStored ? UNMOVED : MOVED)
      expect((await owner.read(a)).moves.open).toEqual([])
      expect([await outcome(move()), await fields()]).toEqual([200, MOVED])
    }
  }
})

test('it takes an editor of both sections, and ends although their role and the festival end first', async () => {
  await setUp()
  const editor = await signUp()
  await admit(owner, `/tournaments/${a}`, editor, 'editor')
  await admit(owner, `/tournaments/${c}`, editor, 'arbiter')
  expect(await outcome(move({}, {}, editor))).toBe('not-found')
  expect(await outcome(move({ to: c }, {}, editor))).toBe('forbidden')
  await admit(owner, `/tournaments/${b}`, editor, 'editor')
  await moveHalfway(editor)
  for (const id of [a, b]) await owner.request('DELETE', `/tournaments/${id}/members/${await idOf(editor)}`)
  await owner.request('DELETE', `/festivals/${festival}`)
  await recover()
  expect(await fields()).toEqual(MOVED)
})

test('a section that is archived halfway sends the player back, and refuses the next move outright', async () => {
  await setUp()
  await moveHalfway()
  await owner.request('PUT', `/tournaments/${b}/status`, { status: 'archived' })
  await recover()
  const { revision, players } = await owner.read(a)
  expect(players.find(({ id }) => id === 'p1').name).toBe('Ana')
  expect(await (await move()).json()).toMatchObject({ code: 'section-is-closed', cause: 'archived' })
  expect([(await owner.read(a)).revision, await fields()]).toEqual([revision, UNMOVED])
})

test('halfway, a restore has to wait, a backup sends nobody, and deleting the old section delivers first', async () => {
  await setUp()
  await owner.post(`/tournaments/${a}/restore-points`, { name: 'Before' })
  const [{ number }] = (await owner.get(`/tournaments/${a}/restore-points`)).restorePoints
  await moveHalfway()
  expect(await outcome(owner.request('POST', `/tournaments/${a}/restore-points/${number}/restore`, {}))).toBe(
    'move-under-way',
  )
  const copy = await owner.import(await (await owner.request('GET', `/tournaments/${a}/export/backup`)).text())
  await owner.send(copy, { type: 'settle-stranded', ids: ['p1'], takeBack: true })
  expect(await namesIn(copy)).toEqual(UNMOVED[0])
  await owner.request('DELETE', `/tournaments/${a}`)
  expect(await outcome(owner.request('DELETE', `/tournaments/${a}/bin`))).toBe('unavailable')
  vi.restoreAllMocks()
  expect(await outcome(owner.request('DELETE', `/tournaments/${a}/bin`))).toBe(204)
  expect(await namesIn(b)).toEqual(MOVED[1])
})

test('a player whom neither round robin can take any more waits, and can go to a third section', async () => {
  await setUp('round-robin')
  await moveHalfway()
  for (const id of [a, b]) await owner.send(id, pairRoundOne)
  await recover()
  expect((await owner.read(a)).moves).toMatchObject({
    open: [],
    departures: [{ traveller: { player: { name: 'Ana' } } }],
  })
  expect(await outcome(move())).toBe('section-is-closed')
  expect(await outcome(move({ to: c }))).toBe(200)
  expect(await fields()).toEqual([['Ann', 'Ava'], ['Ben', 'Bob'], ['Ana']])
})
