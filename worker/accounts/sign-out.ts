import type { BetterAuthPlugin } from 'better-auth'
import { createAuthMiddleware } from 'better-auth/api'
import { at } from './auth-request'

const endSession = createAuthMiddleware(async (asked) => {
  const { authCookies, secret, internalAdapter } = asked.context
  const token = await asked.getSignedCookie(authCookies.sessionToken.name, secret)
  if (token) await internalAdapter.deleteSession(token)
})

/** Better-auth confirms a sign-out even if D1 failed to end the session. Ending it beforehand lets that failure out. */
export const sureSignOut: BetterAuthPlugin = {
  id: 'sign-out',
  hooks: { before: [{ matcher: at('/sign-out'), handler: endSession }] },
}
