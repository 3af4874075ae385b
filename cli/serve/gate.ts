import { once } from 'node:events'
import { Agent, type ClientRequest, createServer, type IncomingMessage, type Server, request as send } from 'node:http'
import { type Duplex, pipeline } from 'node:stream'
import { MAX_UPLOAD_BYTES } from '../../core/model/limits'
import { DISK_HEADER, type DiskState } from '../../schema/storage'
import type { Address } from './network'

/** The local runtime is a development tool, which obeys these headers and has endpoints of its own. */
const RUNTIME_HEADER = /^(mf|cf)-/
const RUNTIME_PATH = /^\/cdn-cgi\//

const CLIENT_ADDRESS = 'cf-connecting-ip'

/** An idle connection is dropped here well before the runtime drops it, so that no request meets a closing one. */
const agent = new Agent({ keepAlive: true, timeout: 2_000 })

export interface Passage {
  /** The runtime's origin. */
  readonly runtime: string
  /** Whether callers may name the client's address, as a proxy on this computer does. */
  readonly trustsCallers: boolean
  /** Asked before each request. */
  readonly checkDisk: () => DiskState
}

/** The same request for the runtime, or undefined if it is not meant for the app. */
function passOn(request: IncomingMessage, { runtime, trustsCallers, checkDisk }: Passage): ClientRequest | undefined {
  if (!request.url?.startsWith('/')) return undefined
  const url = new URL(`${runtime}${request.url}`)
  if (RUNTIME_PATH.test(url.pathname)) return undefined
  const own = Object.entries(request.headers).filter(([name]) => !RUNTIME_HEADER.test(name))
  const address = (trustsCallers && request.headers[CLIENT_ADDRESS]) || (request.socket.remoteAddress ?? '')
  const headers = {
    ...Object.fromEntries(own),
    [CLIENT_ADDRESS]: address,
    [DISK_HEADER]: checkDisk(),
  }
  return send(url, { method: request.method, headers, agent })
}

/** A browser reads no answer until it has sent everything, so what the app does not take is thrown away. */
function passBody(request: IncomingMessage, passed: ClientRequest): void {
  request.on('error', () => passed.destroy())
  passed.on('close', () => request.unpipe(passed).resume())
  // The app refuses this on its headers alone. Sending on would break the connection before that answer is read.
  if (Number(request.headers['content-length']) > MAX_UPLOAD_BYTES) passed.flushHeaders()
  else request.pipe(passed)
}

function passSocket(request: IncomingMessage, client: Duplex, passage: Passage): void {
  const hangUp = (): void => void client.destroy()
  client.on('error', hangUp)
  const passed = passOn(request, passage)
  if (!passed) return hangUp()
  passed.on('error', hangUp)
  passed.on('response', (refusal) => {
    refusal.resume()
    client.end(`HTTP/1.1 ${refusal.statusCode} ${refusal.statusMessage}\r\nConnection: close\r\n\r\n`)
  })
  passed.on('upgrade', (answer, socket, firstBytes) => {
    if (client.destroyed) return void socket.destroy()
    const headers = Object.entries(answer.headers).map(([name, value]) => `${name}: ${value}\r\n`)
    client.write(`HTTP/1.1 101 Switching Protocols\r\n${headers.join('')}\r\n`)
    client.write(firstBytes)
    pipeline(client, socket, client, hangUp)
  })
  passed.end()
}

/**
 * Stands before the runtime, as Cloudflare's edge does in production:
 * only the app can be reached, and nobody on the network chooses the address that rate limits count.
 */
export async function openGate({ host, port }: Address, passage: Passage): Promise<Server> {
  const gate = createServer((request, response) => {
    const passed = passOn(request, passage)
    if (!passed) return void response.writeHead(404).end()
    passed.on('error', () => response.headersSent || response.destroy())
    passed.on('response', (answer) => {
      // Piping to a client that has gone would throw, and so stop the server.
      if (response.destroyed) return void answer.destroy()
      const { connection: _ofTheRuntime, ...headers } = answer.headers
      response.writeHead(answer.statusCode ?? 502, headers)
      pipeline(answer, response, () => {})
    })
    response.on('close', () => passed.writableEnded || passed.destroy())
    passBody(request, passed)
  })
  gate.on('upgrade', (request, client) => passSocket(request, client, passage))
  await once(gate.listen(port, host), 'listening')
  return gate
}
