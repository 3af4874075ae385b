import type { ApiError } from '../../schema/problems'

/** The server neither accepted nor refused the request, so it is worth repeating soon. */
export const isUnanswered = (error: ApiError): boolean => error.code === 'offline' || error.code === 'server-error'

/** Also counts a full storage, which lasts until somebody makes room. A screen that waits for that must say so. */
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
    if (cut?.aborted) done()
  })
}
