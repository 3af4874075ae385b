import type { MiddlewareHandler } from 'hono'
import { refuse } from '../http/refuse'
import type { Signed } from '../http/router'
import { authFor } from './auth'

/** Reading a session renews it once a day. If that cannot be stored, as in a full database, the app must still open. */
export const evenIfNotRenewed: MiddlewareHandler<Signed> = async (c, next) => {
  await next()
  if (c.res.status < 500) return
  const url = new URL(c.req.url)
  url.searchParams.set('disableRefresh', 'true')
  const again = await authFor(c.env, c.req.url).handler(new Request(url, c.req.raw))
  // Better-auth hides the cause, but reading alone can only fail because D1 does not answer.
  c.res = again.status < 500 ? again : refuse(c, { code: 'unavailable' })
}
