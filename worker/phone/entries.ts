import { and, asc, desc, eq, inArray, notExists, sql } from 'drizzle-orm'
import { alias } from 'drizzle-orm/sqlite-core'
import { MAX_REPORTS } from '../../core/facts/phone'
import type { Pass, PhoneEntry, PhoneEntryState, StoredPhoneEntry } from '../../core/phone/pass'
import type { RecordedPhoneEntry } from '../../schema/contracts/phone'
import { phoneEntries, phonePasses } from '../../schema/tables/phone'
import type { Statement, TournamentStore } from '../base/database'

const among = (ids: readonly string[]): ReturnType<typeof inArray> =>
  inArray(phoneEntries.id, sql`(select value from json_each(${JSON.stringify(ids)}))`)

/** Oldest first. */
export async function phoneEntriesOf(
  { db, id }: TournamentStore,
  which: { readonly state?: PhoneEntryState; readonly ids?: readonly string[] },
): Promise<RecordedPhoneEntry[]> {
  const chosen = [which.state && eq(phoneEntries.state, which.state), which.ids && among(which.ids)]
  const rows = await db
    .select({ entry: phoneEntries, holder: phonePasses.holder })
    .from(phoneEntries)
    .innerJoin(phonePasses, eq(phonePasses.id, phoneEntries.passId))
    .where(and(eq(phoneEntries.tournamentId, id), ...chosen))
    .orderBy(asc(phoneEntries.at))
  return rows.map(({ entry: { tournamentId: _tournament, passId: _pass, ...entry }, holder }) => ({ ...entry, holder }))
}

export const phoneEntryById = (
  { db, id }: TournamentStore,
  entryId: string,
): Promise<(StoredPhoneEntry & { passId: string }) | undefined> =>
  db
    .select()
    .from(phoneEntries)
    .where(and(eq(phoneEntries.tournamentId, id), eq(phoneEntries.id, entryId)))
    .get()

/** Newest first. SQLite's `rowid` gives the order of arrival, also within one millisecond. */
export const latestPhoneEntriesOf = ({ db, id }: TournamentStore, pass: Pass): Promise<StoredPhoneEntry[]> =>
  db
    .select()
    .from(phoneEntries)
    .where(and(eq(phoneEntries.tournamentId, id), eq(phoneEntries.passId, pass.id)))
    .orderBy(desc(sql`rowid`))
    .limit(MAX_REPORTS)

/** The rejected entries after which no phone has entered that game again. */
export function openRejections({ db, id }: TournamentStore): Promise<PhoneEntry[]> {
  const later = alias(phoneEntries, 'later')
  const sameGame = (['tournamentId', 'round', 'white', 'black'] as const).map((key) =>
    eq(later[key], phoneEntries[key]),
  )
  const enteredAgain = db
    .select({ id: later.id })
    .from(later)
    .where(and(...sameGame, sql`${later}.rowid > ${phoneEntries}.rowid`))
  return db
    .select()
    .from(phoneEntries)
    .where(and(eq(phoneEntries.tournamentId, id), eq(phoneEntries.state, 'rejected'), notExists(enteredAgain)))
}

export const insertPhoneEntry = ({ db, id }: TournamentStore, pass: Pass, entry: StoredPhoneEntry): Statement =>
  db.insert(phoneEntries).values({ ...entry, tournamentId: id, passId: pass.id })

export const markPhoneEntries = (
  { db, id }: TournamentStore,
  ids: readonly string[],
  state: PhoneEntryState,
): Statement =>
  db
    .update(phoneEntries)
    .set({ state })
    .where(and(eq(phoneEntries.tournamentId, id), among(ids)))
