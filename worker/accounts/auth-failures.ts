import type { BetterAuthPlugin } from 'better-auth'
import { createAuthMiddleware } from 'better-auth/api'
import { at } from './auth-request'

/** Does the endpoint's own work on the session ahead of it, where a failure is not swallowed. */
const ahead = (work: 'findSession' | 'deleteSession'): ReturnType<typeof createAuthMiddleware> =>
  createAuthMiddleware(async (asked) => {
    const { authCookies, secret, internalAdapter } = asked.context
    const token = await asked.getSignedCookie(authCookies.sessionToken.name, secret)
    if (token) await internalAdapter[work](token)
  })

/**
 * While D1 fails, better-auth would confirm a sign-out that left the session alive, and tell someone who changes their
 * password that they are signed out.
 */
export const authFailures: BetterAuthPlugin = {
  id: 'failures',
  hooks: {
    before: [
      { matcher: at('/sign-out'), handler: ahead('deleteSession') },
      { matcher: at('/change-password'), handler: ahead('findSession') },
    ],
  },
}
