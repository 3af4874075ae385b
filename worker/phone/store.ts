import { and, asc, eq, gt, inArray, isNull, sql } from 'drizzle-orm'
import type { EntryState, Pass, PhoneEntry } from '../../core/phone/pass'
import type { IssuedPass, RecordedEntry } from '../../schema/contracts/phone'
import { phoneEntries, phonePasses } from '../../schema/tables/phone'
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

const among = (ids: readonly string[]): ReturnType<typeof inArray> =>
  inArray(phoneEntries.id, sql`(select value from json_each(${JSON.stringify(ids)}))`)

/** Oldest first. */
export async function entriesOf(
  { db, id }: Shelf,
  which: { readonly state?: EntryState; readonly ids?: readonly string[] },
): Promise<RecordedEntry[]> {
  const chosen = [which.state && eq(phoneEntries.state, which.state), which.ids && among(which.ids)]
  const rows = await db
    .select({ entry: phoneEntries, holder: phonePasses.holder })
    .from(phoneEntries)
    .innerJoin(phonePasses, eq(phonePasses.id, phoneEntries.passId))
    .where(and(eq(phoneEntries.tournamentId, id), ...chosen))
    .orderBy(asc(phoneEntries.at))
  return rows.map(({ entry: { tournamentId: _tournament, passId: _pass, ...entry }, holder }) => ({ ...entry, holder }))
}

export const insertEntry = ({ db, id }: Shelf, pass: Pass, entry: PhoneEntry, at: string): Statement =>
  db.insert(phoneEntries).values({ ...entry, tournamentId: id, passId: pass.id, at, state: 'unchecked' })

export const markEntries = ({ db, id }: Shelf, ids: readonly string[], state: EntryState): Statement =>
  db
    .update(phoneEntries)
    .set({ state })
    .where(and(eq(phoneEntries.tournamentId, id), among(ids)))
