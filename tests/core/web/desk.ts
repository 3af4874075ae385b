import 'fake-indexeddb/auto'
import { createRoot } from 'solid-js'
import { afterEach, beforeEach, vi } from 'vitest'
import { fail } from '../../../core/outcome'
import { solve as pairing } from '../../../core/systems'
import { finish } from '../../../core/work'
import { createCourier } from '../../../web/outbox/courier'
import { createLedger } from '../../../web/outbox/ledger'
import { createOutbox } from '../../../web/outbox/outbox'
import { createReplica } from '../../../web/outbox/replica'
import { shelfOf } from '../../../web/outbox/shelf'

export const pass = (milliseconds = 60_000) => vi.advanceTimersByTimeAsync(milliseconds)

/** Lets time go by until a promise has its value, since the database answers on the same clock. */
export async function done(promise) {
  let isDone = false
  const watched = promise.finally(() => (isDone = true))
  do await pass(1)
  while (!isDone)
  return watched
}

export function withFakeTime() {
  beforeEach(() => {
    vi.useFakeTimers({ now: Date.parse('2026-05-02T10:00:00Z') })
    vi.stubGlobal('addEventListener', () => {})
    vi.stubGlobal('removeEventListener', () => {})
    // Pauses have jitter. A fixed amount keeps the runs repeatable.
    vi.spyOn(Math, 'random').mockReturnValue(0.5)
    vi.spyOn(AbortSignal, 'timeout').mockImplementation((milliseconds) => {
      const deadline = new AbortController()
      setTimeout(() => deadline.abort(), milliseconds)
      return deadline.signal
    })
  })
  afterEach(() => {
    vi.useRealTimers()
    vi.unstubAllGlobals()
    vi.restoreAllMocks()
  })
}

const never = () => new Promise(() => {})
const overTheWire = (value) => JSON.parse(JSON.stringify(value))
const solve = async (task) => finish(pairing(task))

/**
 * What becomes of a request. It reaches the server at each time in `arrives`. The answer to the first arrival takes
 * `back` more, or the request fails with `error` at `failsAt`. With neither it hangs.
 */
export const FATES = {
  sound: { arrives: [10], back: 10 },
  cut: { arrives: [], failsAt: 1 },
  hangs: { arrives: [] },
  answerLost: { arrives: [10], failsAt: 20 },
}

let accounts = 0

/** One browser with one account: its database, its locks and its line to the server. Plain HTTP has no locks. */
export class Desk {
  tabs = new Set()
  fate = () => FATES.sound
  hasRoom = true
  /** The requests with commands, as they left. */
  sent = []
  #account = `account ${++accounts}`
  #lock = Promise.resolve()

  constructor(server, { name = 'Chief arbiter', hasLocks = true } = {}) {
    Object.assign(this, { server, name, hasLocks })
  }

  #request(serve, signal) {
    const { arrives, back, failsAt, error = { code: 'offline' } } = this.fate()
    return new Promise((resolve) => {
      signal.addEventListener('abort', () => resolve(fail({ code: 'offline' })))
      if (failsAt) setTimeout(resolve, failsAt, fail(error))
      for (const time of arrives) {
        setTimeout(() => {
          const answer = overTheWire(serve())
          if (back) setTimeout(resolve, back, answer)
        }, time)
      }
    })
  }

  /** Puts the parts together as outboxes.ts and provider.tsx do. A tab that is closed does nothing further. */
  openTab() {
    const { promise: closed, resolve: close } = Promise.withResolvers()
    const tab = {}
    const whileOpen =
      (act) =>
      async (...given) => {
        const value = await (this.tabs.has(tab) ? act(...given) : never())
        return this.tabs.has(tab) ? value : never()
      }
    const { read, write, lastWhole } = shelfOf(this.#account, 'tournament')
    const refuse = () => Promise.reject(new DOMException('The disk is full.', 'QuotaExceededError'))
    const ledger = createLedger({
      shelf: {
        read: whileOpen(read),
        write: whileOpen((...kept) => (this.hasRoom ? write(...kept) : refuse())),
        lastWhole,
      },
      actor: () => this.name,
      solve,
      tellOtherTabs: () => {
        for (const other of this.tabs) if (other !== tab) setTimeout(other.resume, 2)
      },
    })
    const courier = createCourier(ledger, {
      deliver: whileOpen((sync, signal) => {
        const request = overTheWire(sync)
        this.sent.push(request)
        return this.#request(() => this.server.sync(this.name, request), signal)
      }),
      alone: (task) => {
        if (!this.hasLocks) return task()
        const running = this.#lock.then(task)
        this.#lock = this.#lock.then(() => Promise.race([running, closed]))
        return running
      },
    })
    const outbox = createOutbox(ledger, courier, solve)
    const ask = whileOpen((since, signal) => this.#request(() => this.server.catchUp(since), signal))
    const [replica, dispose] = createRoot((disposeRoot) => [createReplica(ledger, ask), disposeRoot])
    const hear = (message) => {
      const { back } = this.fate()
      if (back) setTimeout(replica.hear, back, overTheWire(message))
    }
    Object.assign(tab, outbox, {
      ledger,
      shown: () => ledger.books().shown,
      resume: () => ledger.refresh().then(outbox.go),
      /** As when its socket opens. */
      reconnect() {
        replica.hurry()
        outbox.hurry()
      },
      close: () => {
        this.tabs.delete(tab)
        this.server.listeners.delete(hear)
        dispose()
        close()
      },
    })
    this.tabs.add(tab)
    this.server.listeners.add(hear)
    tab.resume()
    replica.catchUp()
    return tab
  }
}
