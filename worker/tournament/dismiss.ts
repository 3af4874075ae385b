import { eq } from 'drizzle-orm'
import { listeners } from '../../schema/tables/clubs'
import { database } from '../base/database'
import type { Env } from '../base/env'
import { tournamentObject } from './stub'

/** Closes every staff socket of an account. Its browsers reconnect, and get in again wherever they still may. */
export async function dismissEverywhere(env: Env, userId: string): Promise<void> {
  const rows = await database(env.DB).select().from(listeners).where(eq(listeners.userId, userId))
  await Promise.all(rows.map(({ tournamentId }) => tournamentObject(env, tournamentId).dismiss(userId)))
}
