import { createExecutionContext } from 'cloudflare:test'
import { env, exports } from 'cloudflare:workers'
import { expect, test } from 'vitest'
import { app } from '../../worker/app'
import { PASSWORD } from '../organiser'
import { listen, ORIGIN, signUp, visit } from './support'

const PLAIN = 'http://roundcall.test'
const organiser = await signUp()
const id = await organiser.createSample()
await organiser.send(id, { type: 'set-publishing', visibility: 'listed' })
const { slug } = await organiser.read(id)
const sockets = [`/api/v1/tournaments/${id}/socket`, `/t/${slug}/live`]
const pages = ['/', '/sign-in', '/favicon.svg', `/t/${slug}?lang=nl`, '/enter', '/api/health', '/api/v1/tournaments']

const overHttp = (path, init) => exports.default.fetch(`${PLAIN}${path}`, { ...init, redirect: 'manual' })

test('every read over plain HTTP is sent to the same address on HTTPS, and gets nothing else', async () => {
  for (const path of pages) {
    const response = await overHttp(path, { headers: { Cookie: organiser.cookie } })
    expect([response.status, response.headers.get('Location'), await response.text()]).toEqual([301, ORIGIN + path, ''])
    expect(response.headers.has('Set-Cookie')).toBe(false)
  }
})

test('the redirect leaves the plain port behind, never leaves the host, and lets other sites follow', async () => {
  const { headers } = await overHttp(':8080//example.org/x', { method: 'HEAD' })
  expect(headers.get('Location')).toBe(`${ORIGIN}//example.org/x`)
  expect(headers.get('Access-Control-Allow-Origin')).toBe('*')
})

test('a write or a socket over plain HTTP is refused with the cause, whatever a header claims', async () => {
  const headers = { Cookie: organiser.cookie, 'Content-Type': 'application/json', 'X-Forwarded-Proto': 'https' }
  const post = (path, body) => overHttp(path, { method: 'POST', headers, body: JSON.stringify(body) })
  const before = await organiser.read(id)
  for (const response of [
    await post('/api/auth/sign-in/email', { email: organiser.email, password: PASSWORD }),
    await post(`/api/v1/tournaments/${id}/commands`, { type: 'pair-round', round: 1 }),
    await post('/enter/code/results', {}),
    await overHttp(`/api/v1/tournaments/${id}`, { method: 'DELETE', headers }),
    ...(await Promise.all(sockets.map((path) => overHttp(path, { headers: { ...headers, Upgrade: 'websocket' } })))),
  ]) {
    expect([response.status, response.headers.has('Set-Cookie')]).toEqual([403, false])
    expect(await response.json()).toEqual({ code: 'https-required', message: expect.stringContaining('https://') })
  }
  expect(await organiser.read(id)).toEqual(before)
})

test('every answer over HTTPS carries HSTS, for this host alone', async () => {
  const asked = [...pages, '/t', '/t/nothing', '/api/nothing', '/api/auth/get-session']
  for (const path of asked) {
    const { headers } = await visit(path, { redirect: 'manual' })
    expect(headers.get('Strict-Transport-Security'), path).toBe('max-age=31536000')
  }
  for (const path of sockets) {
    const response = await visit(path, { headers: { Cookie: organiser.cookie, Upgrade: 'websocket' } })
    expect(response.headers.get('Strict-Transport-Security'), path).toBe('max-age=31536000')
    listen(response).socket.close()
  }
})

test('a local server answers plain HTTP, and binds no browser to HTTPS', async () => {
  for (const origin of [PLAIN, ORIGIN]) {
    const local = { ...env, LOCAL_SERVER: true }
    const response = await app.fetch(new Request(`${origin}/api/health`), local, createExecutionContext())
    expect([response.status, response.headers.has('Strict-Transport-Security')]).toEqual([200, false])
  }
})
