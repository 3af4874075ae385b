import { and, eq, sql } from 'drizzle-orm'
import type { Tournament } from '../../core/tournament/model'
import type { Overview } from '../../schema/contracts/tournament'
import { tournaments } from '../../schema/tables/tournaments'
import { publicColumns } from '../public/columns'
import type { Shelf, Statement } from './database'
import type { Stored } from './load'

export interface Head {
  readonly ownerId: string
  readonly slug: string
  readonly revision: number
  readonly logLength: number
}

export const headColumns = {
  ownerId: tournaments.ownerId,
  slug: tournaments.slug,
  revision: tournaments.revision,
  logLength: tournaments.logLength,
}

function overviewOf({ settings, players, teams, rounds }: Tournament): Overview {
  const boards = rounds.at(-1)?.boards ?? []
  return {
    system: settings.system,
    city: settings.details.city,
    startDate: settings.schedule[0]?.date ?? null,
    endDate: settings.schedule.at(-1)?.date ?? null,
    playerCount: players.length,
    teamCount: teams.length,
    roundCount: settings.roundCount,
    roundsPaired: rounds.length,
    openGames: boards.filter((board) => board.white && board.black && !board.result && !board.postponed).length,
  }
}

type Row = typeof tournaments.$inferInsert

const changingColumns = (stored: Stored, at: string): Omit<Row, 'id' | 'ownerId' | 'slug' | 'createdAt'> => ({
  revision: stored.head.revision,
  logLength: stored.head.logLength,
  pairingJobId: stored.pairing?.id ?? null,
  updatedAt: at,
  name: stored.tournament.settings.name,
  overview: overviewOf(stored.tournament),
  ...publicColumns(stored.tournament),
})

export const insertHead = ({ db, id }: Shelf, stored: Stored, at: string): Statement =>
  db.insert(tournaments).values({ id, createdAt: at, ...stored.head, ...changingColumns(stored, at) })

export const updateHead = ({ db, id }: Shelf, stored: Stored, at: string): Statement =>
  db.update(tournaments).set(changingColumns(stored, at)).where(eq(tournaments.id, id))

/**
 * Fails its whole batch unless the stored revision is exactly this one. SQLite can raise an error
 * of its own choosing only in a trigger, so this one comes from asking for a JSON path that is none.
 */
export function requireRevision({ db, id }: Shelf, revision: number): Statement {
  const path = sql`iif(count(*) = 1, '$', 'the stored revision has moved')`
  return db
    .select({ guard: sql`json_extract('0', ${path})` })
    .from(tournaments)
    .where(and(eq(tournaments.id, id), eq(tournaments.revision, revision)))
}
