import { and, eq, exists, gt, inArray, type SQL, type SQLWrapper } from 'drizzle-orm'
import type { Status } from '../../core/facts/status'
import { fail, type Outcome, ok } from '../../core/outcome'
import type { Role } from '../../core/tournament/decision'
import type { Failure } from '../../schema/problems'
import { sessions, users } from '../../schema/tables/accounts'
import { members } from '../../schema/tables/clubs'
import { tournaments } from '../../schema/tables/tournaments'
import { type Action, allowedWith, highest } from './access'
import type { Actor, Caller, Session } from './actor'
import { type Database, database, type Statement, storeIn, type TournamentStore } from './database'
import type { Env } from './env'
import { type Id, scopesAround } from './scopes'

/** One trip to the central database finds who is asking, and their role. Nothing is cached, so a revocation holds at once. */

const MAX_NAME_LENGTH = 100

/** Who asks about a tournament, and what the directory says of it. */
export interface Admission {
  readonly actor: Actor
  readonly role: Role | undefined
  readonly listed: { readonly clubId: string | null; readonly status: Status; readonly home: string | null } | undefined
}

export const isLive = (): SQL => gt(sessions.expiresAt, new Date())

const isThis = ({ token }: Session): SQL | undefined => and(eq(sessions.token, token), isLive())

const accountOf = (db: Database, session: Session) =>
  db
    .select({ id: users.id, name: users.name, email: users.email })
    .from(sessions)
    .innerJoin(users, eq(users.id, sessions.userId))
    .where(isThis(session))

const asActor = ({ id, name, email }: Actor & { email: string }): Actor => ({
  id,
  name: (name.trim() || email).slice(0, MAX_NAME_LENGTH).toWellFormed(),
})

export async function actorOf(db: Database, session: Session): Promise<Actor | undefined> {
  const [account] = await accountOf(db, session)
  return account && asActor(account)
}

/** The id of the session's account, as part of a query. It is null once the session has ended. */
export const accountIdOf = (db: Database, session: Session): SQLWrapper =>
  db.select({ id: sessions.userId }).from(sessions).where(isThis(session))

const isRoleIn = (db: Database, id: string, userId: Id): SQL | undefined =>
  and(eq(members.userId, userId), inArray(members.scopeId, scopesAround(db, id)))

/** A row for each role that the account has in the tournament, its club or its festival, or one without a role. */
const rolesIn = (db: Database, id: string, userId: Id) =>
  db
    .select({ clubId: tournaments.clubId, status: tournaments.status, home: tournaments.home, role: members.role })
    .from(tournaments)
    .leftJoin(members, isRoleIn(db, id, userId))
    .where(eq(tournaments.id, id))

/** An SQL condition: that the account has any role in the tournament. */
export const isStaffOf = (db: Database, id: string, userId: SQLWrapper): SQL =>
  exists(
    db
      .select({ role: members.role })
      .from(members)
      .where(isRoleIn(db, id, userId)),
  )

/** `alongside` runs in the same batch. */
export async function admit(
  db: Database,
  id: string,
  caller: Caller,
  alongside: readonly Statement[] = [],
): Promise<Outcome<Admission, Failure>> {
  const admitted = (actor: Actor, rows: Awaited<ReturnType<typeof rolesIn>>): Outcome<Admission, Failure> =>
    ok({ actor, role: highest(rows.map(({ role }) => role ?? undefined)), listed: rows[0] })
  if (!('token' in caller)) return admitted(caller, (await db.batch([rolesIn(db, id, caller.id), ...alongside]))[0])
  const [[account], rows] = await db.batch([
    accountOf(db, caller),
    rolesIn(db, id, accountIdOf(db, caller)),
    ...alongside,
  ])
  return account ? admitted(asActor(account), rows) : fail({ code: 'signed-out' })
}

/** Checks a right without waking the tournament's object, for routes that then read its rows themselves. */
export async function authoriseByDirectory(
  env: Env,
  id: string,
  actor: Actor,
  action: Action,
): Promise<Outcome<{ role: Role; store: TournamentStore }, Failure>> {
  const admission = await admit(database(env.DB), id, actor)
  if (!admission.ok) return admission
  const { listed, role } = admission.value
  if (!listed) return fail({ code: 'not-found' })
  const allowed = allowedWith(role, listed.status, action)
  return allowed.ok ? ok({ role: allowed.value, store: storeIn(env, listed.home, id) }) : allowed
}
