import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { convertV4MiniflareOptions, Miniflare } from 'miniflare'
import type { DataFolder } from './data-folder'
import { openGate } from './gate'
import { migrate } from './migrate'
import { type Address, isLoopback, ownOrigin } from './network'
import { workerOptions } from './worker-options'

/** This file runs from dist/cli. */
const dist = fileURLToPath(new URL('..', import.meta.url))

export interface Runtime {
  readonly origin: string
  stop(): Promise<void>
}

/** The runtime itself only ever listens on loopback. Any other address gets a gate in front of it. */
export async function startRuntime(address: Address, folder: DataFolder, hallOrigin: string): Promise<Runtime> {
  const isDirect = isLoopback(address.host)
  const miniflare = new Miniflare(
    convertV4MiniflareOptions({
      host: isDirect ? address.host : '127.0.0.1',
      port: isDirect ? address.port : 0,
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
    if (isDirect) return { origin, stop: () => miniflare.dispose() }
    const gate = await openGate(address, origin)
    const stop = (): Promise<void> => {
      gate.close().closeAllConnections()
      return miniflare.dispose()
    }
    return { origin: ownOrigin({ ...address, port: (gate.address() as AddressInfo).port }), stop }
  } catch (error) {
    await miniflare.dispose()
    throw error
  }
}
