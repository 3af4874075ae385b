import type { ApiError } from '../../schema/problems'

/** No verdict has come, and a moment later one may. Worth asking again behind a spinner. */
export const isUnanswered = (error: ApiError): boolean => error.code === 'offline' || error.code === 'server-error'

/** A full storage passes too, but only when somebody acts. Whatever waits for that must name the cause meanwhile. */
export const isTransient = (error: ApiError): boolean => isUnanswered(error) || error.code === 'storage-full'

/** On bad Wi-Fi a request may hang instead of failing. */
export const withDeadline = (milliseconds = 30_000): AbortSignal => AbortSignal.timeout(milliseconds)

/** Waits longer after each failed attempt, up to five seconds, and no longer once the network is back or `cut` aborts. */
export function backOff(failures: number, cut?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const done = (): void => {
      clearTimeout(timer)
      removeEventListener('online', done)
      resolve()
    }
    const timer = setTimeout(done, Math.min(250 * 2 ** failures, 5_000))
    addEventListener('online', done)
    cut?.addEventListener('abort', done)
  })
}
