import { pause } from './back-off'
import { lookForGate } from './gate'

const SUSPECT_AFTER_MS = 2_000
const PROBE_MS = 6_000

/** Asks for a file that costs the server nothing. The service worker leaves a HEAD request alone. */
const isLineOpen = (): Promise<boolean> =>
  fetch('/favicon.svg', { method: 'HEAD', cache: 'no-store', signal: AbortSignal.timeout(PROBE_MS) }).then(
    () => true,
    () => false,
  )

/**
 * A `fetch` that fails once the connection hangs. Slow work may take its time, as long as the server answers at all.
 */
export function watchedFetch(address: RequestInfo | URL, init: RequestInit = {}): Promise<Response> {
  const stop = new AbortController()
  if (init.signal?.aborted) stop.abort()
  init.signal?.addEventListener('abort', () => stop.abort())
  let isWaiting = true

  async function watch(): Promise<void> {
    do await pause(SUSPECT_AFTER_MS)
    while (isWaiting && (await isLineOpen()))
    if (isWaiting) stop.abort()
  }

  void watch()
  const answer = fetch(address, { ...init, signal: stop.signal }).finally(() => (isWaiting = false))
  answer.then(lookForGate, () => stop.signal.aborted || lookForGate())
  return answer
}
