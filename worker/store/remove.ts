import { eq, is } from 'drizzle-orm'
import { SQLiteColumn, SQLiteTable } from 'drizzle-orm/sqlite-core'
import { invitations, members } from '../../schema/tables/clubs'
import { tournaments } from '../../schema/tables/tournaments'
import type { Database, Statement, TournamentStore } from '../base/database'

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

/** Deletes the roles and invitations of a club or a tournament. */
export const dropStaff = (db: Database, scopeId: string): Statement[] =>
  [members, invitations].map((table) => db.delete(table).where(eq(table.scopeId, scopeId)))

export async function removeFromHome({ db, id }: TournamentStore): Promise<void> {
  await db.batch(deletions(db, id))
}

/** Deletes all that the central database has of the tournament, and its staff. */
export async function removeFromDirectory({ central, id }: TournamentStore): Promise<void> {
  await central.batch([...deletions(central, id), ...dropStaff(central, id)])
}
