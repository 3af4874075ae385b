import { drizzleAdapter } from 'better-auth/adapters/drizzle'
import { type BetterAuthOptions, betterAuth } from 'better-auth/minimal'
import type { Auth } from 'better-auth/types'
import * as tables from '../../schema/tables/accounts'
import { database } from '../base/database'
import type { Env } from '../base/env'
import { logError } from '../base/log'
import { CLIENT_ADDRESS } from '../http/guesses'
import { dismissEverywhere } from '../tournament/dismiss'
import { authLimits } from './auth-limits'
import { authMail } from './auth-mail'
import { sureSignOut } from './sign-out'

const DAY_SECONDS = 24 * 60 * 60

const optionsFor = (env: Env, origin: string): BetterAuthOptions => ({
  baseURL: origin,
  secret: env.BETTER_AUTH_SECRET,
  database: drizzleAdapter(database(env.DB, tables), { provider: 'sqlite', usePlural: true, schema: tables }),
  emailAndPassword: { enabled: true, revokeSessionsOnPasswordReset: true },
  plugins: [authLimits(env), authMail(env, origin), sureSignOut],
  // Errors reach the app's own handler, which can tell a full database from other failures.
  onAPIError: { throw: true },
  rateLimit: { enabled: false },
  // Our own routes check a password and confirm an address, within their limits.
  disabledPaths: ['/verify-password', '/verify-email', '/send-verification-email'],
  databaseHooks: { session: { delete: { after: ({ userId }) => dismissEverywhere(env, userId) } } },
  session: { expiresIn: 30 * DAY_SECONDS },
  advanced: {
    database: { joins: true },
    ipAddress: CLIENT_ADDRESS,
    // A hall's network has no certificate.
    useSecureCookies: origin.startsWith('https:'),
  },
  logger: {
    level: 'error',
    // Its own logger would print the parameters of a failed query, which may be a session's token.
    log: (_, message, ...rest) => logError('account-failed', {}, rest.find((each) => each instanceof Error) ?? message),
  },
  telemetry: { enabled: false },
})

/** Bounds the cache below. A site has only a few host names, but a local server answers to any. */
const MAX_ORIGINS = 8
const byOrigin = new Map<string, Auth>()

export function authFor(env: Env, url: string): Auth {
  const { origin } = new URL(url)
  const auth = byOrigin.get(origin) ?? betterAuth(optionsFor(env, origin))
  if (byOrigin.size > MAX_ORIGINS) byOrigin.clear()
  byOrigin.set(origin, auth)
  return auth
}
