import { type KeepOrder, OFFLINE_PAGE_PATH, SERVICE_WORKER_PATH } from '../../../schema/contracts/offline-pages'

/** Everything else belongs to the organiser's app, which has a service worker of its own. */
const SCOPES = ['/t/', '/f/', '/c/', '/enter']

/** False over plain HTTP, as on a hall's network. */
export const canOpenOffline = 'serviceWorker' in navigator

/** The pages that were stored, or are being stored, since this one loaded. */
const asked = new Set<string>()

async function registrations(): Promise<ServiceWorkerRegistration[]> {
  const all = canOpenOffline ? await navigator.serviceWorker.getRegistrations().catch(() => []) : []
  return SCOPES.flatMap((path) => all.filter(({ scope }) => new URL(scope).pathname === path))
}

/** The scopes share one cache, so the first is told for all. Answers whether it was done. */
function tell([first]: readonly ServiceWorkerRegistration[], order: KeepOrder): Promise<boolean> {
  const worker = first?.active ?? first?.waiting ?? first?.installing
  if (!worker) return Promise.resolve(false)
  const { port1, port2 } = new MessageChannel()
  worker.postMessage(order, [port2])
  return new Promise((resolve) => (port1.onmessage = ({ data }: MessageEvent<boolean>) => resolve(data)))
}

async function store(path: string): Promise<boolean> {
  const all = await Promise.all(SCOPES.map((scope) => navigator.serviceWorker.register(SERVICE_WORKER_PATH, { scope })))
  return asked.has(path) && tell(all, { type: 'keep', path, language: document.documentElement.lang })
}

/** Has the offline page and any others stored, in the language in view. What fails is tried again at the next call. */
export function keepPages(...paths: string[]): void {
  if (!canOpenOffline) return
  for (const path of [...paths, OFFLINE_PAGE_PATH]) {
    if (asked.has(path)) continue
    asked.add(path)
    void store(path)
      .catch(() => false)
      .then((isStored) => isStored || asked.delete(path))
  }
}

export async function forgetPage(path: string): Promise<void> {
  asked.delete(path)
  await tell(await registrations(), { type: 'forget', path })
}

export async function removeServiceWorker(): Promise<void> {
  asked.clear()
  const all = await registrations()
  await tell(all, { type: 'forget-all' })
  // Somebody else may have been followed meanwhile.
  if (asked.size === 0) await Promise.all(all.map((registration) => registration.unregister()))
}
