import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { convertV4MiniflareOptions, Miniflare, type V4WorkerOptions } from 'miniflare'
import type { DataFolder } from './data-folder'
import { watchDisk } from './disk'
import { openGate } from './gate'
import { migrate } from './migrate'
import { type Address, isLoopback, ownOrigin } from './network'
import { rateLimitWorker } from './rate-limits'
import { clearObjects, compactDatabase, stateIn } from './tidy'
import { endRuntimeWithThisProcess } from './watchdog'
import { DATABASES, workerOptions } from './worker-options'

/** This file runs from dist/cli. */
const dist = fileURLToPath(new URL('..', import.meta.url))

const AN_OPEN_JOB = "select 1 from jobs where status in ('queued', 'working') limit 1"

const runtimeFor = (folder: DataFolder, ...workers: V4WorkerOptions[]): Miniflare =>
  new Miniflare(
    convertV4MiniflareOptions({
      host: '127.0.0.1',
      port: 0,
      cf: false,
      telemetry: { enabled: false },
      unsafeLocalExplorer: false,
      unsafeTriggerHandlers: false,
      unsafeImageUrlTransformationsPassthrough: true,
      resourcePersistencePath: stateIn(folder.path),
      workers,
    }),
  )

/** Without the app, so that no request and no alarm meets old tables. */
async function prepareData(folder: DataFolder): Promise<void> {
  const bare = { modules: true, script: 'export default {}', d1Databases: DATABASES, cacheAPI: false }
  const runtime = runtimeFor(folder, bare)
  try {
    const db = await runtime.getD1Database('DB')
    await migrate(db, join(dist, '../migrations'))
    if (!(await db.prepare(AN_OPEN_JOB).first())) clearObjects(folder.path)
  } finally {
    await runtime.dispose()
  }
  await compactDatabase(folder.path).catch((error: Error) => {
    console.error(`The database was not compacted, and stays as it was: ${error.message}`)
  })
}

/**
 * Gives the origin of the app, which runs until this process ends.
 * The runtime itself listens on a loopback port that it does not announce, behind the gate.
 */
export async function startRuntime(
  address: Address,
  folder: DataFolder,
  variables: Record<string, string>,
): Promise<string> {
  endRuntimeWithThisProcess()
  await prepareData(folder)
  const worker = workerOptions(dist, { ...variables, BETTER_AUTH_SECRET: folder.secret })
  const runtime = runtimeFor(folder, worker, rateLimitWorker)
  try {
    const { origin } = await runtime.ready
    const checkDisk = watchDisk(folder.path)
    // This takes the reserve, while there is room for it.
    checkDisk()
    const gate = await openGate(address, { runtime: origin, trustsCallers: isLoopback(address.host), checkDisk })
    return ownOrigin({ ...address, port: (gate.address() as AddressInfo).port })
  } catch (error) {
    await runtime.dispose()
    throw error
  }
}
