import { eq, is } from 'drizzle-orm'
import { SQLiteColumn, SQLiteTable } from 'drizzle-orm/sqlite-core'
import { tournaments } from '../../schema/tables/tournaments'
import type { Statement, TournamentStore } from '../base/database'

const modules = import.meta.glob<Record<string, unknown>>('../../schema/tables/*.ts', { eager: true })

/** Every table with a `tournamentId`, so that a new one cannot be forgotten when a tournament goes. */
const OWNED_TABLES = Object.values(modules)
  .flatMap((module) => Object.values(module))
  .flatMap((table) =>
    is(table, SQLiteTable) && 'tournamentId' in table && is(table.tournamentId, SQLiteColumn)
      ? [{ table, column: table.tournamentId }]
      : [],
  )

export async function removeTournament({ db, id }: TournamentStore, alongside: readonly Statement[]): Promise<void> {
  const rows = OWNED_TABLES.map(({ table, column }): Statement => db.delete(table).where(eq(column, id)))
  await db.batch([db.delete(tournaments).where(eq(tournaments.id, id)), ...rows, ...alongside])
}
