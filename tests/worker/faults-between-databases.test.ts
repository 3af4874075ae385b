import { abortAllDurableObjects, evictDurableObject, runDurableObjectAlarm, runInDurableObject } from 'cloudflare:test'
import { env } from 'cloudflare:workers'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { storeIn } from '../../worker/base/database'
import { commitFirst } from '../../worker/store/commit'
import { chooseHome, listedHome } from '../../worker/store/homes'
import { FEATURES } from '../../worker/tournament/features'
import { event } from '../core/support'
import { admit } from '../staff'
import { idOf, outcome } from './club-support'
import { countEverywhere, homeOf, inHomeOf, replaceBatches } from './databases'
import { signUp, visit } from './support'

/** These run only with three databases. */

const [organiser, colleague] = await Promise.all([signUp(), signUp()])
const key = { 'Idempotency-Key': 'a' }
const setResult = { type: 'set-result', round: 1, board: 1, result: '1-0' }
const objectOf = (tournamentId) => env.TOURNAMENTS.getByName(tournamentId)
const lost = () => Promise.reject(new Error('D1_ERROR: Network connection lost.'))

const isDirectoryWrite = (statements, db) =>
  db === env.DB && statements.some(({ statement }) => /^(update|insert into|delete from) "tournaments"/.test(statement))

/** Until the mocks are restored, nothing reaches the directory. With `stored`, only the replies are lost. */
const breakDirectory = ({ stored = false } = {}) =>
  replaceBatches(isDirectoryWrite, (send) => (stored ? send().then(lost) : lost()))

const rowIn = (db, tournamentId) => db.prepare('select * from tournaments where id = ?').bind(tournamentId).first()

async function expectAgreement(tournamentId) {
  expect(await rowIn(env.DB, tournamentId)).toEqual(await rowIn(await homeOf(tournamentId), tournamentId))
}

/** The object dies with its memory, the directory is back, and only the alarm is left to mend it. */
async function recover(tournamentId) {
  await abortAllDurableObjects()
  vi.restoreAllMocks()
  await runDurableObjectAlarm(objectOf(tournamentId))
}

let id
let path
beforeEach(async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {})
  id = await organiser.createSample()
  path = `/tournaments/${id}`
})
afterEach(() => vi.restoreAllMocks())

test('a result is confirmed without the directory, which follows by itself', async () => {
  await organiser.send(id, { type: 'pair-round', round: 1 })
  await runDurableObjectAlarm(objectOf(id))
  breakDirectory()
  expect((await organiser.command(id, setResult)).status).toBe(200)
  await runDurableObjectAlarm(objectOf(id))
  expect((await rowIn(env.DB, id)).revision).toBe(2)
  await recover(id)
  expect((await rowIn(env.DB, id)).revision).toBe(3)
  await expectAgreement(id)
})

test('taking a tournament off the list is confirmed only once the directory has it, also to a repeat', async () => {
  await organiser.send(id, { type: 'set-publishing', visibility: 'listed' })
  const withdraw = () => outcome(organiser.command(id, { type: 'set-publishing', visibility: 'private' }, key))
  breakDirectory()
  expect([await withdraw(), await withdraw()]).toEqual(['unavailable', 'unavailable'])
  await abortAllDurableObjects()
  expect(await withdraw()).toBe('unavailable')
  vi.restoreAllMocks()
  expect(await withdraw()).toBe(200)
  expect(await rowIn(env.DB, id)).toMatchObject({ visibility: 'private', public_revision: null })
  expect(await countEverywhere('listings', 'tournament_id', id)).toBe(0)
})

test('a new tournament whose row did not reach the directory appears there once, with its owner', async () => {
  const owner = await signUp()
  const create = () => owner.request('POST', '/tournaments', { name: 'Late', roundCount: 3 }, key)
  breakDirectory()
  expect(await outcome(create())).toBe('unavailable')
  const named = (db) => db.prepare("select id from tournaments where name = 'Late'").first('id')
  const late = (await named(env.DB_2)) ?? (await named(env.DB_3))
  await recover(late)
  expect((await owner.get('/tournaments')).tournaments).toMatchObject([{ id: late, role: 'owner' }])
  expect(await (await create()).json()).toEqual({ id: late })
  expect(await countEverywhere('tournaments', 'name', 'Late')).toBe(2)
})

