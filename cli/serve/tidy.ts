import { readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { freeBytesAt, RESERVE_BYTES, sizeOf } from './disk'

/** Where the runtime keeps its files. */
export const stateIn = (folder: string): string => join(folder, 'state')

const remove = (folder: string, part: string): void =>
  rmSync(join(stateIn(folder), part), { recursive: true, force: true })

/** Version 0.1.0 kept every rendered page and the counts of its rate limits on disk. */
export function clearOldCaches(folder: string): void {
  for (const part of ['cache', 'ratelimit']) remove(folder, part)
}

/** Each tournament that was ever asked for leaves a file, deleted or not. It holds only the alarm of an open job. */
export const clearObjects = (folder: string): void => remove(folder, 'do')

/** SQLite rewrites a database through a copy and a journal. */
const COPIES_TO_COMPACT = 3

/**
 * SQLite leaves deleted rows in its file until their space is used again, and the runtime does not let it compact.
 * Node's own SQLite does, from Node 22. Call it while no runtime is running.
 */
export async function compactDatabase(folder: string): Promise<void> {
  const sqlite = await import('node:sqlite').catch(() => undefined)
  if (!sqlite) return
  const root = join(stateIn(folder), 'd1')
  const names = readdirSync(root, { recursive: true, encoding: 'utf8' })
  for (const file of names.filter((name) => /[0-9a-f]{64}\.sqlite$/.test(name)).map((name) => join(root, name))) {
    const bytes = sizeOf(file) + sizeOf(`${file}-wal`)
    if (freeBytesAt(folder) < COPIES_TO_COMPACT * bytes + RESERVE_BYTES) continue
    const database = new sqlite.DatabaseSync(file)
    try {
      database.exec('vacuum')
    } finally {
      database.close()
    }
  }
}
