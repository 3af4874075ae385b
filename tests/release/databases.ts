import { createHash } from 'node:crypto'
import type { Hono } from 'hono'
import type { Miniflare } from 'miniflare'
import { D1 } from '../d1'
import { failed, found } from './api'

/** The runtime has these from the start, and each new database takes the next. */
export const DATABASE_IDS = [0, 1, 2, 3, 4].map((index) => `00000000-0000-4000-8000-00000000000${index}`)

interface Entry {
  uuid: string
  name: string
  created_at: string
  region: string
  d1: D1
  /** The states that Time Travel can go back to. */
  history: { at: Date; sql: string }[]
}

/** The D1 part of the stand-in. The runtime's own D1 runs the SQL, with its limits. */
export class Databases {
  all: Entry[] = []
  /** Each export, import and journey in time, as "export roundcall". */
  readonly log: string[] = []
  /** Where a database without a hint lands. */
  nearest = 'enam'
  readonly #files = new Map<string, string>()
  #created = 0

  constructor(readonly runtime: Miniflare) {}

  named(name: string) {
    return this.all.find((entry) => entry.name === name || entry.uuid === name)
  }

  create(name: string, region = this.nearest) {
    const uuid = DATABASE_IDS[this.#created++]
    const d1 = new D1(() => this.runtime.getD1Database(uuid, 'databases'))
    this.all.push({ uuid, name, created_at: new Date().toISOString(), region, d1, history: [] })
    return this.all.at(-1)
  }

  /** Gives a moment that Time Travel can go back to. */
  async mark() {
    const at = new Date()
    for (const { d1, history } of this.all) history.push({ at, sql: await d1.export() })
    return at.toISOString()
  }

  serve(api: Hono) {
    const described = ({ uuid, name, created_at }) => found({ uuid, name, created_at, version: 'production' })
    api.post('/d1/database', async ({ req }) => {
      const { name, primary_location_hint } = await req.json()
      return described(this.create(name, primary_location_hint))
    })
    const on = (method, path, answer) =>
      api.on(method, `/d1/database/:id${path}`, ({ req }) => {
        const entry = this.named(req.param('id'))
        return entry ? answer(entry, req) : failed(404, 7404, 'No such database')
      })
    on('GET', '', described)
    on('POST', '/query', async ({ d1, region }, req) => {
      const meta = { duration: 0, served_by_region: region.toUpperCase() }
      return found([{ success: true, results: await d1.run((await req.json()).sql), meta }])
    })
    this.#serveFiles(api, on)
    this.#serveTimeTravel(on)
  }

  #serveFiles(api: Hono, on) {
    const addressOf = (req, file) => req.url.replace(/\/d1\/.*/, `/files/${file}`)
    const complete = (result) => found({ success: true, status: 'complete', messages: [], result })
    api.get('/files/export', () => new Response(this.#files.get('export')))
    api.put('/files/import', async ({ req }) => {
      const bytes = Buffer.from(await req.arrayBuffer())
      this.#files.set('import', bytes.toString())
      return new Response('', { headers: { ETag: createHash('md5').update(bytes).digest('hex') } })
    })
    on('POST', '/export', async ({ name, d1 }, req) => {
      this.log.push(`export ${name}`)
      this.#files.set('export', await d1.export())
      return complete({ signed_url: addressOf(req, 'export') })
    })
    on('POST', '/import', async ({ name, d1 }, req) => {
      if ((await req.json()).action === 'init') return found({ upload_url: addressOf(req, 'import'), filename: name })
      await d1.run(this.#files.get('import'))
      this.log.push(`import ${name}`)
      return complete({ meta: { duration: 0 } })
    })
  }

  #serveTimeTravel(on) {
    on('GET', '/time_travel/bookmark', ({ history }, req) => {
      const index = history.findLastIndex(({ at }) => at <= new Date(req.query('timestamp')))
      return index < 0 ? failed(400, 7400, 'No bookmark at that time') : found({ bookmark: String(index) })
    })
    on('POST', '/time_travel/restore', async ({ name, d1, history }, req) => {
      const drops = (await d1.tables()).map((table) => `drop table ${table};`)
      await d1.run([...drops, history[req.query('bookmark')].sql].join('\n'))
      this.log.push(`travel ${name}`)
      return found({ bookmark: req.query('bookmark'), previous_bookmark: 'latest' })
    })
  }
}
