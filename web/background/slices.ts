import { advance, type Work } from '../../core/work'

export interface Watching {
  /** Hears the steps taken so far. */
  onSteps?(steps: number): void
  readonly signal?: AbortSignal
}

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
export async function inSlices<Answer>(work: Work<Answer>, { onSteps, signal }: Watching): Promise<Answer | undefined> {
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