test('a move out of a club ends its roles and codes together with its row', async () => {
  const club = await organiser.post('/clubs', { name: 'Rooks' })
  await admit(organiser, `/clubs/${club.id}`, colleague, 'editor')
  await organiser.request('PUT', `${path}/club`, { club: club.id })
  const { code } = await colleague.post(`${path}/phone-passes`, { role: 'steward', holder: 'Ann' })
  breakDirectory()
  expect(await outcome(organiser.request('PUT', `${path}/club`, { club: null }))).toBe('unavailable')
  expect(await outcome(colleague.request('GET', path))).toBe('unavailable')
  await recover(id)
  expect(await organiser.read(id)).toMatchObject({ club: null, role: 'owner' })
  expect(await outcome(colleague.request('GET', path))).toBe('not-found')
  expect(await outcome(visit(`/enter/${code}/boards`))).toBe('pass-ended')
})

test('a code is revoked once, however often that is asked while the directory is down', async () => {
  const pass = await organiser.post(`${path}/phone-passes`, { role: 'steward', holder: 'Ann' })
  const revoke = () => outcome(organiser.request('DELETE', `${path}/phone-passes/${pass.id}`))
  breakDirectory()
  expect([await revoke(), await revoke()]).toEqual(['unavailable', 'unavailable'])
  expect(await outcome(visit(`/enter/${pass.code}/boards`))).toBe('pass-ended')
  vi.restoreAllMocks()
  expect([await revoke(), await outcome(visit(`/enter/${pass.code}/boards`))]).toEqual([204, 'pass-ended'])
  const { rows } = await organiser.get(`${path}/log`)
  expect(rows.filter(({ entry }) => entry.kind === 'pass-revoked')).toHaveLength(1)
})

test('a change of access whose reply was lost is not made again, so a later removal stands', async () => {
  const club = await organiser.post('/clubs', { name: 'Rooks' })
  await admit(organiser, path, colleague, 'owner')
  await organiser.request('PUT', `${path}/club`, { club: club.id })
  breakDirectory({ stored: true })
  expect(await outcome(organiser.request('PUT', `${path}/club`, { club: null }))).toBe(204)
  expect(await outcome(colleague.request('DELETE', `${path}/members/${await idOf(organiser)}`))).toBe(204)
  await recover(id)
  await colleague.send(id, { type: 'update-settings', changes: { name: 'Mine' } })
  expect(await outcome(organiser.request('GET', path))).toBe('not-found')
})

test('a copy that arrives after it seemed to fail does not undo a later move', async () => {
  const club = await organiser.post('/clubs', { name: 'Rooks' })
  await admit(organiser, `/clubs/${club.id}`, colleague, 'editor')
  await organiser.request('PUT', `${path}/club`, { club: club.id })
  const late = []
  replaceBatches(isDirectoryWrite, (send) => (late.push(send) === 1 ? lost() : send()))
  await organiser.send(id, { type: 'pair-round', round: 1 })
  await organiser.request('PUT', `${path}/club`, { club: null })
  await expect(late[0]()).rejects.toThrow('revision has moved')
  expect(await outcome(colleague.request('GET', path))).toBe('not-found')
})

test('results go on in an event that wakes while the directory can be read but not written', async () => {
  await organiser.send(id, { type: 'pair-round', round: 1 })
  breakDirectory()
  await organiser.send(id, setResult)
  await abortAllDurableObjects()
  expect(await outcome(organiser.command(id, { ...setResult, board: 2 }))).toBe(200)
})

test('a tournament whose club is deleted while it moves there stays with its owner', async () => {
  const club = await organiser.post('/clubs', { name: 'Rooks' })
  breakDirectory()
  expect(await outcome(organiser.request('PUT', `${path}/club`, { club: club.id }))).toBe('unavailable')
  expect(await outcome(organiser.request('DELETE', `/clubs/${club.id}`))).toBe(204)
  await recover(id)
  expect((await organiser.read(id)).role).toBe('owner')
})

