import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { DatabaseSync } from 'node:sqlite'
import { buffer } from 'node:stream/consumers'
import { Hono } from 'hono'

const ACCOUNT = '0'.repeat(32)
const DATABASE = '00000000-0000-4000-8000-000000000000'

const found = (result: unknown) => Response.json({ success: true, errors: [], messages: [], result })
const missing = (code: number, message: string) =>
  Response.json({ success: false, errors: [{ code, message }], messages: [], result: null }, { status: 404 })

/** A stand-in for one Cloudflare account, on loopback: as much of the API as wrangler needs to deploy. */
export class Account {
  readonly databases: { uuid: string; name: string }[] = []
  readonly queues: { queue_id: string; queue_name: string; consumers: object[]; producers: object[] }[] = []
  readonly secrets: { name: string; text: string }[] = []
  readonly uploads: { bindings: { name: string; type: string }[]; tablesThen: string[] }[] = []
  readonly #sql = new DatabaseSync(':memory:')
  readonly #api = new Hono().basePath(`/accounts/${ACCOUNT}`)

  readonly #server = createServer(async (request, response) => {
    const body = request.method === 'GET' ? undefined : await buffer(request)
    const init = { method: request.method, headers: request.headers as Record<string, string>, body }
    const answer = await this.#api.request(request.url ?? '', init)
    response.writeHead(answer.status, { 'Content-Type': 'application/json' }).end(await answer.text())
  })

  constructor() {
    this.#serveDatabases()
    this.#serveQueues()
    this.#serveWorker()
    this.#api.notFound(({ req }) => missing(0, `The stand-in has no ${req.method} ${req.path}`))
  }

  /** Gives the environment that makes wrangler use this account. */
  async open() {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening')
    return {
      CLOUDFLARE_API_BASE_URL: `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`,
      CLOUDFLARE_ACCOUNT_ID: ACCOUNT,
      CLOUDFLARE_API_TOKEN: 'stand-in',
    }
  }

  close() {
    this.#server.close()
  }

  tables() {
    const rows = this.#sql.prepare("select name from sqlite_master where type = 'table'").all()
    return rows.map(({ name }) => String(name))
  }

  #serveDatabases() {
    this.#api.get('/d1/database', () => found(this.databases))
    this.#api.post('/d1/database', async ({ req }) => {
      this.databases.push({ uuid: DATABASE, name: (await req.json()).name })
      return found(this.databases.at(-1))
    })
    this.#api.get('/d1/database/:name', () => (this.databases[0] ? found(this.databases[0]) : missing(7404, 'None')))
    this.#api.post('/d1/database/:id/query', async ({ req }) => {
      const { sql } = await req.json()
      const results = /^\s*select/i.test(sql) ? this.#sql.prepare(sql).all() : (this.#sql.exec(sql) ?? [])
      return found([{ success: true, results, meta: { duration: 0 } }])
    })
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

  #serveWorker() {
    const ifDeployed = (result: unknown) => (this.uploads.length ? found(result) : missing(10007, 'No such Worker'))
    const script = '/workers/scripts/roundcall'
    this.#api.get('/workers/services/roundcall', () => missing(10090, 'No such service'))
    this.#api.get('/workers/scripts', () => found([]))
    this.#api.get(`${script}/deployments`, () => ifDeployed({ deployments: [] }))
    this.#api.get('/workers/workers/roundcall', () => ifDeployed({ subdomain: { enabled: true } }))
    this.#api.get('/workers/subdomain', () => found({ subdomain: 'example' }))
    this.#api.all(`${script}/subdomain`, () => found({ enabled: true, previews_enabled: true }))
    this.#api.get(`${script}/settings`, () => ifDeployed({ bindings: this.uploads.at(-1)?.bindings }))
    this.#api.post(`${script}/assets-upload-session`, () => found({ jwt: 'assets', buckets: [] }))
    this.#api.get(`${script}/secrets`, () => ifDeployed(this.secrets.map(({ name }) => ({ name }))))
    this.#api.put(`${script}/secrets`, async ({ req }) => {
      this.secrets.push(await req.json())
      return found({})
    })
    this.#api.put(script, async ({ req }) => {
      const { bindings } = JSON.parse(String((await req.formData()).get('metadata')))
      this.uploads.push({ bindings, tablesThen: this.tables() })
      return found({ id: 'roundcall', deployment_id: DATABASE, startup_time_ms: 1 })
    })
  }
}
