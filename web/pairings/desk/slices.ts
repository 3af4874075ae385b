import { advance, type Work } from '../../../core/work'

const STEPS_BETWEEN_PAINTS = 2_000_000

/** Does long work without freezing the page. */
export async function inSlices<Answer>(work: Work<Answer>): Promise<Answer> {
  for (;;) {
    const slice = advance(work, STEPS_BETWEEN_PAINTS)
    if (slice.done) return slice.answer
    await new Promise((resolve) => setTimeout(resolve))
  }
}
