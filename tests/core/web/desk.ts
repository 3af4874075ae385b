import { afterEach, beforeEach, vi } from 'vitest'
import { createOutbox } from '../../../web/api/outbox'

export const result = (board) => ({ type: 'set-result', round: 1, board, result: '1-0', expect: { result: null } })
export const withdrawal = { type: 'set-status', player: 'p1', status: 'withdrawn' }
export const failure = (code, facts = {}) => ({ ok: false, error: { code, message: '', ...facts } })

export const pass = (milliseconds = 60_000) => vi.advanceTimersByTimeAsync(milliseconds)
export const states = (tab) => tab.unsent().map(({ state }) => state)

export function withFakeTime() {
  beforeEach(() => {
    vi.useFakeTimers()
    vi.stubGlobal('addEventListener', () => {})
    vi.stubGlobal('removeEventListener', () => {})
    // Pauses have jitter. A fixed amount keeps the runs repeatable.
    vi.spyOn(Math, 'random').mockReturnValue(0.5)
  })
  afterEach(() => {
    vi.useRealTimers()
    vi.unstubAllGlobals()
    vi.restoreAllMocks()
  })
}

const wait = (milliseconds) => milliseconds && new Promise((resolve) => setTimeout(resolve, milliseconds))

/**
 * A browser's storage, and a server that stores each key once. `fault` may answer in the server's place, and `delays`
 * gives a request's time there and back. `sent` lists each request with those that its tab had under way.
 */
export function desk() {
  const [items, keys, watchers] = [new Map(), new Set(), new Set()]
  const world = { items, stored: [], sent: [], hasRoom: true }
  Object.assign(world, { fault: () => undefined, losesAnswer: () => false, delays: () => [10, 0] })

  function answerTo(command, key) {
    const fault = world.fault(command)
    if (fault) return fault
    if (!keys.has(key)) world.stored.push(command)
    keys.add(key)
    return world.losesAnswer() ? failure('server-error') : { ok: true, value: { revision: keys.size } }
  }

  world.openTab = () => {
    let [own, isOpen] = [undefined, true]
    const underWay = new Set()
    const announce = (key) => {
      const unsent = items.get(key)
      for (const watcher of watchers) if (watcher !== own) setTimeout(() => watcher(key, unsent))
    }
    const store = {
      all: () => [...items.values()],
      keep: (unsent) => isOpen && world.hasRoom && !announce(items.set(unsent.key, unsent) && unsent.key),
      drop: (key) => isOpen && items.delete(key) && announce(key),
      watch: (watcher) => watchers.add((own = (...change) => isOpen && watcher(...change))),
    }
    const outbox = createOutbox(store, async (command, key) => {
      if (!isOpen) return new Promise(() => {})
      const { state } = outbox.unsent().find((one) => one.key === key)
      world.sent.push({ command, state, beside: [...underWay] })
      underWay.add(command)
      const [there, back] = world.delays(command)
      await wait(there)
      // A request that has left reaches the server even if its tab is closed.
      const answer = answerTo(command, key)
      await wait(back)
      underWay.delete(command)
      return isOpen ? answer : new Promise(() => {})
    })
    outbox.resume()
    return { ...outbox, close: () => (isOpen = false) }
  }
  return world
}
