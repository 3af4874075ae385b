import { rootCause } from './log'

/** Failures that pass by themselves, so that the same request is worth repeating in a moment. */

const OVERDUE = 'No answer came in time'

/** D1 has no error codes. These words are those of its documented errors that a repeat can mend. */
const PASSING_WORDS = [
  'Network connection lost',
  'caused object to be reset',
  'code was updated',
  'transient issue',
  'is overloaded',
  'limit and was reset',
  'disconnected from primary',
  'because client disconnected',
  // These are not in its documentation. The first is what every query gets during a backup or a restore.
  'processing a long-running',
  'D1_RESET_DO',
  'SQLITE_BUSY',
  OVERDUE,
]

/** Cloudflare marks the passing errors of an object with a flag, and those of D1 only by their words. */
export function isPassing(thrown: unknown): boolean {
  const error: Error & { retryable?: boolean; overloaded?: boolean } = rootCause(thrown)
  return !!(error.retryable || error.overloaded) || PASSING_WORDS.some((words) => error.message.includes(words))
}

/** Gives up waiting with a passing failure. The work itself goes on, so it must do no harm by ending late. */
export function withinDeadline<Value>(work: Promise<Value>, milliseconds: number): Promise<Value> {
  const { promise: overdue, reject } = Promise.withResolvers<never>()
  const timer = setTimeout(() => reject(new Error(OVERDUE)), milliseconds)
  return Promise.race([work, overdue]).finally(() => clearTimeout(timer))
}
