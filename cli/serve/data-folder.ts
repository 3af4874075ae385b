import { mkdir } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import lockfile from 'proper-lockfile'
import { isOutOfSpace, makeRoomToStart } from './disk'
import { secretIn } from './secret'
import { clearOldCaches } from './tidy'

export interface DataFolder {
  readonly path: string
  readonly secret: string
}

/** A server that was killed leaves its lock behind. A new one waits until that has gone stale. */
const STALE_MS = 5_000
const RETRIES = { retries: 14, factor: 1, minTimeout: 500 }

/** Two servers on one folder would be two writers of each tournament, so it is locked until this process ends. */
async function lock(path: string): Promise<void> {
  const options = { lockfilePath: join(path, 'lock'), stale: STALE_MS, retries: RETRIES }
  await lockfile.lock(path, options).catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'ELOCKED' ? new Error(`Another Roundcall server is using ${path}`) : error
  })
}

export async function openDataFolder(given: string): Promise<DataFolder> {
  const path = resolve(given)
  await mkdir(path, { recursive: true, mode: 0o700 })
  await lock(path).catch((error: unknown) => {
    if (!isOutOfSpace(error)) throw error
    // The lock could not be made, so no other server holds it.
    clearOldCaches(path)
    makeRoomToStart(path)
    return lock(path)
  })
  clearOldCaches(path)
  makeRoomToStart(path)
  return { path, secret: secretIn(path) }
}
