import { addHours } from 'date-fns'
import { and, asc, eq, notExists, sql } from 'drizzle-orm'
import { fail, type Outcome, ok } from '../../core/outcome'
import { PASS_HOURS, type Pass } from '../../core/phone/pass'
import { CODE_LENGTH, type IssuedPass, type NewPass } from '../../schema/contracts/phone'
import type { Failure } from '../../schema/problems'
import { users } from '../../schema/tables/accounts'
import { festivals } from '../../schema/tables/festivals'
import { phonePasses } from '../../schema/tables/phone'
import { randomCode } from '../base/codes'
import type { Database, Statement, TournamentStore } from '../base/database'
import type { Id } from '../base/scopes'
import { isValidPass } from '../clubs/hand-outs'
import { type Allowance, counting, roomIn } from '../http/tallies'

/** Phone codes are kept in the central database, so that they end in the same batch as their maker's role. */

export const MAX_VALID_PASSES = 100

/** A tournament or a festival. */
type Scope = Pick<TournamentStore, 'central' | 'id'>

export const withNewCode = (id: string, pass: NewPass, now: string): Omit<IssuedPass, 'maker'> => ({
  ...pass,
  id,
  code: randomCode(CODE_LENGTH),
  expiresAt: addHours(now, PASS_HOURS).toISOString(),
})

/**
 * Only a wrong code counts against the allowances. Once they are used up a right code is refused too, or guessing could
 * go on. It is one batch, so guesses that are sent together cannot pass the limit.
 */
export async function passByCode(
  db: Database,
  code: string,
  guesses: readonly Allowance[],
): Promise<Outcome<{ pass: Pass & { tournamentId: string }; festivalId: string | null }, Failure>> {
  const hasCode = eq(phonePasses.code, code)
  const [[found], , counted] = await db.batch([
    db
      .select({ pass: phonePasses, festivalId: sql<string | null>`${festivals.id}`.as('festival_id') })
      .from(phonePasses)
      .leftJoin(festivals, eq(festivals.id, phonePasses.tournamentId))
      .where(and(hasCode, roomIn(db, guesses))),
    ...counting(db, guesses, notExists(db.select().from(phonePasses).where(hasCode))),
  ])
  return found ? ok(found) : fail({ code: counted.length > 0 ? 'no-such-pass' : 'phone-too-fast' })
}

export async function passById({ central, id }: Scope, passId: string): Promise<Pass | undefined> {
  const isThis = and(eq(phonePasses.tournamentId, id), eq(phonePasses.id, passId))
  const [[pass]] = await central.batch([central.select().from(phonePasses).where(isThis)])
  return pass
}

export async function validPasses({ central, id }: { central: Database; id: Id }, now: string): Promise<IssuedPass[]> {
  const rows = await central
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

export const insertPass = ({ central, id }: Scope, pass: Omit<IssuedPass, 'maker'>, madeBy: string): Statement =>
  central
    .insert(phonePasses)
    .values({ ...pass, tournamentId: id, madeBy })
    .onConflictDoNothing()

export const revokePass = ({ central }: Scope, passId: string, now: string): Statement =>
  central.update(phonePasses).set({ revokedAt: now }).where(eq(phonePasses.id, passId))
