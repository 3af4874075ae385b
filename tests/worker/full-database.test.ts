import { abortAllDurableObjects } from 'cloudflare:test'
import { env } from 'cloudflare:workers'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { DISK_HEADER, STORAGE_FULL_HEADER } from '../../schema/storage'
import { app } from '../../worker/app'
import { Organiser } from '../organiser'
import { DATABASES } from './databases'
import { ORIGIN, signUp, visit } from './support'

const organiser = await signUp()
const setResult = { type: 'set-result', round: 1, board: 1, result: '1-0' }
const key = { 'Idempotency-Key': 'a' }
const full = { code: 'storage-full', medium: 'database' }
const statement = Object.getPrototypeOf(env.DB.prepare('select 1'))

const namesIn = async (db, type) =>
  (
    await db
      .prepare("select name from sqlite_master where type = ? and name not glob '[_]*' and name not glob 'sqlite*'")
      .bind(type)
      .raw()
  ).flat()

/** Makes every row that is added or changed fail with the words of D1. Deleting is how room is made. */
async function fillDatabase(words = 'Exceeded maximum DB size.') {
  for (const db of DATABASES) {
    const triggers = (await namesIn(db, 'table')).flatMap((table) =>
      ['insert', 'update'].map((write) =>
        db.prepare(
          `create trigger full_${write}_${table} before ${write} on ${table} begin select raise(abort, '${words}'); end`,
        ),
      ),
    )
    await db.batch(triggers)
  }
}

async function makeRoom() {
  for (const db of DATABASES) {
    const triggers = (await namesIn(db, 'trigger')).filter((name) => name.startsWith('full_'))
    if (triggers.length > 0) await db.batch(triggers.map((name) => db.prepare(`drop trigger ${name}`)))
  }
}

let id
beforeEach(async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {})
  id = await organiser.createSample()
  await organiser.send(
    id,
    { type: 'set-publishing', visibility: 'listed' },
    { type: 'pair-round', round: 1 },
    { type: 'publish-round', round: 1, level: 'results' },
  )
})
afterEach(async () => {
  vi.restoreAllMocks()
  await makeRoom()
})

test('everything can be read from a full database, also by objects that start afresh', async () => {
  const { slug } = await organiser.read(id)
  await fillDatabase()
  await abortAllDurableObjects()
  const parts = ['', '/changes', '/log', '/restore-points', '/export/backup', '/export/trf26', '/export/pgn']
  const own = ['/tournaments', '/clubs', '/account/export', ...parts.map((part) => `/tournaments/${id}${part}`)]
  const open = [
    '/api/auth/get-session',
    '/t/',
    `/t/${slug}`,
    `/t/${slug}/players`,
    `/api/v1/public/tournaments/${slug}`,
  ]
  for (const path of [...own.map((each) => `/api/v1${each}`), ...open])
    expect((await visit(path, { headers: { Cookie: organiser.cookie } })).status, path).toBe(200)
})

test('a session that is due for renewal still opens the app', async () => {
  const inAWeek = 'update sessions set expires_at = expires_at - (expires_at - created_at) / 30 * 7'
  await env.DB.exec(inAWeek)
  await fillDatabase()
  const response = await visit('/api/auth/get-session', { headers: { Cookie: organiser.cookie } })
  expect([response.status, (await response.json())?.user?.email]).toEqual([200, organiser.email])
  expect(response.headers.getSetCookie().join()).not.toContain('Max-Age=0')
})

test('a sign-in that a full database cannot store names that cause, not a wrong password', async () => {
  await fillDatabase()
  await expect(Organiser.signIn(visit, organiser.email)).rejects.toThrow(/^507 .*storage-full/)
  await makeRoom()
  expect((await Organiser.signIn(visit, organiser.email)).cookie).not.toBe(organiser.cookie)
})

test.each([
  'Exceeded maximum DB size.',
  'Your account has exceeded D1’s maximum account storage limit',
  'database or disk is full',
])('"%s" refuses a change with its cause, fails health, and lets the repeat in later', async (words) => {
  await fillDatabase(words)
  const refused = await organiser.command(id, setResult, key)
  expect([refused.status, await refused.json()]).toMatchObject([507, full])
  const health = await visit('/api/health')
  expect([health.status, await health.json()]).toMatchObject([507, full])
  expect((await organiser.request('GET', '/tournaments')).headers.get(STORAGE_FULL_HEADER)).toBe('database')

  await makeRoom()
  expect((await organiser.command(id, setResult, key)).status).toBe(200)
  expect((await organiser.read(id)).rounds[0].boards[0].result).toBe('1-0')
  const healed = await visit('/api/health')
  expect([await healed.json(), healed.headers.has(STORAGE_FULL_HEADER)]).toEqual([{ status: 'ok' }, false])
})

test('the cause is named in each language', async () => {
  await fillDatabase()
  for (const [language, words] of Object.entries({ en: 'database is full', nl: 'is vol', az: 'doludur' })) {
    const refused = await organiser.command(id, setResult, { 'Accept-Language': language })
    expect((await refused.json()).message).toContain(words)
  }
})

test('health fails on a database at its largest size before any change has', async () => {
  vi.spyOn(statement, 'run').mockResolvedValueOnce({ meta: { size_after: 9_999_000_000 } })
  expect(await (await visit('/api/health')).json()).toMatchObject(full)
})

test('only a local server heeds what a request says of the disk', async () => {
  expect((await organiser.command(id, setResult, { [DISK_HEADER]: 'full' })).status).toBe(200)
})

test('a commit that fails without a reason is put down to the disk only if that is nearly full', async () => {
  const startClub = async (disk) => {
    vi.spyOn(Object.getPrototypeOf(env.DB), 'batch').mockRejectedValueOnce(new Error('internal error; reference = 1'))
    const headers = { Cookie: organiser.cookie, 'Content-Type': 'application/json', [DISK_HEADER]: disk }
    const request = new Request(`${ORIGIN}/api/v1/clubs`, { method: 'POST', headers, body: '{"name":"Rooks"}' })
    return (await app.fetch(request, { ...env, LOCAL_SERVER: true })).json()
  }
  expect(await startClub('free')).toMatchObject({ code: 'server-error' })
  expect(await startClub('low')).toMatchObject({ code: 'storage-full', medium: 'disk' })
})
