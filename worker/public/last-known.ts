import { MemoryCache } from '../base/memory-cache'
import { isPassing } from '../base/passing'
import { BUILD } from './assets'
import { type Edge, fromEdge, keepAtEdge } from './edge'

/** How long an answer is used without asking again, and so how long a round that was unpublished can still be seen. */
export const FRESH_SECONDS = 2
/** How long it is still shown, marked as possibly old, while no newer one can be had. */
const OLDEST_SECONDS = 60 * 60
/** How long a reader waits for a newer answer when there is an older one to show. */
export const PATIENCE_MS = 2_000
/** The machines of a data centre agree on the time to well within this. */
const CLOCK_SLACK_MS = 1_000

export interface Known<Value> {
  readonly value: Value
  /** When it was asked for. It was true then or later. */
  readonly at: number
  readonly expires: number
}

export interface Reading<Value> {
  readonly value: Value
  /** Only if it is possibly old: when it was last known to be true. */
  readonly oldSince?: number
}

/** What seems to come from the future was stored before the clock was set back, so its age is unknown. */
export const isRecent = ({ at }: { at: number }): boolean =>
  Date.now() - at < OLDEST_SECONDS * 1000 && at - Date.now() < CLOCK_SLACK_MS

const isFresh = (known: Known<unknown>): boolean => isRecent(known) && Date.now() < known.expires

/** Answers arrive out of order, and the one that was asked for last counts. */
function latestOf<Value>(one: Known<Value>, other: Known<Value> | undefined): Known<Value> {
  if (!other || !isRecent(other)) return one
  if (!isRecent(one)) return other
  return { ...(one.at >= other.at ? one : other), expires: Math.max(one.expires, other.expires) }
}

/**
 * The latest answers to one kind of question, in this isolate's memory and in the data centre's cache. "There is no
 * such thing" is an answer like any other, so it replaces what was withdrawn.
 */
export class LastKnown<Value> {
  readonly #memory: MemoryCache<Known<Value>>

  constructor(
    readonly kind: string,
    sizeOf: (value: Value) => number,
    readonly freshSeconds = FRESH_SECONDS,
  ) {
    this.#memory = new MemoryCache(2_000_000, ({ value }) => sizeOf(value))
  }

  /** The latest that this isolate knows. */
  inMemory(key: string): Known<Value> | undefined {
    const known = this.#memory.get(key)
    return known && isRecent(known) ? known : undefined
  }

  hasFresh(key: string): boolean {
    const known = this.inMemory(key)
    return known !== undefined && isFresh(known)
  }

  /** A fresh answer if one can be had, or else the last known. Fails if there is neither. */
  async read(c: Edge, key: string, ask: (last: Value | undefined) => Promise<Value>): Promise<Reading<Value>> {
    const known = this.inMemory(key) ?? (await this.recall(c, key))
    if (known && isFresh(known)) return { value: known.value }
    try {
      const refresh = (): Promise<Known<Value>> => this.#refresh(c, key, ask)
      return { value: (await this.#memory.load(key, c.executionCtx, refresh, known && PATIENCE_MS)).value }
    } catch (error) {
      // Another isolate may have learnt of a withdrawal meanwhile.
      const last = isPassing(error) && (await this.recall(c, key))
      if (!last) throw error
      return isFresh(last) ? { value: last.value } : { value: last.value, oldSince: last.at }
    }
  }

  /** The latest that this data centre knows, without asking. */
  async recall(c: Edge, key: string): Promise<Known<Value> | undefined> {
    const shared = await (await fromEdge(c, this.#edgeKey(key)))?.json<Known<Value>>()
    const own = this.#memory.get(key)
    const known = own ? latestOf(own, shared) : shared
    if (!known || !isRecent(known)) return undefined
    this.#memory.set(key, known)
    return known
  }

  /** Takes in what was learnt in another way. It does not put off the next question. */
  async note(c: Edge, key: string, value: Value, at: number): Promise<void> {
    await this.#keep(c, key, { value, at, expires: 0 })
  }

  async #refresh(c: Edge, key: string, ask: (last: Value | undefined) => Promise<Value>): Promise<Known<Value>> {
    const known = await this.recall(c, key)
    if (known && isFresh(known)) return known
    const at = Date.now()
    return this.#keep(c, key, { value: await ask(known?.value), at, expires: at + this.freshSeconds * 1000 })
  }

  async #keep(c: Edge, key: string, learnt: Known<Value>): Promise<Known<Value>> {
    const known = latestOf(learnt, await this.recall(c, key))
    this.#memory.set(key, known)
    keepAtEdge(c, this.#edgeKey(key), Response.json(known), OLDEST_SECONDS)
    return known
  }

  #edgeKey(key: string): string {
    return `${this.kind} ${BUILD} ${key}`
  }
}
