import { subDays } from 'date-fns'
import { and, eq, gt } from 'drizzle-orm'
import type { Delivery } from '../../schema/contracts/account'
import { sessions } from '../../schema/tables/accounts'
import { type Database, database } from '../store/database'
import type { Asker } from './address'
import { mailText } from './mail-text'
import { linkAllowances, linkTo, mailMode, sendMail } from './send-mail'

/** The app renews a session once a day while it is used. */
const IDLE_DAYS = 7

const isInUse = async (db: Database, userId: string): Promise<boolean> =>
  (await db.$count(
    sessions,
    and(eq(sessions.userId, userId), gt(sessions.updatedAt, subDays(new Date(), IDLE_DAYS))),
  )) > 0

/**
 * An unconfirmed address may be a stranger's, so it gets no link while someone works with the account and can confirm it.
 * Later it does, or an owner who never confirmed would be locked out for good.
 */
export async function mailResetLink(
  { env, userId, site, network, language }: Asker,
  { email, emailVerified }: { email: string; emailVerified: boolean },
  token: string,
): Promise<Delivery> {
  if (mailMode(env, site) === 'sent' && !emailVerified && (await isInUse(database(env.DB), userId)))
    return 'unconfirmed'
  const letter = mailText[language].reset(linkTo(env, site, `/reset-password?token=${token}`))
  return sendMail(env, site, { ...letter, to: email, allowances: linkAllowances('reset', userId, email, network) })
}
