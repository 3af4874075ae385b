import { and, eq, inArray } from 'drizzle-orm'
import type { Tournament } from '../../core/model'
import type { PackedPairing, Slice } from '../../core/systems/dutch/preview/enumerate'
import { pairingsNow } from '../../core/systems/dutch/preview/recall'
import type { ResultLetters } from '../../core/systems/dutch/preview/results'
import { previewSlices as slices } from '../../schema/tables/preview'
import { jobs } from '../../schema/tables/requests'
import type { Statement, TournamentStore } from '../base/database'
import { fingerprintOf } from '../base/fingerprint'
import { asList } from '../store/pieces'
import { unpack } from './packing'

export interface KeyedSlice extends Slice {
  readonly key: string
}

export interface StoredSlice extends KeyedSlice {
  readonly id: string
}

export function saveSlice({ db, id: tournamentId }: TournamentStore, slice: KeyedSlice, data: string): Statement {
  const { key, results, combinations } = slice
  const id = fingerprintOf([key, results, combinations]).slice(0, 16)
  return db.insert(slices).values({ tournamentId, id, key, results, combinations, data }).onConflictDoNothing()
}

/** Lists the slices without loading their seatings. */
export const listSlices = ({ db, id }: TournamentStore): Promise<StoredSlice[]> =>
  db
    .select({ id: slices.id, key: slices.key, results: slices.results, combinations: slices.combinations })
    .from(slices)
    .where(eq(slices.tournamentId, id))

const named = (store: TournamentStore, ids: readonly string[]): ReturnType<typeof and> =>
  and(eq(slices.tournamentId, store.id), inArray(slices.id, asList(ids)))

export const dropSlices = (store: TournamentStore, ids: readonly string[]): Statement =>
  store.db.delete(slices).where(named(store, ids))

/** A pairing for each combination of the open games, or null unless these slices have them all. */
export async function readSeatings(
  store: TournamentStore,
  ids: readonly string[],
  now: ResultLetters,
): Promise<PackedPairing[] | null> {
  const rows = await store.db.select().from(slices).where(named(store, ids))
  const paired = rows.map((row) => ({ ...row, pairings: unpack(row.data) }))
  return pairingsNow(paired, now)
}

/** Pairing or unpairing a round deletes the preview and its jobs. A job that is still under way ends as outdated. */
export function forgetPreview({ db, id }: TournamentStore, before: Tournament, after: Tournament): Statement[] {
  if (before.rounds.length === after.rounds.length) return []
  return [
    db.delete(slices).where(eq(slices.tournamentId, id)),
    db.delete(jobs).where(and(eq(jobs.tournamentId, id), eq(jobs.kind, 'preview'))),
  ]
}
