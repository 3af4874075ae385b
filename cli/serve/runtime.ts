import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { convertV4MiniflareOptions, Miniflare } from 'miniflare'
import type { DataFolder } from './data-folder'
import { migrate } from './migrate'
import { workerOptions } from './worker-options'

/** This file runs from dist/cli. */
const dist = fileURLToPath(new URL('..', import.meta.url))

export interface Runtime {
  readonly origin: string
  stop(): Promise<void>
}

export async function startRuntime(
  { host, port }: { host: string; port: number },
  folder: DataFolder,
  hallOrigin: string,
): Promise<Runtime> {
  const miniflare = new Miniflare(
    convertV4MiniflareOptions({
      host,
      port,
      cf: false,
      telemetry: { enabled: false },
      unsafeLocalExplorer: false,
      unsafeTriggerHandlers: false,
      resourcePersistencePath: join(folder.path, 'state'),
      ...workerOptions(dist, { BETTER_AUTH_SECRET: folder.secret, HALL_ORIGIN: hallOrigin }),
    }),
  )
  try {
    const { origin } = await miniflare.ready
    await migrate(await miniflare.getD1Database('DB'), join(dist, '../migrations'))
    return { origin, stop: () => miniflare.dispose() }
  } catch (error) {
    await miniflare.dispose()
    throw error
  }
}
