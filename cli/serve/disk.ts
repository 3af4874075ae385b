import { randomBytes } from 'node:crypto'
import { appendFileSync, existsSync, rmSync, statfsSync, statSync, truncateSync } from 'node:fs'
import { join } from 'node:path'
import type { DiskState } from '../../schema/storage'

/**
 * Even reading takes disk space: SQLite makes a file beside each database that it opens, and closes one that is idle.
 * So the data folder holds a file of this size, which gives way bit by bit when the disk is full.
 */
export const RESERVE_BYTES = 4 * 1024 * 1024

/** What the reserve keeps free. It gives no more at a time, because whatever filled the disk may take that too. */
export const ROOM_TO_READ = 256 * 1024

/** With less than this free beside a whole reserve, the disk counts as full. */
const ROOM_TO_WRITE = 1024 * 1024

const ROOM_FOR_ANY_CHANGE = 64 * 1024 * 1024

const reserveIn = (folder: string): string => join(folder, 'reserve')

export const sizeOf = (file: string): number => statSync(file, { throwIfNoEntry: false })?.size ?? 0

export function freeBytesAt(folder: string): number {
  const { bavail, bsize, blocks } = statfsSync(folder)
  // Some network drives give no figures at all.
  return blocks === 0 ? Number.POSITIVE_INFINITY : bavail * bsize
}

export const isOutOfSpace = (error: unknown): boolean =>
  ['ENOSPC', 'EDQUOT'].includes((error as NodeJS.ErrnoException).code ?? '')

export const isNearlyFull = (folder: string): boolean => existsSync(folder) && freeBytesAt(folder) < ROOM_TO_WRITE

/** Starting takes more room than a request, as there may be a migration to apply. The first check takes back the rest. */
export function makeRoomToStart(folder: string): void {
  if (isNearlyFull(folder)) rmSync(reserveIn(folder), { force: true })
}

/** Shrinks or refills the reserve to suit the free space. */
function balanceReserve(folder: string): DiskState {
  const file = reserveIn(folder)
  const held = sizeOf(file)
  const room = freeBytesAt(folder) + held
  const wanted = Math.min(Math.max(room - ROOM_TO_READ, 0), RESERVE_BYTES)
  if (wanted < held) truncateSync(file, wanted)
  // Random bytes, since a file system may store zeros in no space at all.
  if (wanted > held) appendFileSync(file, randomBytes(wanted - held))
  if (room < RESERVE_BYTES + ROOM_TO_WRITE) return 'full'
  return room < ROOM_FOR_ANY_CHANGE ? 'low' : 'free'
}

function checkDisk(folder: string): DiskState {
  try {
    return balanceReserve(folder)
  } catch (error) {
    // Any other trouble with the folder is for the request itself to meet and report.
    return isOutOfSpace(error) ? 'full' : 'free'
  }
}

/** Gives a check to call before each request, which makes room for reading. The console hears when the disk fills. */
export function watchDisk(folder: string): () => DiskState {
  let wasFull = false
  return () => {
    const state = checkDisk(folder)
    const isFull = state === 'full'
    if (isFull && !wasFull) console.log(`The disk of ${folder} is full. Nothing can be saved until space is freed.`)
    if (wasFull && !isFull) console.log('The disk has room again.')
    wasFull = isFull
    return state
  }
}
