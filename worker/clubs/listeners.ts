import { and, eq } from 'drizzle-orm'
import { listeners } from '../../schema/tables/clubs'
import type { Env } from '../env'
import { tournamentObject } from '../object/stub'
import { database, type Shelf } from '../store/database'

export async function noteListener({ db, id }: Shelf, userId: string): Promise<void> {
  await db.insert(listeners).values({ userId, tournamentId: id }).onConflictDoNothing()
}

/** Closes every staff socket of an account. Its browsers reconnect, and get in again wherever they still may. */
export async function dismissEverywhere(env: Env, userId: string): Promise<void> {
  const rows = await database(env.DB).select().from(listeners).where(eq(listeners.userId, userId))
  await Promise.all(rows.map(({ tournamentId }) => tournamentObject(env, tournamentId).dismiss(userId)))
}

export async function forgetListener({ db, id }: Shelf, userId: string): Promise<void> {
  await db.delete(listeners).where(and(eq(listeners.userId, userId), eq(listeners.tournamentId, id)))
}
