import { eq } from 'drizzle-orm'
import { fail, type Outcome, ok } from '../../core/outcome'
import type { Failure } from '../../schema/problems'
import { accounts, sessions, users } from '../../schema/tables/accounts'
import { members } from '../../schema/tables/clubs'
import { tournamentsOf } from '../base/access'
import type { Actor } from '../base/actor'
import { type Database, database } from '../base/database'
import type { Env } from '../base/env'
import { endLapsedHandOutsOf } from '../clubs/hand-outs'
import { leaveWhereOthersOwn, membersOf, removeMember } from '../clubs/members'
import { clubsOf } from '../clubs/store'
import { dismissEverywhere } from '../tournament/dismiss'
import { tournamentObject } from '../tournament/stub'
import { endLinks } from './links'

/** Checks every club before leaving any, so that a refusal changes nothing unless another owner leaves meanwhile. */
async function leaveClubs(db: Database, actor: Actor): Promise<Failure | null> {
  const clubs = await clubsOf(db, actor)
  for (const { id, name } of clubs) {
    const others = (await membersOf(db, id)).filter((member) => member.id !== actor.id)
    if (!others.some(({ role }) => role === 'owner')) return { code: 'sole-owner-of-club', club: name }
  }
  for (const { id, name } of clubs) {
    if (!(await removeMember(db, id, actor.id)).ok) return { code: 'sole-owner-of-club', club: name }
  }
  return null
}

/** A tournament that nobody else owns goes with the account. */
async function leaveTournaments(env: Env, db: Database, actor: Actor): Promise<void> {
  await leaveWhereOthersOwn(db, actor.id)
  for (const { id } of await tournamentsOf(db, actor)) {
    const object = tournamentObject(env, id)
    await object.arrange(actor, { status: 'binned' })
    await object.remove(actor)
  }
}

/** The account itself goes last, so that a deletion that fails halfway can be asked for again. */
export async function deleteAccount(env: Env, actor: Actor): Promise<Outcome<void, Failure>> {
  const db = database(env.DB)
  const refusal = await leaveClubs(db, actor)
  if (refusal) return fail(refusal)
  await leaveTournaments(env, db, actor)
  await db.batch([
    db.delete(members).where(eq(members.userId, actor.id)),
    ...endLapsedHandOutsOf(db, actor.id),
    ...endLinks(db, actor.id),
    db.delete(sessions).where(eq(sessions.userId, actor.id)),
    db.delete(accounts).where(eq(accounts.userId, actor.id)),
    db.delete(users).where(eq(users.id, actor.id)),
  ])
  await dismissEverywhere(env, actor.id)
  return ok(undefined)
}
