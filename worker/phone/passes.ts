import { and, asc, eq, gt, isNull } from 'drizzle-orm'
import type { Pass } from '../../core/phone/pass'
import type { IssuedPass } from '../../schema/contracts/phone'
import { phonePasses } from '../../schema/tables/phone'
import type { Database, Shelf, Statement } from '../store/database'

export interface PassAddress {
  readonly tournamentId: string
  readonly passId: string
}

export const passByCode = (db: Database, code: string): Promise<PassAddress | undefined> =>
  db
    .select({ tournamentId: phonePasses.tournamentId, passId: phonePasses.id })
    .from(phonePasses)
    .where(eq(phonePasses.code, code))
    .get()

export const passById = ({ db, id }: Shelf, passId: string): Promise<Pass | undefined> =>
  db
    .select()
    .from(phonePasses)
    .where(and(eq(phonePasses.tournamentId, id), eq(phonePasses.id, passId)))
    .get()

export async function validPasses({ db, id }: Shelf, now: string): Promise<IssuedPass[]> {
  const rows = await db
    .select()
    .from(phonePasses)
    .where(and(eq(phonePasses.tournamentId, id), isNull(phonePasses.revokedAt), gt(phonePasses.expiresAt, now)))
    .orderBy(asc(phonePasses.expiresAt))
  return rows.map(({ tournamentId: _tournament, revokedAt: _never, ...pass }) => pass)
}

export const insertPass = ({ db, id }: Shelf, pass: IssuedPass): Statement =>
  db.insert(phonePasses).values({ ...pass, tournamentId: id })

export const revokePass = ({ db }: Shelf, pass: Pass, now: string): Statement =>
  db.update(phonePasses).set({ revokedAt: now }).where(eq(phonePasses.id, pass.id))
