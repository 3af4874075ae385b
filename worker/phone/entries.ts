import { and, asc, desc, eq, inArray, notExists, type SQL, sql } from 'drizzle-orm'
import { alias } from 'drizzle-orm/sqlite-core'
import { MAX_REPORTS } from '../../core/facts/phone'
import type { Pass, PhoneEntry, PhoneEntryState, StoredPhoneEntry } from '../../core/phone/pass'
import type { RecordedPhoneEntry } from '../../schema/contracts/phone'
import { phoneEntries, phonePasses } from '../../schema/tables/phone'
import type { Statement, TournamentStore } from '../base/database'
import { asList } from '../store/pieces'

const among = (ids: readonly string[]): ReturnType<typeof inArray> => inArray(phoneEntries.id, asList(ids))

/** Oldest first. */
export async function phoneEntriesOf(
  { db, central, id }: TournamentStore,
  which: { readonly state?: PhoneEntryState; readonly ids?: readonly string[] },
): Promise<RecordedPhoneEntry[]> {
  const chosen = [which.state && eq(phoneEntries.state, which.state), which.ids && among(which.ids)]
  const rows = await db
    .select()
    .from(phoneEntries)
    .where(and(eq(phoneEntries.tournamentId, id), ...chosen))
    .orderBy(asc(phoneEntries.at), sql`rowid`)
  if (rows.length === 0) return []
  const passes = await central
    .select({ id: phonePasses.id, holder: phonePasses.holder })
    .from(phonePasses)
    .where(inArray(phonePasses.id, asList([...new Set(rows.map(({ passId }) => passId))])))
  const holders = new Map(passes.map((pass) => [pass.id, pass.holder]))
  return rows.map(({ tournamentId: _tournament, passId, ...entry }) => ({
    ...entry,
    holder: holders.get(passId) ?? '',
  }))
}

const isEntry = ({ id }: TournamentStore, entryId: string): SQL | undefined =>
  and(eq(phoneEntries.tournamentId, id), eq(phoneEntries.id, entryId))

export const isStored = async (store: TournamentStore, entryId: string): Promise<boolean> =>
  (await store.db.$count(phoneEntries, isEntry(store, entryId))) > 0

/** Newest first. SQLite's `rowid` gives the order of arrival, also within one millisecond. */
const latestOf = ({ db, id }: TournamentStore, pass: Pass): Statement =>
  db
    .select()
    .from(phoneEntries)
    .where(and(eq(phoneEntries.tournamentId, id), eq(phoneEntries.passId, pass.id)))
    .orderBy(desc(sql`rowid`))
    .limit(MAX_REPORTS)

/** The rejected entries after which no phone has entered that game again. */
function openRejections({ db, id }: TournamentStore): Statement {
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

export type EntriesForPhone = readonly [
  latest: StoredPhoneEntry[],
  rejected: PhoneEntry[],
  sent?: (StoredPhoneEntry & { passId: string })[],
]

/** The reads that give `EntriesForPhone`. The last finds the entry that the phone is sending, if that is stored. */
export const entriesForPhone = (store: TournamentStore, pass: Pass, entryId: string | undefined): Statement[] => [
  latestOf(store, pass),
  openRejections(store),
  ...(entryId === undefined ? [] : [store.db.select().from(phoneEntries).where(isEntry(store, entryId))]),
]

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
