import { and, eq } from 'drizzle-orm'
import { fail, type Outcome, ok } from '../../core/outcome'
import type { Club, ClubDetails } from '../../schema/contracts/clubs'
import type { Failure } from '../../schema/problems'
import { clubPlayers, clubs, members } from '../../schema/tables/clubs'
import { tournaments } from '../../schema/tables/tournaments'
import type { Actor } from '../base/actor'
import { newSlug } from '../base/codes'
import type { Database } from '../base/database'
import { dropStaff } from '../store/remove'
import { addOwner } from './members'

export const clubsOf = (db: Database, actor: Actor): Promise<Club[]> =>
  db
    .select({ id: clubs.id, slug: clubs.slug, name: clubs.name, about: clubs.about, role: members.role })
    .from(clubs)
    .innerJoin(members, and(eq(members.scopeId, clubs.id), eq(members.userId, actor.id)))
    .orderBy(clubs.createdAt)

export async function createClub(db: Database, actor: Actor, details: ClubDetails): Promise<Club> {
  const club = { id: crypto.randomUUID(), slug: newSlug(details.name), ...details }
  await db.batch([
    db.insert(clubs).values({ ...club, createdAt: new Date().toISOString() }),
    addOwner(db, club.id, actor.id),
  ])
  return { ...club, role: 'owner' }
}

export async function describeClub(db: Database, id: string, details: ClubDetails): Promise<void> {
  await db.update(clubs).set(details).where(eq(clubs.id, id))
}

export async function deleteClub(db: Database, id: string): Promise<Outcome<void, Failure>> {
  if ((await db.$count(tournaments, eq(tournaments.clubId, id))) > 0) return fail({ code: 'club-has-tournaments' })
  await db.batch([
    db.delete(clubs).where(eq(clubs.id, id)),
    db.delete(clubPlayers).where(eq(clubPlayers.clubId, id)),
    ...dropStaff(db, id),
  ])
  return ok(undefined)
}
