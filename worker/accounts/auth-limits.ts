import type { BetterAuthPlugin } from 'better-auth'
import { APIError, createAuthMiddleware, getSessionFromCtx, isAPIError } from 'better-auth/api'
import { database } from '../base/database'
import type { Env } from '../base/env'
import { networkOf, wrongGuesses } from '../http/guesses'
import { isWithinRate } from '../http/rates'
import { type Allowance, hasRoom, MINUTE_MS, take } from '../http/tallies'
import { type AuthRequest, at, refuseInHook } from './auth-request'

const SIGN_IN = '/sign-in/email'

const addressIn = ({ body }: AuthRequest): string => (typeof body?.email === 'string' ? body.email.toLowerCase() : '')

const signIns = (asked: AuthRequest): Allowance[] =>
  wrongGuesses('password', networkOf(asked.headers), addressIn(asked))

const signUps = ({ headers }: AuthRequest): Allowance[] => [
  { of: ['sign-up', networkOf(headers)], times: 30, periodMs: MINUTE_MS },
]

const resets = (asked: AuthRequest): Allowance[] => [
  { of: ['forgot', networkOf(asked.headers), addressIn(asked)], times: 3, periodMs: MINUTE_MS },
  { of: ['forgot', networkOf(asked.headers)], times: 30, periodMs: MINUTE_MS },
]

const refuseUnless = (isAllowed: boolean, asked: AuthRequest): Response | undefined =>
  isAllowed ? undefined : refuseInHook(asked, { code: 'too-many-attempts' })

/**
 * Replaces better-auth's own limiter, which counts right passwords too, and resets only after a minute without
 * requests.
 */
export function authLimits(env: Env): BetterAuthPlugin {
  const db = database(env.DB)

  const counting = (allowancesOf: (asked: AuthRequest) => Allowance[]): ReturnType<typeof createAuthMiddleware> =>
    createAuthMiddleware(async (asked) => refuseUnless(await take(db, allowancesOf(asked)), asked))

  const countPasswordCheck = createAuthMiddleware(async (asked) => {
    const session = await getSessionFromCtx(asked)
    return refuseUnless(!session || (await isWithinRate(env, session.user, 'password-check')), asked)
  })

  const checkSignIn = createAuthMiddleware(async (asked) => refuseUnless(await hasRoom(db, signIns(asked)), asked))

  /** Guesses that are sent together all pass the first check, so a right one is checked again before it gets a session. */
  async function checkAgain(_: unknown, asked: (AuthRequest & { path?: string }) | null): Promise<void> {
    if (asked?.path === SIGN_IN && !(await hasRoom(db, signIns(asked)))) throw new APIError('TOO_MANY_REQUESTS')
  }

  const countFailure = createAuthMiddleware(async (asked) => {
    const { returned } = asked.context
    if (!isAPIError(returned) || returned.statusCode >= 500) return undefined
    return refuseUnless(returned.status !== 'TOO_MANY_REQUESTS' && (await take(db, signIns(asked))), asked)
  })

  return {
    id: 'limits',
    init: () => ({ options: { databaseHooks: { session: { create: { before: checkAgain } } } } }),
    hooks: {
      before: [
        { matcher: at(SIGN_IN), handler: checkSignIn },
        { matcher: at('/sign-up/email'), handler: counting(signUps) },
        { matcher: at('/request-password-reset'), handler: counting(resets) },
        { matcher: at('/change-password'), handler: countPasswordCheck },
      ],
      after: [{ matcher: at(SIGN_IN), handler: countFailure }],
    },
  }
}
