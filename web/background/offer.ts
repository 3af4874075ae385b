import { expose } from 'comlink'
import { type Doer, perform } from './slices'

/** What a page can ask of a Web Worker. The page numbers its jobs. */
export interface Offer<Task, Answer> {
  greet(): void
  run(job: number, task: Task, report: (steps: number, parts: number) => void): Promise<Answer | undefined>
  stop(job: number): void
}

/** Makes the Web Worker that calls this do one kind of work for its page. */
export function offer<Task, Answer>(doer: Doer<Task, Answer>): void {
  const running = new Map<number, AbortController>()
  expose({
    greet() {},
    async run(job, task, report) {
      const controller = new AbortController()
      running.set(job, controller)
      try {
        return await perform(doer, task, report, controller.signal)
      } finally {
        running.delete(job)
      }
    },
    stop: (job) => running.get(job)?.abort(),
  } satisfies Offer<Task, Answer>)
}
