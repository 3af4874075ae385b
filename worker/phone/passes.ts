import { and, asc, eq } from 'drizzle-orm'
import type { Pass } from '../../core/phone/pass'
import type { IssuedPass } from '../../schema/contracts/phone'
import { users } from '../../schema/tables/accounts'
import { phonePasses } from '../../schema/tables/phone'
import type { Database, Statement, TournamentStore } from '../base/database'
import { endLapsedHandOutsOf, isValidPass } from '../clubs/hand-outs'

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

export const passById = ({ db, id }: TournamentStore, passId: string): Promise<Pass | undefined> =>
  db
    .select()
    .from(phonePasses)
    .where(and(eq(phonePasses.tournamentId, id), eq(phonePasses.id, passId)))
    .get()

export async function validPasses({ db, id }: TournamentStore, now: string): Promise<IssuedPass[]> {
  const rows = await db
    .select({ pass: phonePasses, maker: users.name })
    .from(phonePasses)
    .leftJoin(users, eq(users.id, phonePasses.madeBy))
    .where(and(eq(phonePasses.tournamentId, id), isValidPass(now)))
    .orderBy(asc(phonePasses.expiresAt))
  return rows.map(({ pass: { tournamentId: _tournament, revokedAt: _never, madeBy: _id, ...pass }, maker }) => ({
    ...pass,
    maker,
  }))
}

export const insertPass = (
  { db, id }: TournamentStore,
  pass: Omit<IssuedPass, 'maker'>,
  madeBy: string,
): Statement[] => [
  db.insert(phonePasses).values({ ...pass, tournamentId: id, madeBy }),
  ...endLapsedHandOutsOf(db, madeBy),
]

export const revokePass = ({ db }: TournamentStore, pass: Pass, now: string): Statement =>
  db.update(phonePasses).set({ revokedAt: now }).where(eq(phonePasses.id, pass.id))
