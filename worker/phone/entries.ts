import { and, asc, eq, inArray, sql } from 'drizzle-orm'
import type { EntryState, Pass, PhoneEntry } from '../../core/phone/pass'
import type { RecordedEntry } from '../../schema/contracts/phone'
import { phoneEntries, phonePasses } from '../../schema/tables/phone'
import type { Shelf, Statement } from '../store/database'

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
