import type { Context, Handler, MiddlewareHandler } from 'hono'
import { MAX_UPLOAD_BYTES } from '../../core/model/limits'
import { DISK_HEADER, type DiskState, type Medium, STORAGE_FULL_HEADER } from '../../schema/storage'
import { rootCause } from '../base/log'
import { isRead } from './guards'
import { refuse } from './refuse'
import type { Signed } from './router'

/** SQLite, D1 at its largest size, and an account at its limit. Their errors differ from others only in wording. */
const NO_ROOM = /SQLITE_FULL|database or disk is full|exceeded maximum DB size|maximum account storage limit/i

/** All that the local runtime says when a commit does not fit on the disk. */
const UNEXPLAINED = /internal error/

/** D1 holds 10 GB on the paid plan. This leaves less than the largest event needs. */
const FULL_DATABASE_BYTES = 9_990_000_000

/** A write that found no room is proof of a full storage for this long, or until another succeeds. */
const PROOF_MS = 60_000

/** Whoever comes for a backup must be able to sign in. A local server keeps room for that. */
const SESSION_PATHS = ['/api/auth/sign-in/email', '/api/auth/sign-out']

/** Deleting one of these only takes access away, which must not wait for room. It writes as little as a sign-out. */
const ACCESS_PATH =
  /^\/api\/v1\/((clubs|tournaments)\/[^/]+\/(members|invitations|phone-passes)\/[^/]+|account\/address\/link)$/

const isAboutAccess = ({ req }: Context): boolean =>
  SESSION_PATHS.includes(req.path) || (req.method === 'DELETE' && ACCESS_PATH.test(req.path))

let lastFoundFull = Number.NEGATIVE_INFINITY

const mediumOf = (c: Context<Signed>): Medium => (c.env.LOCAL_SERVER ? 'disk' : 'database')

const isDisk = (c: Context<Signed>, state: DiskState): boolean =>
  !!c.env.LOCAL_SERVER && c.req.header(DISK_HEADER) === state

const isKnownFull = (c: Context<Signed>): boolean =>
  isDisk(c, 'full') || (!isDisk(c, 'free') && Date.now() - lastFoundFull < PROOF_MS)

export function isForLackOfRoom(c: Context<Signed>, error: unknown): boolean {
  const { message } = rootCause(error)
  const isDiskTight = isDisk(c, 'low') || isDisk(c, 'full')
  return NO_ROOM.test(message) || (isDiskTight && UNEXPLAINED.test(message))
}

export const refuseForLackOfRoom = (c: Context<Signed>): Response =>
  refuse(c, { code: 'storage-full', medium: mediumOf(c) })

/** An answer before the end of an upload breaks the connection. The gate itself holds back one that is too large. */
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
  // The gate will tell when a full disk has room again, so no proof must outlast that.
  if (isDisk(c, 'full') || (isChange && c.res.ok)) lastFoundFull = Number.NEGATIVE_INFINITY
  else if (c.error && isForLackOfRoom(c, c.error)) lastFoundFull = Date.now()
  if (c.req.path.startsWith('/api/') && isKnownFull(c)) c.header(STORAGE_FULL_HEADER, mediumOf(c))
}

/** It writes nothing, because anyone may ask. */
export const answerHealth: Handler<Signed> = async (c) => {
  if (isKnownFull(c)) return refuseForLackOfRoom(c)
  const { meta } = await c.env.DB.prepare('select 1 from tournaments limit 1').run()
  const isAtLargestSize = !c.env.LOCAL_SERVER && meta.size_after >= FULL_DATABASE_BYTES
  return isAtLargestSize ? refuseForLackOfRoom(c) : c.json({ status: 'ok' })
}
