import { and, eq, sql } from 'drizzle-orm'
import { isLabelTaken } from '../../core/festivals/labels'
import { fail, type Outcome, ok } from '../../core/outcome'
import { searchKey } from '../../core/search'
import type { Role } from '../../core/tournament/decision'
import type { FestivalChange } from '../../schema/contracts/festival'
import type { Failure } from '../../schema/problems'
import { invitations, members } from '../../schema/tables/clubs'
import { festivalSections, festivals } from '../../schema/tables/festivals'
import { atLeast } from '../base/access'
import type { Database, Statement } from '../base/database'
import { sectionsOf } from '../base/scopes'
import { endLapsedHandOutsAmong } from '../clubs/hand-outs'
import { updateFestivalWords } from '../store/list-index'
import { asList } from '../store/pieces'
import { dropFestivalOfOnly, dropStaff, retirePasses } from '../store/remove'

/** Which tournaments a festival has, and in which order. */

export interface Labelled {
  readonly id: string
  readonly label: string
}

/** Also those in the bin. */
export const allSectionsOf = (db: Database, id: string): Promise<Labelled[]> =>
  db
    .select({ id: festivalSections.tournamentId, label: festivalSections.label })
    .from(festivalSections)
    .where(eq(festivalSections.festivalId, id))
    .orderBy(festivalSections.position)

export async function hasStaff(db: Database, id: string): Promise<boolean> {
  const [staff, invited] = await db.batch([
    db.select({ role: members.role }).from(members).where(eq(members.scopeId, id)).limit(1),
    db.select({ role: invitations.role }).from(invitations).where(eq(invitations.scopeId, id)).limit(1),
  ])
  return staff.length + invited.length > 0
}

/** Where a festival has staff of its own, a change of its sections gives or ends access, which is for owners. */
export function whyNotRegroup(role: Role | null | undefined, isStaffed: boolean): Failure | undefined {
  const allowed = atLeast('editor', role ?? undefined)
  if (!allowed.ok) return allowed.error
  return isStaffed && role !== 'owner' ? { code: 'festival-has-staff' } : undefined
}

/** It fails its batch if the tournament is in a festival already, and does nothing if this one has been dissolved. */
export function join(db: Database, festivalId: string, { id, label }: Labelled): Statement {
  const last = db
    .select({ position: sql`coalesce(max(${festivalSections.position}), 0)` })
    .from(festivalSections)
    .where(eq(festivalSections.festivalId, festivalId))
  return db
    .insert(festivalSections)
    .select(sql`select ${id}, id, ${last} + 1, ${label} from ${festivals} where id = ${festivalId}`)
}

export async function takeOut(db: Database, id: string, tournamentId: string): Promise<void> {
  const isThis = and(eq(festivalSections.festivalId, id), eq(festivalSections.tournamentId, tournamentId))
  await db.batch([
    ...dropFestivalOfOnly(db, tournamentId),
    db.delete(festivalSections).where(isThis),
    ...updateFestivalWords(db, asList([tournamentId])),
    ...endLapsedHandOutsAmong(db, asList([id, tournamentId])),
  ])
}

export async function dissolve(db: Database, id: string): Promise<void> {
  await db.batch([
    db.delete(festivals).where(eq(festivals.id, id)),
    ...updateFestivalWords(db, sectionsOf(db, id)),
    ...dropStaff(db, id),
    retirePasses(db, id),
    ...endLapsedHandOutsAmong(db, sectionsOf(db, id)),
    db.delete(festivalSections).where(eq(festivalSections.festivalId, id)),
    ...endLapsedHandOutsAmong(db, asList([id])),
  ])
}

export async function change(db: Database, id: string, asked: FestivalChange): Promise<Outcome<void, Failure>> {
  const present = await allSectionsOf(db, id)
  const named = asked.sections ?? []
  if (named.some((section) => !present.some((each) => each.id === section.id))) return fail({ code: 'stale' })
  const sections = [...named, ...present.filter((each) => !named.some((section) => section.id === each.id))]
  const labels = sections.map(({ label }) => label)
  const repeated = labels.find((label, index) => isLabelTaken(label, labels.slice(0, index)))
  if (repeated) return fail({ code: 'label-taken', label: repeated })
  const placed = sections.map(({ id: tournamentId, label }, position) =>
    db
      .update(festivalSections)
      .set({ label, position })
      .where(and(eq(festivalSections.festivalId, id), eq(festivalSections.tournamentId, tournamentId))),
  )
  const renamed = db
    .update(festivals)
    .set(asked.name ? { name: asked.name, searchText: searchKey(asked.name) } : { name: festivals.name })
    .where(eq(festivals.id, id))
  await db.batch([renamed, ...updateFestivalWords(db, sectionsOf(db, id)), ...(asked.sections ? placed : [])])
  return ok(undefined)
}
