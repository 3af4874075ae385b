import { proxy, type Remote, wrap } from 'comlink'
import type { Offer } from './offer'
import { type Doer, perform, type Watching } from './slices'

export interface Thread<Task, Answer> {
  /** Fetches the Web Worker's script ahead, while there may still be a network. */
  prepare(): void
  /** Gives `undefined` if the signal has stopped the work. */
  run(task: Task, watching?: Watching): Promise<Answer | undefined>
}

/** How long a job waits for the Web Worker's script, which a hanging connection may never bring. */
const START_MS = 2_000

/**
 * One kind of work in a Web Worker of its own, so that it never waits behind another kind. The Web Worker stays for as
 * long as the page, since its script may be out of reach later. Where it cannot start, the page does the work in
 * slices.
 */
export function thread<Task, Answer>(start: () => Worker, doer: Doer<Task, Answer>): Thread<Task, Answer> {
  type Helper = Remote<Offer<unknown, unknown>>
  let started: Promise<Helper | undefined> | undefined
  let jobs = 0

  const connect = (): Promise<Helper | undefined> =>
    (started ??= new Promise((resolve) => {
      const worker = start()
      const helper = wrap<Offer<unknown, unknown>>(worker)
      worker.addEventListener('error', () => {
        started = undefined
        resolve(undefined)
      })
      helper.greet().then(() => resolve(helper))
    }))

  async function run(task: Task, { onSteps, onParts, signal }: Watching = {}): Promise<Answer | undefined> {
    function report(steps: number, parts: number): void {
      if (signal?.aborted) return
      onSteps?.(steps)
      onParts?.(parts)
    }
    const helper = await Promise.race([connect(), new Promise<undefined>((resolve) => setTimeout(resolve, START_MS))])
    if (signal?.aborted) return undefined
    if (!helper) return perform(doer, task, report, signal)
    const job = ++jobs
    const stop = (): void => void helper.stop(job)
    signal?.addEventListener('abort', stop)
    try {
      const answer = (await helper.run(job, task, proxy(report))) as Answer | undefined
      return signal?.aborted ? undefined : answer
    } finally {
      signal?.removeEventListener('abort', stop)
    }
  }

  return { prepare: () => void connect(), run }
}
