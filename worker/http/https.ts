import type { Context, MiddlewareHandler } from 'hono'
import { IS_DEVELOPMENT } from '../base/env'
import { isRead } from './guards'
import { refuse } from './refuse'
import type { Signed } from './router'

/** A year, and for this host alone: `includeSubDomains` would lock browsers out of an owner's hosts without HTTPS. */
const STRICT_TRANSPORT = 'max-age=31536000'

function redirectToHttps(c: Context): Response {
  const { hostname, pathname, search } = new URL(c.req.url)
  // Without this, another site's script could not follow the redirect to the public API.
  c.header('Access-Control-Allow-Origin', '*')
  return c.redirect(`https://${hostname}${pathname}${search}`, 301)
}

/**
 * A write is refused and not redirected, so that its sender learns that it travelled unprotected.
 * Only a local server answers plain HTTP, because a hall's network has no certificate.
 */
export const overHttps: MiddlewareHandler<Signed> = async (c, next) => {
  if (c.env.LOCAL_SERVER || IS_DEVELOPMENT) return next()
  if (!c.req.url.startsWith('https:')) {
    return isRead(c) && !c.req.header('Upgrade')?.match(/websocket/i)
      ? redirectToHttps(c)
      : refuse(c, { code: 'https-required' })
  }
  await next()
  c.header('Strict-Transport-Security', STRICT_TRANSPORT)
}
