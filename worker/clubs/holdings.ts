import { and, eq, ne } from 'drizzle-orm'
import type { Holding } from '../../core/clubs/holdings'
import type { Role } from '../../core/tournament/decision'
import { members } from '../../schema/tables/clubs'
import { festivalSections, festivals } from '../../schema/tables/festivals'
import { phonePasses } from '../../schema/tables/phone'
import { tournaments } from '../../schema/tables/tournaments'
import { highest } from '../base/access'
import type { Database } from '../base/database'
import { isWithin } from '../base/scopes'
import { asList } from '../store/pieces'
import { isValidPass } from './hand-outs'

/** The tournaments of a scope, and their festivals, in which a member has another role or has made phone codes. */
export async function holdingsOf(db: Database, scopeId: string, userId: string): Promise<Holding[]> {
  const { id, name, clubId, overview } = tournaments
  const [events, held, passes] = await Promise.all([
    db
      .select({ id, name, clubId, overview, festival: { id: festivals.id, name: festivals.name } })
      .from(tournaments)
      .leftJoin(festivalSections, eq(festivalSections.tournamentId, id))
      .leftJoin(festivals, eq(festivals.id, festivalSections.festivalId))
      .where(and(isWithin(db, asList([scopeId])), ne(tournaments.status, 'binned')))
      .orderBy(name),
    db
      .select()
      .from(members)
      .where(and(eq(members.userId, userId), ne(members.scopeId, scopeId))),
    db
      .select({ scopeId: phonePasses.tournamentId, holder: phonePasses.holder })
      .from(phonePasses)
      .where(and(eq(phonePasses.madeBy, userId), isValidPass(new Date().toISOString())))
      .orderBy(phonePasses.expiresAt),
  ])
  const roleIn = (...ids: (string | null | undefined)[]): Role | null =>
    highest(held.filter((row) => ids.includes(row.scopeId)).map(({ role }) => role)) ?? null
  const codesIn = (scope: string): string[] => passes.flatMap((pass) => (pass.scopeId === scope ? pass.holder : []))
  // Leaving a club ends the role in a festival as a whole, so there it is a holding of its own.
  const isClub = events.some((event) => event.clubId === scopeId)
  const ofTournaments = events.map((event) => ({
    id: event.id,
    name: event.name,
    startDate: event.overview.startDate,
    otherRole: roleIn(event.id, event.clubId, isClub ? null : event.festival?.id),
  }))
  const around = new Map(events.flatMap(({ festival }) => (festival ? [[festival.id, festival]] : [])))
  const ofFestivals = [...around.values()].map((festival) => ({
    ...festival,
    startDate: null,
    otherRole: isClub ? roleIn(festival.id) : null,
  }))
  return [...ofFestivals, ...ofTournaments]
    .map((holding) => ({ ...holding, codes: codesIn(holding.id) }))
    .filter(({ otherRole, codes }) => otherRole || codes.length > 0)
}
