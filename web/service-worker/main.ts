import { PrecacheController, PrecacheRoute } from 'workbox-precaching'
import { registerRoute } from 'workbox-routing'
import { type AppBuild, FROM_NETWORK, SERVER_PATH } from '../../schema/installed-app'
import { cacheNameOf, deleteUnusedBuilds } from './builds'

declare const self: ServiceWorkerGlobalScope
/** The build fills this in. */
declare const BUILD: AppBuild

const { version, script, files } = BUILD
const PAGE = '/'
const SIDE_BY_SIDE = 6

/** A checksum keeps a portal's page, or the app's own, from being taken for a file. */
const entries = [{ url: PAGE, revision: version }, ...files.map((file) => ({ ...file, revision: null }))]

/** The page has no checksum, since a host or a virus scanner may add to it. It only has to be this build's. */
async function ifGenuine({ request, response }: { request: Request; response: Response }): Promise<Response | null> {
  const isPage = new URL(request.url).pathname === PAGE
  return response.ok && (!isPage || (await response.clone().text()).includes(script)) ? response : null
}

function precacheOf(listed: typeof entries): PrecacheController {
  const precache = new PrecacheController({
    cacheName: cacheNameOf(version),
    plugins: [{ cacheWillUpdate: ifGenuine }],
  })
  precache.addToCacheList(listed)
  return precache
}

self.addEventListener('install', (event) => {
  // One controller fetches one file at a time, which takes minutes from a far server.
  for (let lane = 0; lane < SIDE_BY_SIDE; lane++) {
    void precacheOf(entries.filter((_, index) => index % SIDE_BY_SIDE === lane)).install(event)
  }
  // Once it is complete, the next reload gets this build. Open tabs go on with theirs.
  void self.skipWaiting()
})

self.addEventListener('activate', (event) =>
  event.waitUntil(deleteUnusedBuilds(version).then(() => self.clients.claim())),
)

self.addEventListener('message', (event) => event.data === 'claim' && event.waitUntil(self.clients.claim()))

const precache = precacheOf(entries)

registerRoute(new PrecacheRoute(precache))

// What a tab of an earlier build asks for.
registerRoute(
  ({ sameOrigin, url }) => sameOrigin && url.pathname.startsWith('/assets/'),
  async ({ request }) => (await caches.match(request)) ?? fetch(request),
)

registerRoute(
  ({ request, url }) =>
    request.mode === 'navigate' && !SERVER_PATH.test(url.pathname) && !url.searchParams.has(FROM_NETWORK),
  precache.createHandlerBoundToURL(PAGE),
)
