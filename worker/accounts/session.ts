import { isAPIError } from 'better-auth/api'
import { constantTimeEqual, makeSignature } from 'better-auth/crypto'
import type { Context, Handler, MiddlewareHandler } from 'hono'
import { getCookie } from 'hono/cookie'
import { actorOf } from '../base/admission'
import { database } from '../base/database'
import { networkOf } from '../http/guesses'
import { languageOf } from '../http/language'
import { refuse } from '../http/refuse'
import type { Signed } from '../http/router'
import type { Asker } from './address'
import { authFor } from './auth'

/** Refuses a request without a rightly signed cookie, which takes no trip to D1. */
export const withSession: MiddlewareHandler<Signed> = async (c, next) => {
  const { authCookies, secret } = await authFor(c.env, c.req.url).$context
  const [token = '', signature = ''] = getCookie(c, authCookies.sessionToken.name)?.split('.') ?? []
  if (!constantTimeEqual(signature, await makeSignature(token, secret))) return refuse(c, { code: 'signed-out' })
  c.set('session', { token })
  return next()
}

/** It does not renew the session: the app's own call for the session does, where the renewal reaches the cookie. */
export const signedIn: MiddlewareHandler<Signed> = async (c, next) => {
  const actor = await actorOf(database(c.env.DB), c.var.session)
  if (!actor) return refuse(c, { code: 'signed-out' })
  c.set('actor', actor)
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
