import { and, eq, sql } from 'drizzle-orm'
import type { Status } from '../../core/clubs/status'
import { waitingFor } from '../../core/clubs/waiting'
import type { Tournament } from '../../core/model'
import type { Overview } from '../../schema/contracts/tournament'
import { tournaments } from '../../schema/tables/tournaments'
import { publicColumns } from '../public/columns'
import type { Shelf, Statement } from './database'
import type { Stored } from './load'

export interface Head {
  readonly clubId: string | null
  readonly status: Status
  readonly slug: string
  readonly revision: number
  readonly logLength: number
}

export const headColumns = {
  clubId: tournaments.clubId,
  status: tournaments.status,
  slug: tournaments.slug,
  revision: tournaments.revision,
  logLength: tournaments.logLength,
}

/** What the public may be shown from. A tournament in the bin is not there. */
export const unlessBinned = (stored: Stored | null): Tournament | null =>
  stored && stored.head.status !== 'binned' ? stored.tournament : null

function overviewOf(tournament: Tournament): Overview {
  const { settings, players, teams, rounds } = tournament
  return {
    system: settings.system,
    city: settings.details.city,
    startDate: settings.schedule[0]?.date ?? null,
    endDate: settings.schedule.at(-1)?.date ?? null,
    playerCount: players.length,
    teamCount: teams.length,
    roundCount: settings.roundCount,
    roundsPaired: rounds.length,
    waiting: waitingFor(tournament),
  }
}

type Row = typeof tournaments.$inferInsert

const changingColumns = (stored: Stored, at: string): Omit<Row, 'id' | 'slug' | 'createdAt'> => ({
  clubId: stored.head.clubId,
  status: stored.head.status,
  revision: stored.head.revision,
  logLength: stored.head.logLength,
  pairingJobId: stored.pairing?.id ?? null,
  updatedAt: at,
  name: stored.tournament.settings.name,
  overview: overviewOf(stored.tournament),
  ...publicColumns(unlessBinned(stored)),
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
