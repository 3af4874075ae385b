import { once } from 'node:events'
import { createServer, request } from 'node:http'
import { text } from 'node:stream/consumers'
import { afterAll, expect, test } from 'vitest'
import { openGate } from '../../cli/serve/gate'
import { DISK_HEADER } from '../../schema/storage'

/** Stands in for the runtime: it answers with what it was asked, and echoes on a socket. */
const runtime = createServer(async (asked, response) => {
  if (asked.url === '/slow') return
  response.end(JSON.stringify({ url: asked.url, headers: asked.headers, body: await text(asked) }))
})
const SWITCHING = 'HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n'
runtime.on('upgrade', (asked, socket) => {
  socket.on('error', () => {})
  if (asked.url === '/slow') return
  socket.write(SWITCHING)
  socket.pipe(socket)
})
await once(runtime.listen(0, '127.0.0.1'), 'listening')
const originOf = (server) => `http://127.0.0.1:${server.address().port}`
const gateThat = (trustsCallers) =>
  openGate({ host: '127.0.0.1', port: 0 }, { runtime: originOf(runtime), trustsCallers, checkDisk: () => 'low' })
const [gate, trustingGate] = [await gateThat(false), await gateThat(true)]

afterAll(() => {
  for (const server of [gate, trustingGate, runtime]) server.close()
})

test('a request reaches the app with its own host and its true address', async () => {
  const headers = { Cookie: 'a=b', 'CF-Connecting-IP': '192.0.2.1', 'MF-Original-URL': 'http://roundcall.test/' }
  const seen = await (await fetch(`${originOf(gate)}/api/x?y=1`, { method: 'POST', headers, body: '½' })).json()
  const host = new URL(originOf(gate)).host
  expect(seen).toMatchObject({ url: '/api/x?y=1', body: '½', headers: { cookie: 'a=b', host } })
  expect(seen.headers['cf-connecting-ip']).toBe('127.0.0.1')
  expect(seen.headers).not.toHaveProperty('mf-original-url')
})

test('the app hears of the disk from the gate, and from no caller', async () => {
  const seen = await (await fetch(originOf(trustingGate), { headers: { [DISK_HEADER]: 'free' } })).json()
  expect(seen.headers[DISK_HEADER]).toBe('low')
})

test('a trusted caller may name the address, and nothing else', async () => {
  const headers = { 'CF-Connecting-IP': '192.0.2.1', 'MF-Route-Override': 'other' }
  const seen = await (await fetch(originOf(trustingGate), { headers })).json()
  expect(seen.headers['cf-connecting-ip']).toBe('192.0.2.1')
  expect(seen.headers).not.toHaveProperty('mf-route-override')
})

test("the runtime's own endpoints do not exist", async () => {
  expect((await fetch(`${originOf(gate)}/cdn-cgi/local/scheduled`)).status).toBe(404)
})

test('a socket carries data both ways', async () => {
  const asked = request(originOf(gate), { headers: { Connection: 'Upgrade', Upgrade: 'websocket' } }).end()
  const [, socket] = await once(asked, 'upgrade')
  socket.write('ping')
  expect(String(await once(socket, 'data'))).toBe('ping')
  socket.destroy()
})

test.each([
  ['request', {}, 'HTTP/1.1 200 OK\r\nContent-Length: 0\r\n\r\n'],
  ['upgrade', { Connection: 'Upgrade', Upgrade: 'websocket' }, SWITCHING],
])('a phone that hangs up before the answer to its %s takes nothing down', async (event, headers, answer) => {
  const [atGate, atRuntime] = [once(gate, event), once(runtime, event)]
  const asked = request(`${originOf(gate)}/slow`, { headers }).on('error', () => {})
  asked.end()
  const [[{ socket: phone }], [{ socket: behind }]] = [await atGate, await atRuntime]
  const closing = (socket) => new Promise((resolve) => socket.on('close', resolve))
  const [hungUp, letGo] = [closing(phone), closing(behind)]
  asked.socket.resetAndDestroy()
  await hungUp
  behind.end(answer).resume()
  await letGo
  expect((await fetch(originOf(gate))).status).toBe(200)
})
