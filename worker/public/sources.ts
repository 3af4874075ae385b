import { logError } from '../base/log'
import { MemoryCache } from '../base/memory-cache'
import { withinDeadline } from '../base/passing'

/** Readers are many, so a database or an object that keeps failing gets only one of their questions now and then. */

/** A database is named by its binding. */
export const CENTRAL = 'DB'

export const REST_SECONDS = 5
const FAILURES_BEFORE_REST = 3
/** Shorter than the deadline of a shared load, so that a source that hangs is counted as failing. */
const ANSWER_DEADLINE_MS = 8_000

interface Trouble {
  /** In a row. */
  readonly failures: number
  readonly lastTried: number
}

const troubles = new MemoryCache<Trouble>(100_000, () => 50)

/** Whatever went wrong, a reader can only try again. So it is a passing failure, and the log has the cause. */
const unavailable = (source: string): Error => Object.assign(new Error(`No answer from ${source}`), { retryable: true })

/** `source` names the database or object that `question` goes to. */
export async function ask<Answer>(source: string, question: () => Promise<Answer>): Promise<Answer> {
  const trouble = troubles.get(source)
  if (trouble && trouble.failures >= FAILURES_BEFORE_REST) {
    if (Math.abs(Date.now() - trouble.lastTried) < REST_SECONDS * 1000) throw unavailable(source)
    troubles.set(source, { ...trouble, lastTried: Date.now() })
  }
  try {
    const answer = await withinDeadline(question(), ANSWER_DEADLINE_MS)
    if (troubles.get(source)) troubles.set(source, { failures: 0, lastTried: Date.now() })
    return answer
  } catch (error) {
    troubles.set(source, { failures: (troubles.get(source)?.failures ?? 0) + 1, lastTried: Date.now() })
    logError('public-read-failed', { source }, error)
    throw unavailable(source)
  }
}
