import { once } from 'node:events'
import { type ClientRequest, createServer, type IncomingMessage, type Server, request as send } from 'node:http'
import { type Duplex, pipeline } from 'node:stream'
import type { Address } from './network'

/** The local runtime is a development tool, which obeys these headers and has endpoints of its own. */
const RUNTIME_HEADER = /^(mf|cf)-/
const RUNTIME_PATH = /^\/cdn-cgi\//

/** The same request for the runtime, or undefined if it is not meant for the app. */
function passOn(request: IncomingMessage, runtime: string): ClientRequest | undefined {
  if (!request.url?.startsWith('/')) return undefined
  const url = new URL(`${runtime}${request.url}`)
  if (RUNTIME_PATH.test(url.pathname)) return undefined
  const own = Object.entries(request.headers).filter(([name]) => !RUNTIME_HEADER.test(name))
  const headers = { ...Object.fromEntries(own), 'cf-connecting-ip': request.socket.remoteAddress ?? '' }
  return send(url, { method: request.method, headers })
}

function passSocket(request: IncomingMessage, client: Duplex, runtime: string): void {
  const hangUp = (): void => void client.destroy()
  client.on('error', hangUp)
  const passed = passOn(request, runtime)
  if (!passed) return hangUp()
  passed.on('error', hangUp)
  passed.on('response', (refusal) => {
    refusal.resume()
    client.end(`HTTP/1.1 ${refusal.statusCode} ${refusal.statusMessage}\r\nConnection: close\r\n\r\n`)
  })
  passed.on('upgrade', (answer, socket, firstBytes) => {
    const headers = Object.entries(answer.headers).map(([name, value]) => `${name}: ${value}\r\n`)
    client.write(`HTTP/1.1 101 Switching Protocols\r\n${headers.join('')}\r\n`)
    client.write(firstBytes)
    pipeline(client, socket, client, hangUp)
  })
  passed.end()
}

/**
 * Stands between a network and the runtime, as Cloudflare's edge does in production:
 * only the app can be reached, and nobody chooses the address that rate limits count.
 */
export async function openGate({ host, port }: Address, runtime: string): Promise<Server> {
  const gate = createServer((request, response) => {
    const passed = passOn(request, runtime)
    if (!passed) return void response.writeHead(404).end()
    passed.on('error', () => response.writableEnded || response.destroy())
    passed.on('response', (answer) => {
      response.writeHead(answer.statusCode ?? 502, answer.headers)
      pipeline(answer, response, () => {})
    })
    request.on('error', () => passed.destroy()).pipe(passed)
  })
  gate.on('upgrade', (request, client) => passSocket(request, client, runtime))
  await once(gate.listen(port, host), 'listening')
  return gate
}
