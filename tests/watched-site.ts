import { subscribe, unsubscribe } from 'node:diagnostics_channel'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { convertV4MiniflareOptions, Miniflare } from 'miniflare'
import { migrate } from '../cli/serve/migrate'
import { rateLimitWorker } from '../cli/serve/rate-limits'
import { workerOptions } from '../cli/serve/worker-options'
import { aroundEveryTrip } from './d1-trips'
import { Organiser } from './organiser'

const CONTROL = '/-/watch'

/** Stands in front of the built Worker. It notes each trip to D1, and can delay trips or leave some hanging. */
const WATCHER = `
  import { env } from 'cloudflare:workers'
  import app from './index.js'
  export * from './index.js'

  const watch = { tripMs: 0, hanging: null, trips: [] }
  const aroundEveryTrip = ${aroundEveryTrip}
  aroundEveryTrip(env, async (send, { binding, statements, withCounts }) => {
    const trip = { binding, statements, start: Date.now(), end: null, read: 0, written: 0, size: 0 }
    watch.trips.push(trip)
    const { hanging, tripMs } = watch
    const hangs = binding === hanging?.binding && statements.some((text) => text.startsWith(hanging.statement))
    if (hangs || tripMs) await scheduler.wait(hangs ? 600_000 : tripMs)
    try {
      const results = await send()
      const counted = !withCounts ? results : statements[0].startsWith('select') ? await withCounts() : []
      for (const { meta } of [counted].flat()) {
        trip.read += meta.rows_read
        trip.written += meta.rows_written
        trip.size = meta.size_after
      }
      return results
    } finally {
      trip.end = Date.now()
    }
  })

  export default {
    ...app,
    async fetch(request, ...rest) {
      if (new URL(request.url).pathname !== '${CONTROL}') return app.fetch(request, ...rest)
      return Response.json(Object.assign(watch, await request.json()))
    },
  }`

export interface Trip {
  readonly binding: string
  readonly statements: readonly string[]
  readonly start: number
  /** Null while it is under way. */
  readonly end: number | null
  readonly read: number
  readonly written: number
  /** The bytes in its database afterwards. */
  readonly size: number
}

/** The most trips of which each began after the one before had ended. */
export function inARow(trips: readonly Trip[]): number {
  let [count, free] = [0, 0]
  for (const { start, end } of trips.filter((trip) => trip.end !== null).toSorted((a, b) => a.end - b.end)) {
    if (start >= free) [count, free] = [count + 1, end]
  }
  return count
}

export const loadsIn = (trips: readonly Trip[]): number =>
  trips.filter(({ statements }) => statements.some((text) => text.includes('from "players"'))).length

/** The real build on a loopback port, with any number of databases, whose trips can be counted and held up. */
export class WatchedSite {
  readonly #data = mkdtempSync(join(tmpdir(), 'roundcall-'))
  readonly #app = workerOptions(resolve('dist'), { BETTER_AUTH_SECRET: crypto.randomUUID() })
  origin = ''
  #runtime
  #process

  constructor(readonly bindings = ['DB']) {}

  readonly fetch = (path: string, init?: RequestInit) => fetch(`${this.origin}${path}`, init)

  /** A later start finds the same data. */
  async start() {
    const watcher = { type: 'ESModule', path: join(this.#app.modulesRoot, 'watcher.js'), contents: WATCHER }
    const app = { ...this.#app, modules: [watcher, ...this.#app.modules], d1Databases: this.bindings }
    const noteProcess = ({ process }) => (this.#process = process)
    subscribe('child_process', noteProcess)
    this.#runtime = new Miniflare(
      convertV4MiniflareOptions({
        host: '127.0.0.1',
        port: 0,
        cf: false,
        telemetry: { enabled: false },
        resourcePersistencePath: this.#data,
        workers: [app, rateLimitWorker],
      }),
    )
    this.origin = (await this.#runtime.ready).origin
    unsubscribe('child_process', noteProcess)
    for (const binding of this.bindings) await migrate(await this.database(binding), 'migrations')
    return this
  }

  database(binding: string) {
    return this.#runtime.getD1Database(binding)
  }

  signUp() {
    return Organiser.signUp(this.fetch)
  }

  /** Sets `tripMs`, or `hanging` as `{ binding, statement }`. Gives the trips noted so far. */
  async watch(changes = {}): Promise<Trip[]> {
    const response = await this.fetch(CONTROL, { method: 'POST', body: JSON.stringify(changes) })
    return (await response.json()).trips
  }

  /** Waits for the trips that follow an answer, such as a copy to the directory. */
  async quiet(): Promise<Trip[]> {
    for (;;) {
      const trips = await this.watch()
      if (trips.every(({ end }) => end !== null)) return trips
      await pause(20)
    }
  }

  /** The trips that had begun by the time that the work was done. */
  async tripsOf(work: () => Promise<unknown>): Promise<Trip[]> {
    await this.quiet()
    await this.watch({ trips: [] })
    await work()
    const doneAt = Date.now()
    return (await this.watch()).map((trip) => (trip.end > doneAt ? { ...trip, end: null } : trip))
  }

  /** As after ten idle seconds: the tournament's next request finds nothing in memory. */
  async putToSleep(id: string) {
    await this.quiet()
    await this.#runtime.unsafeEvictDurableObject(this.#app.name, 'TournamentObject', { name: id })
  }

  /** As in a power cut. */
  async kill() {
    this.#process.kill('SIGKILL')
    await once(this.#process, 'exit')
    await this.#runtime.dispose()
  }

  async dispose() {
    await this.#runtime.dispose()
    rmSync(this.#data, { recursive: true, force: true, maxRetries: 3 })
  }
}
