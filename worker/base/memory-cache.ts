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
  readonly #loading = new Map<string, Promise<Value>>()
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

  /** Loads and keeps a value. Requests that ask for the same key at the same time share one load. */
  load(key: string, context: Pick<ExecutionContext, 'waitUntil'>, loader: () => Promise<Value>): Promise<Value> {
    const underWay = this.#loading.get(key)
    if (underWay) return underWay
    const loading = loader()
      .then((value) => {
        this.set(key, value)
        return value
      })
      .finally(() => this.#loading.delete(key))
    this.#loading.set(key, loading)
    // Other requests wait for this load, so it must go on if the request that began it is cancelled.
    context.waitUntil(loading.catch(() => {}))
    return loading
  }

  clear(): void {
    this.#kept.clear()
    this.#size = 0
  }

  #forget(key: string): void {
    this.#size -= this.#kept.get(key)?.size ?? 0
    this.#kept.delete(key)
  }
}