test('a directory that is taken back to before a move out of a club and a code gives the owner both', async () => {
  const club = await organiser.post('/clubs', { name: 'Rooks' })
  await organiser.request('PUT', `${path}/club`, { club: club.id })
  await organiser.request('PUT', `${path}/club`, { club: null })
  const { code } = await organiser.post(`${path}/phone-passes`, { role: 'steward', holder: 'Ann' })
  await env.DB.batch([
    env.DB.prepare('update tournaments set club_id = ?, revision = 2 where id = ?').bind(club.id, id),
    env.DB.prepare('delete from members where scope_id = ?').bind(id),
  ])
  await recover(id)
  expect(await organiser.read(id)).toMatchObject({ club: null, role: 'owner' })
  expect(await organiser.get(`${path}/phone-passes`)).toMatchObject([{ code }])
})

test('deleting for good is finished after it was cut short between the databases', async () => {
  await organiser.request('DELETE', path)
  breakDirectory()
  expect(await outcome(organiser.request('DELETE', `${path}/bin`))).toBe('unavailable')
  await recover(id)
  expect([await countEverywhere('tournaments', 'id', id), await countEverywhere('members', 'scope_id', id)]).toEqual([
    0, 0,
  ])
})

test('a row whose tournament is missing from its database stays until its owner deletes it', async () => {
  await admit(organiser, path, colleague, 'editor')
  await (await inHomeOf(id, 'delete from tournaments where id = ?')).run()
  await abortAllDurableObjects()
  expect(await outcome(organiser.request('GET', path))).toBe('not-found')
  expect(await outcome(colleague.request('DELETE', path))).toBe('forbidden')
  expect(await countEverywhere('tournaments', 'id', id)).toBe(1)
  expect(await outcome(organiser.request('DELETE', path))).toBe(204)
  expect(await countEverywhere('tournaments', 'id', id)).toBe(0)
})

test.each([
  ['behind', -1],
  ['ahead', 5],
])('a directory that a restore has left %s is mended when an object without any notes loads', async (_, shift) => {
  await organiser.send(id, { type: 'update-settings', changes: { name: 'Renamed' } })
  await env.DB.prepare("update tournaments set name = 'Other', revision = revision + ? where id = ?")
    .bind(shift, id)
    .run()
  await runInDurableObject(objectOf(id), (_object, { storage }) => storage.deleteAll())
  await evictDurableObject(objectOf(id))
  await organiser.get(`${path}/phone-entries`)
  await organiser.send(id, { type: 'update-settings', changes: { name: 'Renamed' } })
  await expectAgreement(id)
})

test('a tournament from before there were further databases stays in the central one', async () => {
  const store = storeIn(env, null, crypto.randomUUID())
  const actor = { id: await idOf(organiser), name: 'Alex Arbiter' }
  const access = { type: 'add-owner', userId: actor.id }
  await commitFirst(store, { actor }, { tournament: event(), log: [], clubId: null, access }, FEATURES)
  await organiser.send(store.id, { type: 'pair-round', round: 1 }, setResult)
  expect((await organiser.get(`/tournaments/${store.id}/log`)).rows[0].entry).toMatchObject({ board: 1 })
  expect([await listedHome(env, store.id), await countEverywhere('tournaments', 'id', store.id)]).toEqual([null, 1])
  expect(await listedHome(env, id)).toMatch(/^DB_[23]$/)
})

test('a new tournament goes to any further database that answers and has room, or else to the emptiest', async () => {
  const sized = (gigabytes) => ({
    prepare: () => ({ run: () => (gigabytes === null ? lost() : { meta: { size_after: gigabytes * 1e9 } }) }),
  })
  async function homesAmong(...sizes) {
    const bindings = Object.fromEntries(sizes.map((size, index) => [`DB_${index + 2}`, sized(size)]))
    const homes = await Promise.all(Array.from({ length: 100 }, () => chooseHome({ DB: sized(0), ...bindings })))
    return [...new Set(homes)].sort()
  }
  expect(await homesAmong()).toEqual([null])
  expect(await homesAmong(7, 8, null, 0)).toEqual(['DB_2', 'DB_5'])
  expect(await homesAmong(9, 8.5, 9.9)).toEqual(['DB_3'])
  await expect(homesAmong(null, null)).rejects.toThrow('Network connection lost')
})
