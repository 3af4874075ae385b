import { proxy, type Remote, wrap } from 'comlink'
import type { Work } from '../../core/work'
import type { Offer } from './offer'
import { inSlices, type Watching } from './slices'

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
 * long as the page, since its script may be out of reach later. Where it cannot start, the page does the work in slices.
 */
export function thread<Task, Answer>(start: () => Worker, workFor: (task: Task) => Work<Answer>): Thread<Task, Answer> {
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

  async function run(task: Task, watching: Watching = {}): Promise<Answer | undefined> {
    const { onSteps, signal } = watching
    const helper = await Promise.race([connect(), new Promise<undefined>((resolve) => setTimeout(resolve, START_MS))])
    if (signal?.aborted) return undefined
    if (!helper) return inSlices(workFor(task), watching)
    const job = ++jobs
    const stop = (): void => void helper.stop(job)
    const report = (steps: number): void => void (signal?.aborted || onSteps?.(steps))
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
