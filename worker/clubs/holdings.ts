import { and, eq, ne, or } from 'drizzle-orm'
import type { Holding } from '../../core/clubs/holdings'
import { members } from '../../schema/tables/clubs'
import { phonePasses } from '../../schema/tables/phone'
import { tournaments } from '../../schema/tables/tournaments'
import type { Database } from '../base/database'
import { isValidPass } from './hand-outs'

/** The tournaments of a scope in which a member has another role or has made phone codes, by name. */
export async function holdingsOf(db: Database, scopeId: string, userId: string): Promise<Holding[]> {
  const { id, name, clubId, status, overview } = tournaments
  const inScope = and(or(eq(id, scopeId), eq(clubId, scopeId)), ne(status, 'binned'))
  const isOtherRole = and(ne(members.scopeId, scopeId), or(eq(members.scopeId, id), eq(members.scopeId, clubId)))
  const [events, passes] = await db.batch([
    db
      .select({ id, name, overview, otherRole: members.role })
      .from(tournaments)
      .leftJoin(members, and(eq(members.userId, userId), isOtherRole))
      .where(inScope)
      .orderBy(name),
    db
      .select({ tournamentId: phonePasses.tournamentId, holder: phonePasses.holder })
      .from(phonePasses)
      .where(and(eq(phonePasses.madeBy, userId), isValidPass(new Date().toISOString())))
      .orderBy(phonePasses.expiresAt),
  ])
  const codesIn = (event: string): string[] =>
    passes.filter(({ tournamentId }) => tournamentId === event).map(({ holder }) => holder)
  return events
    .map(({ overview: { startDate }, ...event }) => ({ ...event, startDate, codes: codesIn(event.id) }))
    .filter(({ otherRole, codes }) => otherRole || codes.length > 0)
}
