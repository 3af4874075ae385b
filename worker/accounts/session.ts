import { isAPIError } from 'better-auth/api'
import { constantTimeEqual, makeSignature } from 'better-auth/crypto'
import type { Context, Handler, MiddlewareHandler } from 'hono'
import { deleteCookie, getCookie } from 'hono/cookie'
import { SIGNED_OUT_COOKIE } from '../../schema/installed-app'
import type { Session } from '../base/actor'
import { actorOf } from '../base/admission'
import { database } from '../base/database'
import { networkOf } from '../http/guesses'
import { languageOf } from '../http/language'
import { refuse } from '../http/refuse'
import type { Signed } from '../http/router'
import type { Asker } from './address'
import { authFor } from './auth'

/** The session that a rightly signed cookie names. This takes no trip to D1. */
async function sessionIn(c: Context<Signed>): Promise<Session | undefined> {
  const { authCookies, secret } = await authFor(c.env, c.req.url).$context
  const [token = '', signature = ''] = getCookie(c, authCookies.sessionToken.name)?.split('.') ?? []
  return constantTimeEqual(signature, await makeSignature(token, secret)) ? { token } : undefined
}

/** Carries out a sign-out that the browser could only note, before anything else can use its session. */
export const afterSignOut: MiddlewareHandler<Signed> = async (c, next) => {
  if (!getCookie(c, SIGNED_OUT_COOKIE)) return next()
  const session = await sessionIn(c)
  if (session) await (await authFor(c.env, c.req.url).$context).internalAdapter.deleteSession(session.token)
  await next()
  // The answer to a sign-in thus takes the note away together with giving the new session.
  if (c.req.path.startsWith('/api/auth/')) deleteCookie(c, SIGNED_OUT_COOKIE)
}

export const withSession: MiddlewareHandler<Signed> = async (c, next) => {
  const session = await sessionIn(c)
  if (!session) return refuse(c, { code: 'signed-out' })
  c.set('session', session)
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

/** Better-auth also says "unauthorized" when D1 failed while it read a session that is alive. */
async function isWronglyRefused(c: Context<Signed>, response: Response): Promise<boolean> {
  if (response.status !== 401 || !(await response.clone().text()).includes('"UNAUTHORIZED"')) return false
  const session = await sessionIn(c)
  return !!session && !!(await actorOf(database(c.env.DB), session))
}

/**
 * Sets the Origin, since programs send none and better-auth would refuse them. `sameOrigin` has refused foreign ones.
 */
export const answerAuth: Handler<Signed> = async (c) => {
  const request = new Request(c.req.raw)
  request.headers.set('Origin', new URL(request.url).origin)
  const response = await authFor(c.env, request.url).handler(request)
  return (await isWronglyRefused(c, response)) ? refuse(c, { code: 'unavailable' }) : response
}
