import { evictDurableObject } from 'cloudflare:test'
import { env } from 'cloudflare:workers'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { Organiser, PASSWORD } from '../organiser'
import { admit } from '../staff'
import { auth, later } from './account-support'
import { idOf, outcome, socketOf } from './club-support'
import { replaceBatches, replaceNextCommit } from './databases'
import { signUp, visit } from './support'

const organiser = await signUp()
const id = await organiser.createSample()
const path = `/tournaments/${id}`
const rename = (name) => organiser.command(id, { type: 'update-settings', changes: { name } })
const LOST = 'D1_ERROR: Network connection lost.'

beforeEach(() => void vi.spyOn(console, 'error').mockImplementation(() => {}))
afterEach(() => vi.restoreAllMocks())

const verdictOf = async (response) => [
  response.status,
  (await response.json()).code,
  response.headers.get('Retry-After'),
]
const PASSING = [503, 'unavailable', '1']

function breakEveryDatabase() {
  const fail = () => Promise.reject(new Error(LOST))
  replaceBatches(() => true, fail)
  const statement = Object.getPrototypeOf(env.DB.prepare('select 1'))
  for (const name of ['all', 'first', 'raw', 'run']) vi.spyOn(statement, name).mockImplementation(fail)
}

const failObjects = (error) =>
  vi
    .spyOn(Object.getPrototypeOf(env.TOURNAMENTS), 'getByName')
    .mockReturnValue(new Proxy({}, { get: () => () => Promise.reject(error) }))

test.each([
  'Network connection lost.',
  'D1 DB storage operation exceeded timeout which caused object to be reset.',
  'D1 DB reset because its code was updated.',
  'Cannot resolve D1 DB due to transient issue on remote node.',
  'Currently processing a long-running export.',
  'D1 DB is overloaded. Requests queued for too long.',
])('"%s" from D1 is a passing failure', async (words) => {
  replaceNextCommit(() => Promise.reject(new Error(`D1_ERROR: ${words}`, { cause: new Error(words) })))
  expect(await verdictOf(await rename('Other'))).toEqual(PASSING)
})

test.each([
  [{ retryable: true }, PASSING],
  [{ overloaded: true }, PASSING],
  [{ remote: true }, [500, 'server-error', null]],
])("an object's error that is marked %o gives %o", async (marks, verdict) => {
  failObjects(Object.assign(new Error('Something'), marks))
  expect(await verdictOf(await rename('Other'))).toEqual(verdict)
})

test('while D1 is down every request is told to come back, and none that its session or password is wrong', async () => {
  const account = await signUp()
  const { code } = await organiser.post(`${path}/phone-passes`, { role: 'steward', holder: 'Ann' })
  await evictDurableObject(env.TOURNAMENTS.getByName(id))
  const headers = { Cookie: account.cookie }
  breakEveryDatabase()
  const requests = {
    command: () => rename('Other'),
    changes: () => organiser.request('GET', `${path}/changes`),
    socket: () => organiser.request('GET', `${path}/socket`, undefined, { Upgrade: 'websocket' }),
    list: () => organiser.request('GET', '/tournaments'),
    phone: () => visit(`/enter/${code}/boards`),
    health: () => visit('/api/health'),
    session: () => visit('/api/auth/get-session', { headers }),
    signIn: () => auth('sign-in/email', { email: account.email, password: PASSWORD }),
    signUp: () => auth('sign-up/email', { name: 'New', email: 'new@example.org', password: PASSWORD }),
    rename: () => auth('update-user', { name: 'Other' }, headers),
    signOut: () => auth('sign-out', {}, headers),
    notedSignOut: () => visit('/api/auth/get-session', { headers: { Cookie: `${account.cookie}; signed-out=yes` } }),
    newPassword: () => auth('change-password', { currentPassword: PASSWORD, newPassword: `${PASSWORD}!` }, headers),
  }
  for (const [name, request] of Object.entries(requests)) {
    const response = await request()
    expect([...(await verdictOf(response)), response.headers.getSetCookie()], name).toEqual([...PASSING, []])
  }
  vi.restoreAllMocks()
  expect([await outcome(rename('Back')), await outcome(account.request('GET', '/tournaments'))]).toEqual([200, 200])
})

test('signing out and a change of role close the sockets of a sleeping tournament without loading it', async () => {
  const colleague = await signUp()
  await admit(organiser, path, colleague, 'editor')
  const member = `${path}/members/${await idOf(colleague)}`
  const endings = [
    () => organiser.request('PUT', member, { role: 'arbiter' }),
    () => auth('sign-out', {}, { Cookie: colleague.cookie }),
  ]
  for (const end of endings) {
    const { next } = await socketOf(colleague, path)
    await evictDurableObject(env.TOURNAMENTS.getByName(id))
    const loads = vi.fn((send) => send())
    replaceBatches((statements) => statements.some(({ statement }) => statement.includes('from "players"')), loads)
    expect((await end()).ok).toBe(true)
    expect([await next(), loads.mock.calls.length]).toEqual([undefined, 0])
    await organiser.read(id)
    expect(loads).toHaveBeenCalledOnce()
  }
  expect(await outcome(colleague.request('GET', `${path}/changes`))).toBe('signed-out')
})

test('a sign-out that a browser only noted ends the session and its sockets, but not the next one', async () => {
  const colleague = await signUp()
  await admit(organiser, path, colleague, 'editor')
  const { next } = await socketOf(colleague, path)
  const headers = { Cookie: `${colleague.cookie}; signed-out=yes` }
  const signedIn = await auth('sign-in/email', { email: colleague.email, password: PASSWORD }, headers)
  expect([await next(), await outcome(colleague.request('GET', path))]).toEqual([undefined, 'signed-out'])

  const [session, note] = signedIn.headers.getSetCookie()
  expect(note).toMatch(/^signed-out=; Max-Age=0/)
  expect(await outcome(colleague.request('GET', path, undefined, { Cookie: session.split(';')[0] }))).toBe(200)
})

test('a socket that could not be closed when its role ended is closed a minute later, and no other', async () => {
  const colleague = await signUp()
  await admit(organiser, path, colleague, 'editor')
  const [theirs, mine] = [await socketOf(colleague, path), await socketOf(organiser, path)]
  const outage = failObjects(Object.assign(new Error('Something'), { retryable: true }))
  await organiser.request('DELETE', `${path}/members/${await idOf(colleague)}`)
  outage.mockRestore()
  await later(61_000, async () => {
    await rename('One')
    await theirs.next()
    expect(await theirs.next()).toBeUndefined()
    await rename('Two')
    const names = [await mine.next(), await mine.next()].map(({ changes }) => changes.fields.settings.name)
    expect(names).toEqual(['One', 'Two'])
  })
})

test('a cookie counts only with its own signature', async () => {
  const [name, value] = organiser.cookie.split('=')
  const [token] = value.split('.')
  const [, othersSignature] = (await signUp()).cookie.split('=')[1].split('.')
  for (const forged of [token, `${token}.`, `${token}.${othersSignature}`]) {
    const forger = new Organiser(visit, organiser.email, `${name}=${forged}`)
    for (const address of ['/tournaments', `${path}/changes`]) {
      expect(await outcome(forger.request('GET', address))).toBe('signed-out')
    }
  }
})
