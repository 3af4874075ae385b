import { count, eq, is, sql } from 'drizzle-orm'
import { SQLiteColumn, SQLiteTable } from 'drizzle-orm/sqlite-core'
import { invitations, members } from '../../schema/tables/clubs'
import { festivalSections, festivals } from '../../schema/tables/festivals'
import { phonePasses } from '../../schema/tables/phone'
import { tournaments } from '../../schema/tables/tournaments'
import type { Database, Statement, TournamentStore } from '../base/database'
import { festivalOf, type Id, sectionsOf } from '../base/scopes'

const modules = import.meta.glob<Record<string, unknown>>('../../schema/tables/*.ts', { eager: true })

/** Every table with a `tournamentId`, so that a new one cannot be forgotten when a tournament goes. */
const OWNED_TABLES = Object.values(modules)
  .flatMap((module) => Object.values(module))
  .flatMap((table) =>
    is(table, SQLiteTable) && 'tournamentId' in table && is(table.tournamentId, SQLiteColumn)
      ? [{ table, column: table.tournamentId }]
      : [],
  )

function deletions(db: Database, id: string): [Statement, ...Statement[]] {
  const rows = OWNED_TABLES.map(({ table, column }): Statement => db.delete(table).where(eq(column, id)))
  return [db.delete(tournaments).where(eq(tournaments.id, id)), ...rows]
}

/** Deletes the roles and invitations of a scope. */
export const dropStaff = (db: Database, scopeId: Id): Statement[] =>
  [members, invitations].map((table) => db.delete(table).where(eq(table.scopeId, scopeId)))

/**
 * Ends the phone codes of a festival that goes. They still name the helpers of their entries, so a section takes them
 * over, and they are deleted with that. It must come while the festival has its sections.
 */
export const retirePasses = (db: Database, festivalId: Id): Statement =>
  db
    .update(phonePasses)
    .set({
      tournamentId: sql`coalesce(${sectionsOf(db, festivalId)}, ${phonePasses.tournamentId})`,
      revokedAt: sql`coalesce(${phonePasses.revokedAt}, ${new Date().toISOString()})`,
    })
    .where(eq(phonePasses.tournamentId, festivalId))

/** A festival goes with its last section. These must come before the section's own row is deleted. */
export function dropFestivalOfOnly(db: Database, tournamentId: string): [Statement, ...Statement[]] {
  const lone = db
    .select({ id: festivalSections.festivalId })
    .from(festivalSections)
    .where(eq(festivalSections.festivalId, festivalOf(db, tournamentId)))
    .groupBy(festivalSections.festivalId)
    .having(eq(count(), 1))
  return [db.delete(festivals).where(eq(festivals.id, lone)), ...dropStaff(db, lone), retirePasses(db, lone)]
}

export async function removeFromHome({ db, id }: TournamentStore): Promise<void> {
  await db.batch(deletions(db, id))
}

/** Deletes all that the central database has of the tournament, and its staff. */
export async function removeFromDirectory({ central, id }: TournamentStore): Promise<void> {
  await central.batch([...dropFestivalOfOnly(central, id), ...deletions(central, id), ...dropStaff(central, id)])
}
