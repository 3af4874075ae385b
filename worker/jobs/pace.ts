import { advance, type Work } from '../../core/work'

/**
 * A consumer measures time in steps, because in production its clock stands still while it computes. A step takes some
 * 5 to 25 ns, whatever the kind of job; `npm run bench -- job-steps` measures that, and docs/limits.md has the margin.
 */

/** On a local server a consumer shares one thread with all requests, so it pauses after this many steps. */
export const PAUSE_STEPS = 500_000

/** Within a long part, a consumer renews its lease after this many steps. */
export const REPORT_STEPS = 30_000_000

/** After this many steps a consumer begins no further part, and the rest of the job goes to the back of the queue. */
export const TURN_STEPS = 50_000_000

/**
 * What the steps between two pauses count for. A matching counts every pair of a large bracket at once, though it skips
 * most of them: a hundred million such steps take about as long as two million others.
 */
const countedSteps = (steps: number): number => Math.min(steps, 2_000_000)

/** Does the parts in order until the turn is over, and gives their answers. It yields wherever a consumer pauses. */
export function* oneTurn<Part>(parts: readonly Work<Part>[]): Work<Part[]> {
  let spent = 0
  function* whileAllowed(): Work<Part[]> {
    const answers: Part[] = []
    let allowed = TURN_STEPS
    for (const part of parts) {
      answers.push(yield* part)
      // The first part of a turn builds again what the parts share. However dear that is, half the turn is new work.
      if (answers.length === 1) allowed = Math.max(allowed, 2 * spent)
      if (spent >= allowed) break
    }
    return answers
  }
  const work = whileAllowed()
  for (;;) {
    const slice = advance(work, PAUSE_STEPS)
    if (slice.done) return slice.answer
    const steps = countedSteps(slice.steps)
    spent += steps
    yield steps
  }
}
