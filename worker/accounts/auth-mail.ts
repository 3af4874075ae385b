import type { BetterAuthOptions, BetterAuthPlugin } from 'better-auth'
import { createAuthMiddleware, isAPIError } from 'better-auth/api'
import type { MailOutcome, ResetRequested } from '../../schema/contracts/account'
import { database } from '../base/database'
import type { Env } from '../base/env'
import { networkOf } from '../http/guesses'
import { type Asker, mailLink, markConfirmed } from './address'
import { at, languageIn, refuseInHook } from './auth-request'
import { endLinks } from './links'
import { mailResetLink, whyNotAccountHolder } from './reset'
import { mailMode } from './send-mail'

/** Mails the links that better-auth's endpoints ask for, and ends open links and sessions when a password changes. */
export function authMail(env: Env, site: string): BetterAuthPlugin {
  const db = database(env.DB)
  /** Better-auth does not pass on what became of a mail, and the page must not promise one that was never sent. */
  const deliveries = new WeakMap<Request, MailOutcome>()

  const askerOf = (userId: string, headers: Headers | undefined): Asker => ({
    env,
    userId,
    site,
    network: networkOf(headers),
    language: languageIn(headers),
  })

  const emailAndPassword: BetterAuthOptions['emailAndPassword'] = {
    enabled: true,
    async sendResetPassword({ user, token }, request): Promise<void> {
      if (!request) return
      deliveries.set(request, 'failed')
      deliveries.set(request, await mailResetLink(askerOf(user.id, request.headers), user.email, token))
    },
    async onPasswordReset({ user }): Promise<void> {
      // Whoever chose the password has read the mail, so the address is theirs.
      const confirmed = mailMode(env, site) === 'sent' ? [markConfirmed(db, user.id, user.email)] : []
      await db.batch([...endLinks(db, user.id), ...confirmed])
    },
  }

  const tellDelivery = createAuthMiddleware(async ({ context, request }): Promise<ResetRequested | undefined> => {
    if (isAPIError(context.returned)) return undefined
    return { status: true, delivery: (request && deliveries.get(request)) ?? mailMode(env, site) }
  })

  const mailFirstLink = createAuthMiddleware(async ({ context, headers }) => {
    const user = context.newSession?.user
    // A failure is only logged: the account is there, and its pages offer to send the link.
    if (user) await context.runInBackgroundOrAwait(mailLink(askerOf(user.id, headers), user.email))
  })

  /**
   * Lets the holder of a reset link prove that an unconfirmed account is theirs. The endpoint itself refuses an old
   * link.
   */
  const askForEventName = createAuthMiddleware(async (asked) => {
    const { internalAdapter } = asked.context
    const link = await internalAdapter.findVerificationValue(
      `reset-password:${asked.body?.token || asked.query?.token}`,
    )
    const user = link && link.expiresAt >= new Date() && (await internalAdapter.findUserById(link.value))
    // A host that cannot send mail asks too, because a link from another host of the same site also works there.
    if (!user || user.emailVerified || mailMode(env, site) === 'printed') return undefined
    const failure = await whyNotAccountHolder(db, user, asked.body?.eventName)
    return failure ? refuseInHook(asked, failure) : undefined
  })

  /** A new password always ends the other sessions. Better-auth would do so only if the request asked for it. */
  const endOtherSessions = createAuthMiddleware(async ({ body }) => ({
    context: { body: { ...body, revokeOtherSessions: true } },
  }))

  const endOpenLinks = createAuthMiddleware(async ({ context }) => {
    if (context.session && !isAPIError(context.returned)) await db.batch(endLinks(db, context.session.user.id))
  })

  return {
    id: 'mail',
    init: () => ({ options: { emailAndPassword } }),
    hooks: {
      before: [
        { matcher: at('/reset-password'), handler: askForEventName },
        { matcher: at('/change-password'), handler: endOtherSessions },
      ],
      after: [
        { matcher: at('/request-password-reset'), handler: tellDelivery },
        { matcher: at('/sign-up/email'), handler: mailFirstLink },
        { matcher: at('/change-password'), handler: endOpenLinks },
      ],
    },
  }
}
