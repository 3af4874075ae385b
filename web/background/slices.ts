import { advance, type Work } from '../../core/work'

export interface Watching {
  /** Hears the steps taken so far. */
  onSteps?(steps: number): void
  /** Hears the parts done so far, of work that counts them. */
  onParts?(parts: number): void
  readonly signal?: AbortSignal
}

/** Begins a task. Work in parts calls `onParts` after each. What comes as a promise cannot be stopped. */
export type Doer<Task, Answer> = (task: Task, onParts: (parts: number) => void) => Work<Answer> | Promise<Answer>

const SLICE_MS = 25
const STEPS_BETWEEN_LOOKS_AT_THE_CLOCK = 20_000

/** Lets waiting messages in. A timer would do so too, but browsers slow timers down in a tab that is not in front. */
function pause(): Promise<void> {
  const { port1, port2 } = new MessageChannel()
  return new Promise((resolve) => {
    port1.addEventListener('message', () => resolve(port1.close()))
    port1.start()
    port2.postMessage(null)
  })
}

/** Does the work with pauses, in which it can be stopped and other work gets a turn. Stopped work has no answer. */
async function inSlices<Answer>(work: Work<Answer>, { onSteps, signal }: Watching): Promise<Answer | undefined> {
  let steps = 0
  while (!signal?.aborted) {
    const end = performance.now() + SLICE_MS
    do {
      const slice = advance(work, STEPS_BETWEEN_LOOKS_AT_THE_CLOCK)
      if (slice.done) return slice.answer
      steps += slice.steps
    } while (performance.now() < end)
    onSteps?.(steps)
    await pause()
  }
  return undefined
}

/** Does a task on the present thread. Its parts are reported once a slice, however many there are. */
export function perform<Task, Answer>(
  doer: Doer<Task, Answer>,
  task: Task,
  report: (steps: number, parts: number) => void,
  signal?: AbortSignal,
): Promise<Answer | undefined> {
  let parts = 0
  const work = doer(task, (done) => (parts = done))
  return work instanceof Promise ? work : inSlices(work, { signal, onSteps: (steps) => report(steps, parts) })
}
