import { createSignal } from 'solid-js'
import { Workbox } from 'workbox-window'
import { SERVICE_WORKER_PATH } from '../../schema/installed-app'
import { backOff, type Pace, pause } from '../network/back-off'

const LOOK_EVERY_MS = 15 * 60_000
const AFTER_FAILURE: Pace = { first: 5_000, longest: 120_000 }

/** Development has no service worker, and browsers allow none over plain HTTP, as on a hall's network. */
const isPossible = import.meta.env.PROD && 'serviceWorker' in navigator

/** Its address tells this tab's build from any other. */
const script = document.querySelector('script[src]')?.getAttribute('src') ?? ''

const [hasNewVersion, setNewVersion] = createSignal(false)

/** Whether a reload would open another build than this tab runs. */
export { hasNewVersion }

async function compareVersions(): Promise<void> {
  if (!navigator.serviceWorker.controller) return
  const page = await fetch('/').then((kept) => kept.text())
  setNewVersion(!page.includes(script))
}

/** Tells the service worker to keep this tab's build for as long as the tab is open. */
export function holdBuild(): void {
  if (!isPossible) return
  navigator.locks.request(script, { mode: 'shared' }, () => new Promise(() => {})).catch(() => {})
}

const hasInstalled = (worker: ServiceWorker): Promise<boolean> =>
  new Promise((resolve) => worker.addEventListener('statechange', () => resolve(worker.state !== 'redundant')))

/** Fetches the server's build, unless this device has it. False if that did not work. */
async function fetchBuild(workbox: Workbox): Promise<boolean> {
  try {
    // A browser forgets a registration whose first installation failed.
    const registration = (await navigator.serviceWorker.getRegistration('/')) ?? (await workbox.register())
    if (registration?.active) await registration.update()
    if (registration?.installing) return await hasInstalled(registration.installing)
    // A forced reload goes round the service worker, and this tab would lack its parts without a network.
    if (!navigator.serviceWorker.controller) registration?.active?.postMessage('claim')
    return true
  } catch {
    return false
  }
}

/** Puts the app on this device, and from then on each new version of it. */
export async function keepInstalled(): Promise<void> {
  if (!isPossible) return
  // Otherwise a browser that is short of room may delete the app, and the changes that wait.
  navigator.storage?.persist?.().catch(() => {})
  const compare = (): void => void compareVersions().catch(() => {})
  navigator.serviceWorker.addEventListener('controllerchange', compare)
  compare()
  const workbox = new Workbox(SERVICE_WORKER_PATH)
  document.addEventListener('visibilitychange', () => document.hidden || fetchBuild(workbox))
  for (;;) {
    for (let failures = 0; !(await fetchBuild(workbox)); failures++) await backOff(failures, { pace: AFTER_FAILURE })
    await pause(LOOK_EVERY_MS)
  }
}
