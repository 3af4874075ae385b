import { createSignal } from 'solid-js'

const PROBE_MS = 6_000

const [isGated, setGated] = createSignal(false)

/** Whether a check for robots or a sign-in, such as Cloudflare's, stands before the server and waits for a person. */
export { isGated }

let isProbing = false

/**
 * A script is never shown a sign-in on another site, only that it is sent there. The service worker leaves HEAD alone.
 */
async function probe(): Promise<void> {
  isProbing = true
  const signal = AbortSignal.timeout(PROBE_MS)
  const answer = await fetch('/', { method: 'HEAD', redirect: 'manual', cache: 'no-store', signal }).catch(() => {})
  setGated(
    !!answer && (answer.type === 'opaqueredirect' || answer.status === 401 || answer.headers.has('cf-mitigated')),
  )
  isProbing = false
}

/** Takes what became of a request. Without a service worker there is no need, since a reload shows the gate's page. */
export function lookForGate(response?: Response): void {
  const isServers = response?.status === 204 || response?.headers.get('Content-Type')?.includes('json')
  if (isServers) setGated(false)
  else if (!isProbing && navigator.serviceWorker?.controller) void probe()
}
