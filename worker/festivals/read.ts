import { and, eq, inArray, type SQL } from 'drizzle-orm'
import { groupsOf } from '../../core/maps'
import { fail, type Outcome, ok } from '../../core/outcome'
import { hasRole, ROLES, type Role } from '../../core/tournament/decision'
import type { Festival, Section } from '../../schema/contracts/festival'
import type { Failure } from '../../schema/problems'
import { members } from '../../schema/tables/clubs'
import { festivalSections, festivals } from '../../schema/tables/festivals'
import { tournaments } from '../../schema/tables/tournaments'
import { highest } from '../base/access'
import type { Actor } from '../base/actor'
import type { Database } from '../base/database'
import { isWithin, scopesAround, scopesHeldBy } from '../base/scopes'

/** A row for each role that the account has in a section, or one without a role. */
const rowsOf = (db: Database, actor: Actor, which: SQL) =>
  db
    .select({
      festival: { id: festivals.id, slug: festivals.slug, name: festivals.name },
      id: festivalSections.tournamentId,
      label: festivalSections.label,
      status: tournaments.status,
      role: members.role,
    })
    .from(festivals)
    .innerJoin(festivalSections, eq(festivalSections.festivalId, festivals.id))
    .innerJoin(tournaments, eq(tournaments.id, festivalSections.tournamentId))
    .leftJoin(members, and(eq(members.userId, actor.id), inArray(members.scopeId, scopesAround(db, tournaments.id))))
    .where(which)
    .orderBy(festivals.createdAt, festivalSections.position)

type Row = Awaited<ReturnType<typeof rowsOf>>[number]

/** A section in the bin counts for the role, since the festival's staff would have it if it came back. */
function festivalIn(rows: readonly Row[]): Festival[] {
  const roleIn = (id: string): Role | undefined => highest(rows.map((row) => (row.id === id && row.role) || undefined))
  const all = [...new Map(rows.map((row) => [row.id, { ...row, role: roleIn(row.id) }])).values()]
  const sections = all.flatMap(({ id, label, role, status }): Section[] =>
    role && status !== 'binned' ? [{ id, label, role }] : [],
  )
  const role = ROLES.findLast((least) => all.every((each) => each.role && hasRole(each.role, least))) ?? null
  return rows[0] && sections.length > 0 ? [{ ...rows[0].festival, role, sections }] : []
}

export async function festivalsOf(db: Database, actor: Actor): Promise<Festival[]> {
  const workedOn = db
    .select({ id: festivalSections.festivalId })
    .from(tournaments)
    .innerJoin(festivalSections, eq(festivalSections.tournamentId, tournaments.id))
    .where(isWithin(db, scopesHeldBy(db, actor.id)))
  const rows = await rowsOf(db, actor, inArray(festivals.id, workedOn))
  return groupsOf(rows, ({ festival }) => festival.id).flatMap(festivalIn)
}

/** Without `needed`, a role in any one section is enough. */
export async function festivalFor(
  db: Database,
  actor: Actor,
  id: string,
  needed?: Role,
): Promise<Outcome<Festival, Failure>> {
  const [festival] = festivalIn(await rowsOf(db, actor, eq(festivals.id, id)))
  if (!festival) return fail({ code: 'not-found' })
  return !needed || (festival.role && hasRole(festival.role, needed)) ? ok(festival) : fail({ code: 'forbidden' })
}
