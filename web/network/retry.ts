import { type Accessor, createEffect, on, onCleanup } from 'solid-js'
import type { ApiError } from '../../schema/problems'
import { backOff } from './back-off'

/** The server neither accepted nor refused the request, so it is worth repeating soon. */
export const isUnanswered = ({ code }: ApiError): boolean => ['offline', 'server-error', 'unavailable'].includes(code)

/** Also counts a full storage, which lasts until somebody makes room. A screen that waits for that must say so. */
export const isTransient = (error: ApiError): boolean => isUnanswered(error) || error.code === 'storage-full'

/** The account's role has ended or is too low, or the tournament is archived or in the bin. */
export const isShutOut = ({ code }: ApiError): boolean => ['not-found', 'forbidden', 'archived'].includes(code)

/** A request that takes this long counts as no connection, although it may yet get through. */
export const PATIENCE_MS = 5_000

/** On bad Wi-Fi a request may hang instead of failing. */
export const withDeadline = (milliseconds = 30_000): AbortSignal => AbortSignal.timeout(milliseconds)

/** Calls `retry` a while after each new failure, and less often the more of them there are in a row. */
export function keepTrying(failure: Accessor<ApiError | undefined>, retry: () => unknown): void {
  let failures = 0
  createEffect(
    on(failure, (error) => {
      if (!error) return void (failures = 0)
      const outdated = new AbortController()
      onCleanup(() => outdated.abort())
      const { signal: cut } = outdated
      void backOff(failures++, { retryAfterMs: error.retryAfterMs, cut }).then(() => cut.aborted || retry())
    }),
  )
}
