import type { MailMode, MailOutcome } from '../../schema/contracts/account'
import { database } from '../base/database'
import type { Env } from '../base/env'
import { logError, logWarning } from '../base/log'
import { type Allowance, DAY_MS, giveBack, take } from '../http/tallies'

interface Letter {
  readonly subject: string
  readonly text: string
}

export interface Mail extends Letter {
  readonly to: string
  /** What it counts against, so that one account or network gets only a small share of the site's mail. */
  readonly allowances: readonly Allowance[]
}

const daily = (times: number, ...of: string[]): Allowance => ({ of, times, periodMs: DAY_MS })

/** Anyone can make accounts, so the asker's network is counted too. */
export const invitationAllowances = (senderId: string, network: string): Allowance[] => [
  daily(20, 'invitations', senderId),
  daily(100, 'invitations', network),
]

/**
 * The account's limit is above that of one address, so that links to a mistyped address leave some for the right one.
 */
export const confirmAllowances = (userId: string, to: string, network: string): Allowance[] => [
  daily(5, 'confirm', to),
  daily(10, 'confirm', userId),
  daily(40, 'confirm', network),
]

/** Anyone can ask for a reset link, so one network may use up only a part of the account's allowance. */
export const resetAllowances = (userId: string, network: string): Allowance[] => [
  daily(5, 'reset', userId, network),
  daily(20, 'reset', userId),
  daily(40, 'reset', network),
]

/** A link to a page of this server. A local server prefers its own address, since a request can claim any host. */
export const linkTo = (env: Env, site: string, path: string): string => new URL(path, env.HALL_ORIGIN || site).href

const senderOf = (env: Env, site: string): string => env.MAIL_FROM || `no-reply@${new URL(site).hostname}`

/** `site` is any address of this server. Cloudflare sends only from a domain of one's own. */
export function mailMode(env: Env, site: string): MailMode {
  if (!env.EMAIL) return 'printed'
  return senderOf(env, site).endsWith('.workers.dev') ? 'no-mail' : 'sent'
}

/** Plain text, so that a name in it stays text. */
export async function sendMail(env: Env, site: string, { to, allowances, ...letter }: Mail): Promise<MailOutcome> {
  // A name from an account may hold anything, also codes that a terminal would obey.
  const subject = letter.subject.replace(/\p{Cc}/gu, ' ')
  const text = letter.text.replace(/(?!\n)\p{Cc}/gu, ' ')
  if (!env.EMAIL) {
    console.log(`\nE-mail to ${to}: ${subject}\n\n${text}\n`)
    return 'printed'
  }
  if (mailMode(env, site) === 'no-mail') return 'no-mail'
  if (!(await take(database(env.DB), allowances))) {
    logWarning('rate-limited', { work: 'mail' })
    return 'daily-limit'
  }
  try {
    await env.EMAIL.send({ from: { name: 'Roundcall', email: senderOf(env, site) }, to, subject, text })
    return 'sent'
  } catch (error) {
    logError('mail-not-sent', {}, error)
    await giveBack(database(env.DB), allowances)
    return 'failed'
  }
}
