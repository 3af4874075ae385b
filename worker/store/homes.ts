import { randomInt } from 'node:crypto'
import { eq } from 'drizzle-orm'
import { tournaments } from '../../schema/tables/tournaments'
import { database, furtherDatabases, sizeOf, storeIn, type TournamentStore } from '../base/database'
import type { Env } from '../base/env'
import { withinDeadline } from '../base/passing'

/** A tournament's home is the database that holds its rows. It is chosen once, and never changes. */

/** D1 holds 10 GB. The rest is left for the tournaments that are in a database already, which go on growing. */
const OPEN_BELOW_BYTES = 8_000_000_000

const SIZE_DEADLINE_MS = 3_000

/**
 * Any of the further databases that answers and has room, or else the emptiest. The central database takes tournaments
 * only while it is the only one, because nobody can sign in once it is full.
 */
export async function chooseHome(env: Env): Promise<string | null> {
  // Only six calls go out at a time, so the latest databases, which are likeliest to have room, are asked first.
  const latestFirst = [...furtherDatabases(env)].toSorted(([a], [b]) => b.localeCompare(a, 'en', { numeric: true }))
  const probes = latestFirst.map(async ([home, binding]) => ({
    home,
    size: await withinDeadline(sizeOf(binding), SIZE_DEADLINE_MS),
  }))
  const settled = await Promise.allSettled(probes)
  const answered = settled.flatMap((probe) => (probe.status === 'fulfilled' ? [probe.value] : []))
  // If none answered, this throws the first one's failure.
  if (answered.length === 0) await Promise.all(probes)
  const open = answered.filter(({ size }) => size < OPEN_BELOW_BYTES)
  const chosen = open.length > 0 ? open[randomInt(open.length)] : answered.toSorted((a, b) => a.size - b.size)[0]
  return chosen?.home ?? null
}

/** The home that the directory names, or undefined if it does not list the tournament. */
export async function listedHome(env: Env, id: string): Promise<string | null | undefined> {
  const { home } = tournaments
  return (await database(env.DB).select({ home }).from(tournaments).where(eq(tournaments.id, id)).get())?.home
}

export const storeOf = async (env: Env, id: string): Promise<TournamentStore> =>
  storeIn(env, furtherDatabases(env).size > 0 ? ((await listedHome(env, id)) ?? null) : null, id)
