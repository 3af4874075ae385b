import { withinDeadline } from './passing'

const LOAD_DEADLINE_MS = 10_000

type Context = Pick<ExecutionContext, 'waitUntil'>

interface Load<Value> {
  readonly value: Promise<Value>
  readonly began: number
}

/** The clock of a local server may be set back. */
const ageOf = ({ began }: Load<unknown>): number => Math.abs(Date.now() - began)

const everyCache = new Set<Pick<MemoryCache<unknown>, 'clear'>>()

/**
 * Empties every cache of this isolate. It is for a tournament that is deleted for good, whose name may be in any cached
 * list or page.
 */
export function clearMemoryCaches(): void {
  for (const cache of everyCache) cache.clear()
}

/** What an isolate remembers between requests, up to a total size; the least recently used goes first. */
export class MemoryCache<Value> {
  readonly #kept = new Map<string, { value: Value; size: number }>()
  readonly #loading = new Map<string, Load<Value>>()
  #size = 0

  constructor(
    readonly capacity: number,
    readonly sizeOf: (value: Value) => number,
  ) {
    everyCache.add(this)
  }

  get(key: string): Value | undefined {
    const kept = this.#kept.get(key)
    if (!kept) return undefined
    this.#kept.delete(key)
    this.#kept.set(key, kept)
    return kept.value
  }

  set(key: string, value: Value): void {
    this.#forget(key)
    const size = key.length + this.sizeOf(value)
    this.#kept.set(key, { value, size })
    this.#size += size
    for (const oldest of this.#kept.keys()) {
      if (this.#size <= this.capacity || oldest === key) break
      this.#forget(oldest)
    }
  }

  /**
   * Loads and keeps a value. Requests that ask for the same key at the same time share one load, and fail with a
   * passing failure once it is `patienceMs` old. Each has a timer of its own, and an overdue load is known by the
   * clock, because the timers of the request that began it die if that request is cancelled.
   */
  load(key: string, context: Context, loader: () => Promise<Value>, patienceMs = LOAD_DEADLINE_MS): Promise<Value> {
    const underWay = this.#loading.get(key)
    const load = underWay && ageOf(underWay) < LOAD_DEADLINE_MS ? underWay : this.#begin(key, context, loader)
    return withinDeadline(load.value, Math.max(patienceMs - ageOf(load), 0))
  }

  clear(): void {
    this.#kept.clear()
    this.#loading.clear()
    this.#size = 0
  }

  #begin(key: string, context: Context, loader: () => Promise<Value>): Load<Value> {
    // A load that another has replaced may still end, and must not overwrite the later value.
    const isLatest = (): boolean => this.#loading.get(key) === load
    const value = loader()
      .then((loaded) => {
        if (isLatest()) this.set(key, loaded)
        return loaded
      })
      .finally(() => isLatest() && this.#loading.delete(key))
    const load: Load<Value> = { value, began: Date.now() }
    // A load that hangs never takes itself off the list.
    for (const [other, earlier] of this.#loading) if (ageOf(earlier) >= LOAD_DEADLINE_MS) this.#loading.delete(other)
    this.#loading.set(key, load)
    // Other requests wait for this load, so it must go on if the request that began it is cancelled.
    context.waitUntil(withinDeadline(value, LOAD_DEADLINE_MS).catch(() => {}))
    return load
  }

  #forget(key: string): void {
    this.#size -= this.#kept.get(key)?.size ?? 0
    this.#kept.delete(key)
  }
}
