import { env } from 'cloudflare:workers'
import { expect, test } from 'vitest'
import worker from '../../worker'
import { newAddress, Organiser, PASSWORD } from '../organiser'
import { ORIGIN, signUp, visit } from './support'

const [owner, stranger] = [await signUp(), await signUp()]
const visitor = new Organiser(visit, '', '')
const { paths } = await (await visit('/api/v1/openapi.json')).json()

/** Bodies that pass validation, for the routes that need one. Any other gets an empty object. */
const BODIES = {
  '/tournaments/{id}/commands': { type: 'pair-round', round: 2 },
  '/tournaments/{id}/phone-passes': { role: 'steward', holder: 'Steward' },
  '/tournaments/{id}/phone-entries/confirm': { entries: ['1'] },
}

/** Every route, but for those that declare that they need no account. */
const routes = Object.entries(paths).flatMap(([path, methods]) =>
  Object.entries(methods).flatMap(([method, { security }]) => (security ? [] : [[method.toUpperCase(), path]])),
)

const id = await owner.createSample()
await owner.send(id, { type: 'pair-round', round: 1 })
const before = await owner.read(id)

function call(someone, method, route) {
  const first = (name) =>
    paths[route][method.toLowerCase()].parameters.find((each) => each.name === name).schema.enum?.[0]
  const path = route.replace(/\{(\w+)\}/g, (_, name) => (name === 'id' ? id : (first(name) ?? 1)))
  const body = ['GET', 'DELETE'].includes(method) ? undefined : (BODIES[route] ?? {})
  return someone.request(method, path, body, route.endsWith('/socket') ? { Upgrade: 'websocket' } : {})
}

test.each(routes)('%s %s needs an account', async (method, route) => {
  expect((await call(visitor, method, route)).status).toBe(401)
})

test.each(routes.filter(([, route]) => route.startsWith('/tournaments/{id}')))(
  '%s %s neither shows nor changes anything for another account',
  async (method, route) => {
    const response = await call(stranger, method, route)
    expect([response.status, (await response.json()).code]).toEqual([404, 'not-found'])
    expect(await owner.read(id)).toEqual(before)
  },
)

test("another account's list is empty", async () => {
  expect(await stranger.get('/tournaments')).toEqual({ tournaments: [] })
})

test("another site's page can neither write nor listen with the owner's cookie", async () => {
  const headers = { Origin: 'https://elsewhere.test' }
  expect((await owner.command(id, { type: 'unpair-round', round: 1 }, headers)).status).toBe(403)
  const socket = await owner.request('GET', `/tournaments/${id}/socket`, undefined, {
    ...headers,
    Upgrade: 'websocket',
  })
  expect(socket.status).toBe(403)
})

const signIn = (email, password, address = newAddress()) =>
  visit('/api/auth/sign-in/email', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', 'CF-Connecting-IP': address },
    body: JSON.stringify({ email, password }),
  })

test('signing in gives a secure cookie, which signing out ends at once', async () => {
  const [cookie] = (await signIn(owner.email, PASSWORD)).headers.getSetCookie()
  expect(cookie).toMatch(/HttpOnly; Secure; SameSite=Lax/)
  const session = new Organiser(visit, owner.email, cookie.split(';')[0])
  expect(await session.read(id)).toEqual(before)
  await visit('/api/auth/sign-out', { method: 'POST', headers: { Cookie: session.cookie } })
  expect((await session.request('GET', `/tournaments/${id}`)).status).toBe(401)
})

test('the eleventh sign-in in a minute from one address is refused', async () => {
  const address = newAddress()
  const statuses = []
  for (let count = 0; count < 11; count++) statuses.push((await signIn('not an address', 'mistyped', address)).status)
  expect(statuses).toEqual([...Array(10).fill(400), 429])
  expect((await signIn(owner.email, 'mistyped')).status).toBe(401)
})

test('without a secret the API refuses to run', async () => {
  expect((await visit('/api/health')).status).toBe(200)
  const response = await worker.fetch(new Request(`${ORIGIN}/api/health`), { ...env, BETTER_AUTH_SECRET: undefined })
  expect([response.status, (await response.json()).code]).toEqual([503, 'not-configured'])
})
