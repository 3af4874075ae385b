const everyCache = new Set<Pick<MemoryCache<unknown>, 'clear'>>()

/** Lists and pages of any key may name a tournament, so when one is deleted for good this isolate starts afresh. */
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
    const entry = this.#kept.get(key)
    if (!entry) return undefined
    this.#kept.delete(key)
    this.#kept.set(key, entry)
    return entry.value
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

  /** Loads and keeps a value. A crowd that asks at the same moment shares one load. */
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
    // Others wait for this load, so it must not end when the phone that began it hangs up.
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
