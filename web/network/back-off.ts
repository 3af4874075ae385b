/** When to ask a server again. The desk, the phones and the spectators' pages all wait by these rules. */

/** A gateway may name an hour, which no event can wait. */
const LONGEST_RETRY_AFTER_MS = 120_000

/** The pause after a first failure and the longest one, in milliseconds and before jitter. */
export interface Pace {
  readonly first: number
  readonly longest: number
}

const BRISK: Pace = { first: 250, longest: 5_000 }

export const between = (least: number, most: number): number => least + Math.random() * (most - least)

/** Twice as long after each failure. The jitter parts those who failed at the same moment. */
export const pauseAfter = (failures: number, { first, longest }: Pace = BRISK): number =>
  Math.min(first * 2 ** failures, longest) * between(0.5, 1.25)

/** The milliseconds to stay away for an answer's `Retry-After`, which holds seconds or a date. Jitter only adds. */
export function retryAfterOf({ headers }: Response): number {
  const said = headers.get('Retry-After') ?? ''
  // A date is read against the server's own clock, since this device's may be wrong.
  const now = Date.parse(headers.get('Date') ?? '') || Date.now()
  const milliseconds = /^\d+$/.test(said) ? Number(said) * 1_000 : Date.parse(said) - now
  return milliseconds > 0 ? Math.min(milliseconds, LONGEST_RETRY_AFTER_MS) * between(1, 1.25) : 0
}

export const pause = (milliseconds: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds))

interface BackOffOptions {
  /** From `retryAfterOf`. Nothing shortens it. */
  readonly retryAfterMs?: number
  readonly pace?: Pace
  readonly cut?: AbortSignal
}

/** Waits as long as the server asked, and then a pause that ends early when the network is back or `cut` aborts. */
export async function backOff(failures: number, { retryAfterMs, pace, cut }: BackOffOptions = {}): Promise<void> {
  if (retryAfterMs) await pause(retryAfterMs)
  if (cut?.aborted) return
  return new Promise((resolve) => {
    const done = (): void => {
      clearTimeout(timer)
      removeEventListener('online', done)
      cut?.removeEventListener('abort', done)
      resolve()
    }
    const timer = setTimeout(done, pauseAfter(failures, pace))
    addEventListener('online', done)
    cut?.addEventListener('abort', done)
  })
}
