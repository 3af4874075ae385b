import type { Context, Handler, MiddlewareHandler } from 'hono'
import { MAX_UPLOAD_BYTES } from '../../core/model/limits'
import { DISK_HEADER, type DiskState, type Medium, STORAGE_FULL_HEADER } from '../../schema/storage'
import { furtherDatabases, sizeOf } from '../base/database'
import { rootCause } from '../base/log'
import { isRead } from './guards'
import { refuse } from './refuse'
import type { Signed } from './router'

/**
 * The errors of a full disk, a D1 database at its largest size and a Cloudflare account at its limit. They have no
 * code.
 */
const NO_ROOM = /SQLITE_FULL|database or disk is full|exceeded maximum DB size|maximum account storage limit/i

/** All that the local runtime says when a commit does not fit on the disk. */
const UNEXPLAINED = /internal error/

/** D1 holds 10 GB on the paid plan. It counts as full once less is left than the largest event needs. */
const FULL_DATABASE_BYTES = 9_990_000_000

/** After a write has failed for lack of room, storage counts as full for this long, or until a write succeeds. */
const FULL_FOR_MS = 60_000

/** Signing in must work on a full disk, so that a backup can be downloaded. A local server keeps room for that. */
const SESSION_PATHS = ['/api/auth/sign-in/email', '/api/auth/sign-out']

/** Deleting one of these takes someone's access away. That must work on a full disk too, and writes very little. */
const ACCESS_PATH =
  /^\/api\/v1\/((clubs|tournaments)\/[^/]+\/(members|invitations|phone-passes)\/[^/]+|account\/address\/link)$/

const isAboutAccess = ({ req }: Context): boolean =>
  SESSION_PATHS.includes(req.path) || (req.method === 'DELETE' && ACCESS_PATH.test(req.path))

let lastFoundFull = Number.NEGATIVE_INFINITY

const mediumOf = (c: Context<Signed>): Medium => (c.env.LOCAL_SERVER ? 'disk' : 'database')

const isDisk = (c: Context<Signed>, state: DiskState): boolean =>
  !!c.env.LOCAL_SERVER && c.req.header(DISK_HEADER) === state

const isKnownFull = (c: Context<Signed>): boolean =>
  isDisk(c, 'full') || (!isDisk(c, 'free') && Date.now() - lastFoundFull < FULL_FOR_MS)

export function isForLackOfRoom(c: Context<Signed>, error: unknown): boolean {
  const { message } = rootCause(error)
  const isDiskTight = isDisk(c, 'low') || isDisk(c, 'full')
  return NO_ROOM.test(message) || (isDiskTight && UNEXPLAINED.test(message))
}

export const refuseForLackOfRoom = (c: Context<Signed>): Response =>
  refuse(c, { code: 'storage-full', medium: mediumOf(c) })

/**
 * Reads an upload to its end, because answering earlier breaks the connection. One that is too large is left to the
 * proxy of `roundcall serve`, which holds it back.
 */
async function discardBody({ req }: Context): Promise<void> {
  if (Number(req.header('Content-Length')) <= MAX_UPLOAD_BYTES) await req.raw.body?.pipeTo(new WritableStream())
}

/** On a full disk no change is tried, since it would use up the room that reading needs. */
export const withRoom: MiddlewareHandler<Signed> = async (c, next) => {
  const isChange = !isRead(c) && c.req.method !== 'OPTIONS' && !isAboutAccess(c)
  if (isChange && isDisk(c, 'full')) {
    await discardBody(c)
    c.res = refuseForLackOfRoom(c)
  } else await next()
  // A local server reports the disk's state with every request, so a remembered failure would only outlast the truth.
  if (isDisk(c, 'full') || (isChange && c.res.ok)) lastFoundFull = Number.NEGATIVE_INFINITY
  else if (c.error && isForLackOfRoom(c, c.error)) lastFoundFull = Date.now()
  if (c.req.path.startsWith('/api/') && isKnownFull(c)) c.header(STORAGE_FULL_HEADER, mediumOf(c))
}

/** The health check only reads, because anyone may call it. */
export const answerHealth: Handler<Signed> = async (c) => {
  if (isKnownFull(c)) return refuseForLackOfRoom(c)
  const sizes = await Promise.all([c.env.DB, ...furtherDatabases(c.env).values()].map(sizeOf))
  const isAtLargestSize = !c.env.LOCAL_SERVER && Math.max(...sizes) >= FULL_DATABASE_BYTES
  return isAtLargestSize ? refuseForLackOfRoom(c) : c.json({ status: 'ok' })
}
