import { eq } from 'drizzle-orm'
import { writeBackup } from '../../core/formats/backup'
import { sessions, users } from '../../schema/tables/accounts'
import { type Actor, tournamentsOf } from '../access'
import { playersOf } from '../clubs/players'
import { clubsOf } from '../clubs/store'
import type { Database } from '../store/database'
import { load } from '../store/load'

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

/** One JSON document in pieces, a tournament at a time, since together they may not fit in memory. */
export async function* exportOf(db: Database, actor: Actor): AsyncGenerator<string> {
  const now = new Date().toISOString()
  const clubs = await Promise.all(
    (await clubsOf(db, actor)).map(async (club) =>
      club.role === 'owner' ? { ...club, players: await playersOf(db, club.id) } : club,
    ),
  )
  yield `{"account":${JSON.stringify(await accountOf(db, actor))},"clubs":${JSON.stringify(clubs)},"tournaments":[`
  for (const [index, summary] of (await tournamentsOf(db, actor)).entries()) {
    const stored = summary.role === 'owner' ? await load({ db, id: summary.id }) : null
    const backup = stored ? writeBackup(stored.tournament, now) : 'null'
    yield `${index > 0 ? ',' : ''}{"summary":${JSON.stringify(summary)},"backup":${backup}}`
  }
  yield ']}'
}
