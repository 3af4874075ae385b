import { addDays } from 'date-fns'
import { and, eq, gt, lte, ne, or, type SQL } from 'drizzle-orm'
import { mailText } from '#locales/mail'
import { fail, type Outcome, ok } from '../../core/outcome'
import type { Language } from '../../locales/languages'
import type { Address, Delivery } from '../../schema/contracts/account'
import type { Failure } from '../../schema/problems'
import { addressLinks, users } from '../../schema/tables/accounts'
import { randomCode } from '../base/codes'
import { type Database, database, type Statement } from '../base/database'
import type { Env } from '../base/env'
import { fingerprintOf } from '../base/fingerprint'
import { endLinks, endPasswordLinks } from './links'
import { confirmAllowances, linkTo, mailMode, sendMail } from './send-mail'

/** An account's e-mail address: confirming it, and changing it. */

const LINK_DAYS = 3
const TOKEN_LENGTH = 28

/** An account, and the request that acts for it. */
export interface Asker {
  readonly env: Env
  readonly userId: string
  /** Any address of this server. */
  readonly site: string
  readonly network: string
  readonly language: Language
}

const openLinksOf = (userId: string): SQL | undefined =>
  and(eq(addressLinks.userId, userId), gt(addressLinks.expiresAt, new Date().toISOString()))

export async function addressOf({ env, userId, site }: Asker): Promise<Address> {
  const db = database(env.DB)
  const [[user], links] = await db.batch([
    db.select({ email: users.email, isConfirmed: users.emailVerified }).from(users).where(eq(users.id, userId)),
    db.select({ email: addressLinks.email }).from(addressLinks).where(openLinksOf(userId)),
  ])
  if (!user) throw new Error('The account is gone')
  const awaited = links.find(({ email }) => email !== user.email || !user.isConfirmed)
  return { ...user, linkSentTo: awaited?.email ?? null, mail: mailMode(env, site) }
}

/** Deletes expired links and those for any other address, since only one address can await confirmation. */
const endLinksBesides = (db: Database, userId: string, email: string): Statement => {
  const isOver = or(ne(addressLinks.email, email), lte(addressLinks.expiresAt, new Date().toISOString()))
  return db.delete(addressLinks).where(and(eq(addressLinks.userId, userId), isOver))
}

/** Mails a link that confirms the address. Gives null on a site that sends no mail, where nothing needs that. */
export async function mailLink({ env, userId, site, network, language }: Asker, to: string): Promise<Delivery | null> {
  if (mailMode(env, site) !== 'sent') return null
  const token = randomCode(TOKEN_LENGTH)
  const { subject, text } = mailText[language].confirm
  const letter = {
    subject,
    text: text({ link: linkTo(env, site, `/confirm-address?token=${token}`), days: LINK_DAYS }),
  }
  const allowances = confirmAllowances(userId, to, network)
  const delivery = await sendMail(env, site, { ...letter, to, allowances })
  if (delivery !== 'sent') return delivery
  const db = database(env.DB)
  const link = { id: fingerprintOf(token), userId, email: to, expiresAt: addDays(new Date(), LINK_DAYS).toISOString() }
  await db.batch([endLinksBesides(db, userId, to), db.insert(addressLinks).values(link)])
  return delivery
}

const isTaken = async (db: Database, userId: string, email: string): Promise<boolean> =>
  (await db.$count(users, and(eq(users.email, email), ne(users.id, userId)))) > 0

const setAddress = (db: Database, userId: string, email: string, emailVerified: boolean): Statement =>
  db.update(users).set({ email, emailVerified, updatedAt: new Date() }).where(eq(users.id, userId))

/** Does nothing if the address has been changed meanwhile. */
export const markConfirmed = (db: Database, userId: string, email: string): Statement =>
  db
    .update(users)
    .set({ emailVerified: true })
    .where(and(eq(users.id, userId), eq(users.email, email)))

/**
 * An unconfirmed address may be a stranger's, so it is replaced at once. A confirmed one stays until the new one is
 * confirmed too.
 */
export async function changeAddress(asker: Asker, typed: string): Promise<Outcome<Delivery | null, Failure>> {
  const { env, userId } = asker
  const db = database(env.DB)
  const email = typed.toLowerCase()
  if (await isTaken(db, userId, email)) return fail({ code: 'address-taken' })
  const old = await addressOf(asker)
  if (email === old.email && old.isConfirmed) {
    await db.batch([endLinksBesides(db, userId, email)])
    return ok(null)
  }
  const waitsForLink = old.isConfirmed && old.mail === 'sent'
  if (email !== old.email && !waitsForLink)
    await db.batch([setAddress(db, userId, email, false), ...endLinks(db, userId)])
  return ok(await mailLink(asker, email))
}

export async function callOffChange(asker: Asker): Promise<void> {
  const db = database(asker.env.DB)
  await db.batch([endLinksBesides(db, asker.userId, (await addressOf(asker)).email)])
}

/** It takes both the link and the account's own session, so a stranger who gets the mail can confirm nothing. */
export async function confirmAddress({ env, userId }: Asker, token: string): Promise<Outcome<void, Failure>> {
  const db = database(env.DB)
  const link = await db
    .select({ email: addressLinks.email, present: users.email })
    .from(addressLinks)
    .innerJoin(users, eq(users.id, addressLinks.userId))
    .where(and(eq(addressLinks.id, fingerprintOf(token)), openLinksOf(userId)))
    .get()
  if (!link) return fail({ code: 'address-link-ended' })
  if (await isTaken(db, userId, link.email)) return fail({ code: 'address-taken' })
  const toOldAddress = link.email === link.present ? [] : [endPasswordLinks(db, userId)]
  await db.batch([setAddress(db, userId, link.email, true), ...toOldAddress])
  return ok(undefined)
}
