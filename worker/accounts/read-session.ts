import type { MiddlewareHandler } from 'hono'
import type { Signed } from '../http/router'
import { authFor } from './auth'

/** Reading a session renews it once a day. If that cannot be stored, as in a full database, the app must still open. */
export const evenIfNotRenewed: MiddlewareHandler<Signed> = async (c, next) => {
  await next()
  if (c.res.status < 500) return
  const url = new URL(c.req.url)
  url.searchParams.set('disableRefresh', 'true')
  c.res = await authFor(c.env, c.req.url).handler(new Request(url, c.req.raw))
}
