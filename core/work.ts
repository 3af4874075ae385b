/**
 * A long computation that pauses often. Each pause yields the steps taken since the last one, so a
 * caller can keep a budget without a clock, which stands still in a production Worker.
 * A step is roughly one look at a pair of players; a pause comes at least every few million.
 */
export type Work<Answer> = Generator<number, Answer, void>

export type Slice<Answer> = { done: true; answer: Answer } | { done: false; steps: number }

export function finish<Answer>(work: Work<Answer>): Answer {
  for (;;) {
    const next = work.next()
    if (next.done) return next.value
  }
}

/** Runs until the work ends or the budget is spent. Call again with the same work to go on. */
export function advance<Answer>(work: Work<Answer>, budget: number): Slice<Answer> {
  let steps = 0
  while (steps < budget) {
    const next = work.next()
    if (next.done) return { done: true, answer: next.value }
    steps += next.value
  }
  return { done: false, steps }
}

export function* oneAfterAnother<Answer>(parts: readonly Work<Answer>[]): Work<Answer[]> {
  const answers: Answer[] = []
  for (const part of parts) answers.push(yield* part)
  return answers
}
