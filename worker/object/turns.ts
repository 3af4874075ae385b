import type { Outcome } from '../../core/outcome'
import type { Failure } from '../../schema/problems'
import { Line } from './line'
import type { Plan, Shared, Waiting } from './shared-batch'

/**
 * A phone sends its next result as soon as the last is answered, so its rights are known just after the next batch but
 * one has left. A batch therefore waits this long for requests that have arrived.
 */
const LINGER_MS = 30

/** The order of a tournament's writes. A task has a turn to itself, and requests that follow each other share one. */
export class Turns {
  readonly #line = new Line()
  /** The queue at the end of the line, which a request can still join. */
  #sharing: Waiting[] | undefined
  readonly #arriving = new Set<Promise<unknown>>()

  /** `commitSome` takes one batch off the front of a queue. If it fails, so does the rest of that queue. */
  constructor(readonly commitSome: (queue: Waiting[]) => Promise<void>) {}

  alone<Value>(task: () => Promise<Value>): Promise<Value> {
    this.#sharing = undefined
    return this.#line.inTurn(task)
  }

  /** Announces a request that will ask for a batch once this is done. */
  expect<Value>(preparing: Promise<Value>): Promise<Value> {
    this.#arriving.add(preparing)
    return preparing.finally(() => this.#arriving.delete(preparing))
  }

  inNextBatch(plan: Plan, isAlone: boolean): Promise<Outcome<Shared, Failure>> {
    const { promise, resolve, reject } = Promise.withResolvers<Outcome<Shared, Failure>>()
    // A queue that has run empty has had its turn.
    if (this.#sharing?.length && !isAlone) this.#sharing.push({ plan, resolve, reject })
    else {
      const queue = [{ plan, resolve, reject }]
      void this.alone(() => this.#commitAll(queue))
      if (!isAlone) this.#sharing = queue
    }
    return promise
  }

  async #commitAll(queue: Waiting[]): Promise<void> {
    try {
      while (queue.length > 0) {
        if (this.#arriving.size > 0) await Promise.race([Promise.allSettled(this.#arriving), scheduler.wait(LINGER_MS)])
        await this.commitSome(queue)
      }
    } catch (error) {
      for (const request of queue.splice(0)) request.reject(error)
    }
  }
}
