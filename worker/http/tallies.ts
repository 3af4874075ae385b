import { and, eq, gt, gte, inArray, lte, notExists, or, type SQL, sql } from 'drizzle-orm'
import { tallies } from '../../schema/tables/tallies'
import type { Database } from '../base/database'
import { fingerprintOf } from '../base/fingerprint'

/** Rate limits that are counted in D1. Cloudflare's own last a minute at most, and cannot be read without counting. */

export const MINUTE_MS = 60_000
export const DAY_MS = 24 * 60 * MINUTE_MS

export interface Allowance {
  /** What is counted, and for whom. */
  readonly of: readonly string[]
  readonly times: number
  readonly periodMs: number
}

function usedUp(allowances: readonly Allowance[], now: number): SQL | undefined {
  const each = allowances.map(({ of, times }) => and(eq(tallies.key, fingerprintOf(of)), gte(tallies.count, times)))
  return and(gt(tallies.endsAt, now), or(...each))
}

export const hasRoom = async (db: Database, allowances: readonly Allowance[]): Promise<boolean> =>
  (await db.$count(tallies, usedUp(allowances, Date.now()))) === 0

/** An SQL condition: that none of the allowances is used up. */
export const roomIn = (db: Database, allowances: readonly Allowance[]): SQL =>
  notExists(db.select().from(tallies).where(usedUp(allowances, Date.now())))

/**
 * Statements that count one against each allowance, or none if any is used up. The second does both, so simultaneous
 * requests cannot pass the limit together, and gives the rows that it counted.
 */
export function counting(db: Database, allowances: readonly Allowance[], onlyIf?: SQL) {
  const now = Date.now()
  const firsts = JSON.stringify(allowances.map(({ of, periodMs }) => [fingerprintOf(of), now + periodMs]))
  const isDue = and(roomIn(db, allowances), onlyIf)
  return [
    db.delete(tallies).where(lte(tallies.endsAt, now)),
    db
      .insert(tallies)
      .select(sql`select value ->> 0, 1, value ->> 1 from json_each(${firsts}) where ${isDue}`)
      .onConflictDoUpdate({ target: tallies.key, set: { count: sql`${tallies.count} + 1` } })
      .returning(),
  ] as const
}

/** Answers whether there was room to count one more. */
export async function take(db: Database, allowances: readonly Allowance[]): Promise<boolean> {
  const [, counted] = await db.batch(counting(db, allowances))
  return counted.length > 0
}

/** Undoes `take`, for work that then failed. */
export async function giveBack(db: Database, allowances: readonly Allowance[]): Promise<void> {
  const keys = allowances.map(({ of }) => fingerprintOf(of))
  await db
    .update(tallies)
    .set({ count: sql`${tallies.count} - 1` })
    .where(inArray(tallies.key, keys))
}
