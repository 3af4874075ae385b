import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { Hono } from 'hono'
import { convertV4MiniflareOptions, Miniflare } from 'miniflare'
import { rateLimitWorker } from '../../cli/serve/rate-limits'
import { workerOptions } from '../../cli/serve/worker-options'
import { OFFLINE } from '../d1'
import { failed, found } from './api'
import { DATABASE_IDS, Databases } from './databases'
import { Worker } from './worker'

const ACCOUNT = '0'.repeat(32)

/** A stand-in for one Cloudflare account, on loopback: as much of the API as the host's commands need. */
export class Account {
  readonly #state = mkdtempSync(join(tmpdir(), 'roundcall-account-'))
  readonly #runtime = new Miniflare(this.#runtimeWith())
  readonly databases = new Databases(this.#runtime)
  readonly worker = new Worker(() => this.#restart())
  readonly queues: { queue_id: string; queue_name: string; consumers: object[]; producers: object[] }[] = []
  /** Requests that match fail. */
  failing?: RegExp
  readonly #api = new Hono().basePath(`/accounts/${ACCOUNT}`)

  readonly #server = createServer(async (request, response) => {
    const body = request.method === 'GET' ? undefined : await buffer(request)
    const init = { method: request.method, headers: request.headers as Record<string, string>, body }
    const answer = this.failing?.test(`${request.method} ${request.url}`)
      ? failed(400, 1, 'The stand-in refuses this')
      : await this.#api.request(`http://${request.headers.host}${request.url}`, init)
    response.writeHead(answer.status, Object.fromEntries(answer.headers)).end(await answer.text())
  })

  /** With `runsApp`, each deployment starts the project's built Worker on the account's databases. */
  constructor(readonly runsApp = false) {
    this.databases.serve(this.#api)
    this.worker.serve(this.#api)
    this.#serveQueues()
    this.#api.notFound(({ req }) => failed(400, 0, `The stand-in has no ${req.method} ${req.path}`))
    this.#api.onError(({ message }) => failed(400, 7500, message))
  }

  /** Gives the environment that makes wrangler use this account. */
  async open() {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening')
    return {
      CLOUDFLARE_API_BASE_URL: `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`,
      CLOUDFLARE_ACCOUNT_ID: ACCOUNT,
      CLOUDFLARE_API_TOKEN: 'stand-in',
      NO_PROXY: '127.0.0.1',
      no_proxy: '127.0.0.1',
    }
  }

  async close() {
    this.#server.close()
    await this.#runtime.dispose()
    rmSync(this.#state, { recursive: true })
  }

  /** A request to the deployed site. */
  readonly fetch = async (path: string, init?: RequestInit) => fetch(new URL(path, await this.#runtime.ready), init)

  #runtimeWith(...app: object[]) {
    const databases = { name: 'databases', modules: true, script: 'export default {}', d1Databases: DATABASE_IDS }
    return convertV4MiniflareOptions({ ...OFFLINE, resourcePersistencePath: this.#state, workers: [...app, databases] })
  }

  async #restart() {
    if (!this.runsApp) return
    const having = (field) =>
      Object.fromEntries(this.worker.bindings.filter((one) => one[field]).map((one) => [one.name, one[field]]))
    const app = { ...workerOptions(resolve('dist'), having('text')), d1Databases: having('id') }
    await this.#runtime.setOptions(this.#runtimeWith(app, rateLimitWorker))
  }

  #serveQueues() {
    this.#api.get('/queues', ({ req }) =>
      found(this.queues.filter(({ queue_name }) => req.queries('name')?.includes(queue_name) ?? true)),
    )
    this.#api.post('/queues', async ({ req }) => {
      const { queue_name } = await req.json()
      this.queues.push({ queue_id: String(this.queues.length), queue_name, consumers: [], producers: [] })
      return found(this.queues.at(-1))
    })
    this.#api.on(['POST', 'PUT'], ['/queues/:id/consumers', '/queues/:id/consumers/:consumer'], async ({ req }) => {
      const consumer = { ...(await req.json()), consumer_id: 'only', script: 'roundcall' }
      this.queues[Number(req.param('id'))].consumers = [consumer]
      return found(consumer)
    })
  }
}
