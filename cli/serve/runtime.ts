import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { convertV4MiniflareOptions, Miniflare, type V4WorkerOptions } from 'miniflare'
import type { DataFolder } from './data-folder'
import { openGate } from './gate'
import { migrate } from './migrate'
import { type Address, isLoopback, ownOrigin } from './network'
import { endRuntimeWithThisProcess } from './watchdog'
import { DATABASES, workerOptions } from './worker-options'

/** This file runs from dist/cli. */
const dist = fileURLToPath(new URL('..', import.meta.url))

const runtimeFor = (folder: DataFolder, worker: V4WorkerOptions): Miniflare =>
  new Miniflare(
    convertV4MiniflareOptions({
      host: '127.0.0.1',
      port: 0,
      cf: false,
      telemetry: { enabled: false },
      unsafeLocalExplorer: false,
      unsafeTriggerHandlers: false,
      unsafeImageUrlTransformationsPassthrough: true,
      resourcePersistencePath: join(folder.path, 'state'),
      ...worker,
    }),
  )

/** Without the app, so that no request and no alarm meets old tables. */
async function migrateData(folder: DataFolder): Promise<void> {
  const bare = { modules: true, script: 'export default {}', d1Databases: DATABASES }
  const runtime = runtimeFor(folder, bare)
  try {
    await migrate(await runtime.getD1Database('DB'), join(dist, '../migrations'))
  } finally {
    await runtime.dispose()
  }
}

/**
 * Gives the origin of the app, which runs until this process ends.
 * The runtime itself listens on a loopback port that it does not announce, behind the gate.
 */
export async function startRuntime(address: Address, folder: DataFolder, hallOrigin: string): Promise<string> {
  endRuntimeWithThisProcess()
  await migrateData(folder)
  const worker = workerOptions(dist, { BETTER_AUTH_SECRET: folder.secret, HALL_ORIGIN: hallOrigin })
  const runtime = runtimeFor(folder, worker)
  try {
    const { origin } = await runtime.ready
    const gate = await openGate(address, { runtime: origin, trustsCallers: isLoopback(address.host) })
    return ownOrigin({ ...address, port: (gate.address() as AddressInfo).port })
  } catch (error) {
    await runtime.dispose()
    throw error
  }
}
