import { isAPIError } from 'better-auth/api'
import type { Context, Handler, MiddlewareHandler } from 'hono'
import { networkOf } from '../http/guesses'
import { languageOf } from '../http/language'
import { refuse } from '../http/refuse'
import type { Signed } from '../http/router'
import type { Asker } from './address'
import { authFor } from './auth'

const MAX_NAME_LENGTH = 100

export const signedIn: MiddlewareHandler<Signed> = async (c, next) => {
  // The app's own call for the session renews it; a renewal here would never reach the cookie.
  const asked = { headers: c.req.raw.headers, query: { disableRefresh: true } }
  const session = await authFor(c.env, c.req.url).api.getSession(asked)
  if (!session) return refuse(c, { code: 'signed-out' })
  const { id, name, email } = session.user
  c.set('actor', { id, name: (name.trim() || email).slice(0, MAX_NAME_LENGTH).toWellFormed() })
  return next()
}

export const askerOf = (c: Context<Signed>): Asker => ({
  env: c.env,
  userId: c.var.actor.id,
  site: c.req.url,
  network: networkOf(c.req.raw.headers),
  language: languageOf(c),
})

export async function isPassword(c: Context<Signed>, password: string): Promise<boolean> {
  try {
    await authFor(c.env, c.req.url).api.verifyPassword({ headers: c.req.raw.headers, body: { password } })
    return true
  } catch (error) {
    if (isAPIError(error) && error.statusCode < 500) return false
    throw error
  }
}

/**
 * Sets the Origin, since programs send none and better-auth would refuse them. `sameOrigin` has refused foreign ones.
 */
export const answerAuth: Handler<Signed> = (c) => {
  const request = new Request(c.req.raw)
  request.headers.set('Origin', new URL(request.url).origin)
  return authFor(c.env, request.url).handler(request)
}
