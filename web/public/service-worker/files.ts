import { CacheExpiration } from 'workbox-expiration'
import { isOwnPage, KEPT_SECONDS, MAX_KEPT } from '../../../schema/contracts/offline-pages'

const CACHE = 'roundcall-public'
const DEADLINE_MS = 30_000

/** The script and the styles that a page names. */
const ASSETS = /(?<=")\/(?:t|enter)\/-\/[\w-]+\.(?:js|css)(?=")/g

// There is room for every kept page and the offline page, even if each came with a script and styles of its own.
const expiration = new CacheExpiration(CACHE, { maxEntries: 3 * (MAX_KEPT + 1), maxAgeSeconds: KEPT_SECONDS })

/** A page that is forgotten while it is being fetched must not be stored after all. */
const wanted = new Set<string>()

const urlOf = (path: string): string => new URL(path, location.origin).href

export async function keptFile(path: string): Promise<Response | undefined> {
  const file = await caches.match(path, { cacheName: CACHE, ignoreVary: true })
  return file && !(await expiration.isURLExpired(urlOf(path))) ? file : undefined
}

async function download(address: string, isRight: (response: Response) => boolean): Promise<Response> {
  // Without credentials, naming a language leaves the visitor's cookie alone.
  const response = await fetch(address, { credentials: 'omit', signal: AbortSignal.timeout(DEADLINE_MS) })
  if (!response.ok || !isRight(response)) throw new Error(`${address} cannot be had`)
  return new Response(await response.blob(), response)
}

const isAsset = ({ headers }: Response): boolean => /javascript|css/.test(headers.get('Content-Type') ?? '')

/** A page replaces its earlier copy only once its script and styles are stored, so that it always opens whole. */
export async function keepPage(path: string, language: string): Promise<void> {
  wanted.add(path)
  const page = await download(`${path}?lang=${language}`, isOwnPage)
  const assets = (await page.clone().text()).match(ASSETS) ?? []
  const files = await Promise.all(assets.map(async (asset) => ({ asset, file: await download(asset, isAsset) })))
  if (!wanted.has(path)) return
  const cache = await caches.open(CACHE)
  await Promise.all(files.map(({ asset, file }) => cache.put(asset, file)))
  if (wanted.has(path)) await cache.put(path, page)
  // The page is dated first, so that it never outlasts its files.
  for (const each of [path, ...assets]) await expiration.updateTimestamp(urlOf(each))
  await expiration.expireEntries()
}

export async function forgetPage(path: string): Promise<void> {
  wanted.delete(path)
  if (await caches.has(CACHE)) await (await caches.open(CACHE)).delete(path, { ignoreVary: true })
}

export async function forgetAll(): Promise<void> {
  wanted.clear()
  await Promise.all([caches.delete(CACHE), expiration.delete()])
}
