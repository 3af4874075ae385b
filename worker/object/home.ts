import { furtherDatabases, storeIn, type TournamentStore } from '../base/database'
import type { Env } from '../base/env'
import { chooseHome, listedHome } from '../store/homes'

/**
 * An object notes its tournament's home in its own storage. That saves a trip to the directory at each waking, and finds
 * a new tournament whose row did not reach the directory.
 */

const KEY = 'home'

export async function findStore({ storage }: DurableObjectState, env: Env, id: string): Promise<TournamentStore> {
  const noted = storage.kv.get<string | null>(KEY)
  if (noted !== undefined || furtherDatabases(env).size === 0) return storeIn(env, noted ?? null, id)
  const listed = await listedHome(env, id)
  if (listed !== undefined) storage.kv.put(KEY, listed)
  return storeIn(env, listed ?? null, id)
}

/** A second try keeps the home of the first, whose batch may still arrive there. */
export async function newStore({ storage }: DurableObjectState, env: Env, id: string): Promise<TournamentStore> {
  const home = storage.kv.get<string | null>(KEY) ?? (await chooseHome(env))
  if (home !== null) storage.kv.put(KEY, home)
  return storeIn(env, home, id)
}
