import { eq } from 'drizzle-orm'
import { addressLinks, verifications } from '../../schema/tables/accounts'
import type { Database, Statement } from '../base/database'

/** The links that were mailed to an account: for a new password, and to confirm an address. */

export const endPasswordLinks = (db: Database, userId: string): Statement =>
  db.delete(verifications).where(eq(verifications.value, userId))

export const endLinks = (db: Database, userId: string): [Statement, Statement] => [
  endPasswordLinks(db, userId),
  db.delete(addressLinks).where(eq(addressLinks.userId, userId)),
]
