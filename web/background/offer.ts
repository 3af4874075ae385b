import { expose } from 'comlink'
import type { Work } from '../../core/work'
import { inSlices } from './slices'

/** What a page can ask of a Web Worker. The page numbers its jobs. */
export interface Offer<Task, Answer> {
  greet(): void
  run(job: number, task: Task, onSteps: (steps: number) => void): Promise<Answer | undefined>
  stop(job: number): void
}

/** Makes the Web Worker that calls this do one kind of work for its page. */
export function offer<Task, Answer>(workFor: (task: Task) => Work<Answer>): void {
  const running = new Map<number, AbortController>()
  expose({
    greet() {},
    async run(job, task, onSteps) {
      const controller = new AbortController()
      running.set(job, controller)
      try {
        return await inSlices(workFor(task), { onSteps, signal: controller.signal })
      } finally {
        running.delete(job)
      }
    },
    stop: (job) => running.get(job)?.abort(),
  } satisfies Offer<Task, Answer>)
}
