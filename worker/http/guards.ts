import type { Context, MiddlewareHandler } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import { refuse } from './refuse'
import type { Signed } from './router'

const MIN_SECRET_LENGTH = 32

export const isRead = (c: Context): boolean => ['GET', 'HEAD'].includes(c.req.method)

export const configured: MiddlewareHandler<Signed> = async (c, next) =>
  (c.env.BETTER_AUTH_SECRET ?? '').length < MIN_SECRET_LENGTH ? refuse(c, { code: 'not-configured' }) : next()

/**
 * Browsers send an Origin with every write and socket. Refusing other sites' keeps them from using the session cookie.
 */
export const sameOrigin: MiddlewareHandler = async (c, next) => {
  const origin = c.req.header('Origin')
  return origin === undefined || origin === new URL(c.req.url).origin ? next() : refuse(c, { code: 'wrong-origin' })
}

/** A body that announces its length is refused unread, and any other as soon as it passes the limit. */
export const withinSize = (bytes: number): MiddlewareHandler =>
  bodyLimit({ maxSize: bytes, onError: (c) => refuse(c, { code: 'too-large', megabytes: bytes / 1_000_000 }) })

export const neverCached: MiddlewareHandler = async (c, next) => {
  await next()
  if (c.res.status === 101) return
  c.header('Cache-Control', 'no-store')
  c.header('X-Content-Type-Options', 'nosniff')
}
