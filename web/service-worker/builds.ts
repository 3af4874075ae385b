import { SERVER_PATH } from '../../schema/installed-app'

declare const self: ServiceWorkerGlobalScope

const PREFIX = 'roundcall-app '

/** Each build has a cache of its own, so one that is half fetched never touches one that works. */
export const cacheNameOf = (version: string): string => PREFIX + version

/** The script of each open tab. Undefined while a tab is still starting, and has not said which it runs. */
async function scriptsInUse(): Promise<string[] | undefined> {
  const { held = [] } = await navigator.locks.query()
  const scripts = held.flatMap(({ name }) => (name?.startsWith('/assets/') ? name : []))
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true })
  const appTabs = tabs.filter(({ url }) => !SERVER_PATH.test(new URL(url).pathname))
  return scripts.length >= appTabs.length ? scripts : undefined
}

/** An earlier build stays for as long as a tab runs it, since the server no longer has its lazy parts. */
export async function deleteUnusedBuilds(version: string): Promise<void> {
  const scripts = await scriptsInUse()
  if (!scripts) return
  const earlier = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== cacheNameOf(version))
  for (const cacheName of earlier) {
    const found = await Promise.all(scripts.map((script) => caches.match(script, { cacheName })))
    if (!found.some(Boolean)) await caches.delete(cacheName)
  }
}
