import { dequal } from 'dequal'
import { and, eq, type SQL, sql } from 'drizzle-orm'
import { detailsOf, findAmong, type KeptDetails, updatedWith } from '../../core/clubs/people'
import { newPlayer } from '../../core/model/defaults'
import { MAX_PLAYERS } from '../../core/model/limits'
import { fail, type Outcome, ok } from '../../core/outcome'
import type { ClubPlayer, ListedPerson, Merged, Person } from '../../schema/contracts/clubs'
import type { Failure } from '../../schema/problems'
import { clubPlayers } from '../../schema/tables/clubs'
import type { Database } from '../base/database'
import { asTables } from '../store/pieces'

const completed = (person: Person): KeptDetails => detailsOf(newPlayer('p0', person))

const isPlayer = (clubId: string, id: string): SQL | undefined =>
  and(eq(clubPlayers.clubId, clubId), eq(clubPlayers.id, id))

export async function playersOf(db: Database, clubId: string): Promise<ClubPlayer[]> {
  const rows = await db.select().from(clubPlayers).where(eq(clubPlayers.clubId, clubId))
  return rows.map(({ id, details }) => ({ id, ...details }))
}

/** Adds those whom the list lacks, and brings the others up to date. */
export async function mergePlayers(
  db: Database,
  clubId: string,
  people: ListedPerson[],
): Promise<Outcome<Merged, Failure>> {
  const listed = await playersOf(db, clubId)
  const offered = people.map(completed)
  const found = findAmong(listed, offered)
  const byId = new Map<string | null, ClubPlayer>(listed.map((player) => [player.id, player]))
  if (people.some(({ id }) => id && !byId.has(id))) return fail({ code: 'stale' })
  const known = people.map(({ id }, index) => (id === undefined ? found[index] : byId.get(id)))
  const added = known.filter((player) => !player).length
  if (listed.length + added > MAX_PLAYERS) return fail({ code: 'club-list-full', limit: MAX_PLAYERS })

  const rows = offered.flatMap((person, index) => {
    const old = known[index]
    if (!old) return [[crypto.randomUUID(), person]]
    const updated = updatedWith(old, person)
    return dequal(updated, detailsOf(old)) ? [] : [[old.id, updated]]
  })
  const [first, ...others] = asTables(rows).map((table) =>
    db
      .insert(clubPlayers)
      .select(sql`select ${clubId}, value ->> 0, value -> 1 from ${table}`)
      .onConflictDoUpdate({ target: [clubPlayers.clubId, clubPlayers.id], set: { details: sql`excluded.details` } }),
  )
  if (first) await db.batch([first, ...others])
  return ok({ added, updated: rows.length - added })
}

/** Answers whether the list has that player. */
export async function replacePlayer(db: Database, clubId: string, id: string, person: Person): Promise<boolean> {
  const [old] = person.hidden === undefined ? await db.select().from(clubPlayers).where(isPlayer(clubId, id)) : []
  const changed = await db
    .update(clubPlayers)
    .set({ details: completed({ hidden: old?.details.hidden, ...person }) })
    .where(isPlayer(clubId, id))
    .returning()
  return changed.length > 0
}

export async function removePlayer(db: Database, clubId: string, id: string): Promise<void> {
  await db.delete(clubPlayers).where(isPlayer(clubId, id))
}
