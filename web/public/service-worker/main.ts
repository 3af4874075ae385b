import { registerRoute } from 'workbox-routing'
import type { KeepOrder } from '../../../schema/contracts/offline-pages'
import { forgetAll, forgetPage, keepPage, keptFile } from './files'
import { openPage } from './open-page'

declare const self: ServiceWorkerGlobalScope

// A frame on another site is left to the browser, as is every request that a page's script makes.
registerRoute(
  ({ request, url }) => request.destination === 'document' && /^\/(t|f|c|enter)(\/|$)/.test(url.pathname),
  openPage,
)

registerRoute(
  ({ request }) => request.destination === 'script' || request.destination === 'style',
  async ({ request, url }) => (await keptFile(url.pathname).catch(() => undefined)) ?? fetch(request),
)

function carryOut(order: KeepOrder): Promise<void> {
  if (order.type === 'keep') return keepPage(order.path, order.language)
  return order.type === 'forget' ? forgetPage(order.path) : forgetAll()
}

self.addEventListener('message', (event) => {
  const answer = (isDone: boolean) => () => event.ports[0]?.postMessage(isDone)
  event.waitUntil(carryOut(event.data as KeepOrder).then(answer(true), answer(false)))
})

// Kept pages bring their own scripts, so a new version can take over at any moment.
self.addEventListener('install', () => self.skipWaiting())
