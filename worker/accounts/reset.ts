import { languageText } from '#locales/language'
import { mailText } from '#locales/mail'
import { foldName } from '../../core/search'
import type { MailOutcome } from '../../schema/contracts/account'
import type { Failure } from '../../schema/problems'
import { tournamentsOf } from '../base/access'
import type { Actor } from '../base/actor'
import type { Database } from '../base/database'
import { clubsOf } from '../clubs/store'
import { DAY_MS, take } from '../http/tallies'
import type { Asker } from './address'
import { linkTo, resetAllowances, sendMail } from './send-mail'

const TRIES_A_DAY = 5

export function mailResetLink(
  { env, userId, site, network, language }: Asker,
  to: string,
  token: string,
): Promise<MailOutcome> {
  const { subject, text } = mailText[language].reset
  const letter = { subject, text: text({ link: linkTo(env, site, `/reset-password?token=${token}`) }) }
  return sendMail(env, site, { ...letter, to, allowances: resetAllowances(userId, network) })
}

/** The names of the account's tournaments and clubs, without the sample tournament's, which anyone can guess. */
async function namesKnownTo(db: Database, user: Actor): Promise<string[]> {
  const held = await Promise.all([tournamentsOf(db, user), clubsOf(db, user)])
  const samples = Object.values(languageText).map(({ sampleName }) => sampleName)
  return held.flat().flatMap(({ name }) => (samples.includes(name) ? [] : foldName(name)))
}

/**
 * An unconfirmed address may be a stranger's, so a reset link alone must not open an account that holds anything. The
 * person who made the account proves it by naming one of its tournaments or clubs, which the mail does not mention.
 */
export async function whyNotAccountHolder(db: Database, user: Actor, eventName: unknown): Promise<Failure | null> {
  const names = await namesKnownTo(db, user)
  if (names.length === 0) return null
  if (typeof eventName !== 'string' || !eventName) return { code: 'event-name-needed' }
  const tries = { of: ['event-name', user.id], times: TRIES_A_DAY, periodMs: DAY_MS }
  if (!(await take(db, [tries]))) return { code: 'too-many-event-names', limit: TRIES_A_DAY }
  return names.includes(foldName(eventName)) ? null : { code: 'wrong-event-name' }
}
