import type { Context } from 'hono'
import type { Delivery } from '../../schema/contracts/clubs'
import type { Env } from '../env'
import type { Signed } from '../http/router'
import { logError } from '../log'

export interface Letter {
  readonly subject: string
  readonly text: string
}

/** For what an account could abuse by repeating it: sending e-mail, or guessing its password. */
export const isWithinLimit = async (c: Context<Signed>, what: string): Promise<boolean> =>
  (await c.env.ACCOUNT_LIMIT.limit({ key: `${what} ${c.var.actor.id}` })).success

/** Plain text, so that a name in it stays text. `site` is any address of this server. */
export async function sendMail(env: Env, site: string, to: string, letter: Letter): Promise<Delivery> {
  // A name from an account may hold anything, also codes that a terminal would obey.
  const subject = letter.subject.replace(/\p{Cc}/gu, ' ')
  const text = letter.text.replace(/(?!\n)\p{Cc}/gu, ' ')
  if (!env.EMAIL) {
    console.log(`\nE-mail to ${to}: ${subject}\n\n${text}\n`)
    return 'printed'
  }
  try {
    const from = { name: 'Roundcall', email: env.MAIL_FROM || `no-reply@${new URL(site).hostname}` }
    await env.EMAIL.send({ from, to, subject, text })
    return 'sent'
  } catch (error) {
    logError('mail-not-sent', {}, error)
    return 'failed'
  }
}
