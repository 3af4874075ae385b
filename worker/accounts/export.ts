import { eq } from 'drizzle-orm'
import { withoutEnvelope, writeBackup } from '../../core/formats/backup'
import { withMovesOfCopy } from '../../core/tournament/moves'
import { sessions, users } from '../../schema/tables/accounts'
import { tournamentsOf } from '../base/access'
import type { Actor } from '../base/actor'
import { type Database, database } from '../base/database'
import type { Env } from '../base/env'
import { playersOf } from '../clubs/players'
import { clubsOf } from '../clubs/store'
import { festivalsOf } from '../festivals/read'
import { tournamentObject } from '../tournament/stub'

async function accountOf(db: Database, actor: Actor): Promise<object> {
  const { name, email, createdAt } = users
  const { ipAddress, userAgent, expiresAt } = sessions
  const [[account], signIns] = await db.batch([
    db.select({ name, email, createdAt }).from(users).where(eq(users.id, actor.id)),
    db
      .select({ createdAt: sessions.createdAt, expiresAt, ipAddress, userAgent })
      .from(sessions)
      .where(eq(sessions.userId, actor.id)),
  ])
  return { ...account, sessions: signIns }
}

/**
 * Each tournament is read by its own object, since one invocation may make only 1,000 queries. Only an owner gets a
 * backup.
 */
async function backupOf(env: Env, actor: Actor, tournamentId: string, now: string): Promise<string> {
  const snapshot = await tournamentObject(env, tournamentId).read(actor, 'delete')
  if (!snapshot.ok) return 'null'
  return writeBackup(withMovesOfCopy(withoutEnvelope(snapshot.value)), now)
}

/** One JSON document in pieces, a tournament at a time, since together they may not fit in memory. */
export async function* exportOf(env: Env, actor: Actor): AsyncGenerator<string> {
  const db = database(env.DB)
  const now = new Date().toISOString()
  const clubs = await Promise.all(
    (await clubsOf(db, actor)).map(async (club) =>
      club.role === 'owner' ? { ...club, players: await playersOf(db, club.id) } : club,
    ),
  )
  const head = { account: await accountOf(db, actor), clubs, festivals: await festivalsOf(db, actor) }
  yield `${JSON.stringify(head).slice(0, -1)},"tournaments":[`
  for (const [index, summary] of (await tournamentsOf(db, actor)).entries()) {
    const backup = await backupOf(env, actor, summary.id, now)
    yield `${index > 0 ? ',' : ''}{"summary":${JSON.stringify(summary)},"backup":${backup}}`
  }
  yield ']}'
}
