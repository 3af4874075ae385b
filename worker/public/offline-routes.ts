import { Hono } from 'hono'
import { OFFLINE_PAGE_PATH, SERVICE_WORKER_PATH } from '../../schema/contracts/offline-pages'
import { renderOfflinePage } from '../../web/public/pages/offline'
import serviceWorker from '../../web/public/service-worker/main.ts?bundle'
import type { PublicEnv } from './edge'
import { etagOf, notModified, respond } from './respond'
import { siteOf } from './site'

/** What a phone needs to open pages without a network. It asks for both with every page, so both have an ETag. */
export const offlineRoutes = new Hono<PublicEnv>()

offlineRoutes.get(SERVICE_WORKER_PATH, (c) => {
  const etag = `W/"${serviceWorker.hash}"`
  // Its scopes lie outside its own folder.
  c.header('Service-Worker-Allowed', '/')
  return notModified(c, etag) ?? respond(c, { status: 200, type: 'text/javascript', body: serviceWorker.script, etag })
})

offlineRoutes.get(OFFLINE_PAGE_PATH, (c) => {
  const site = siteOf(c)
  const etag = etagOf('offline', site)
  return notModified(c, etag) ?? respond(c, { ...renderOfflinePage(site), etag })
})
