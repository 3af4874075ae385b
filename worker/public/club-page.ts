import { and, desc, eq, sql } from 'drizzle-orm'
import { Hono } from 'hono'
import { clubs } from '../../schema/tables/clubs'
import { tournaments } from '../../schema/tables/tournaments'
import { clubPath } from '../../web/public/links'
import { type PublicClub, renderClub } from '../../web/public/pages/club'
import { renderNotFound } from '../../web/public/pages/list'
import { SLUG } from '../../web/public/pages/page'
import { type Database, database } from '../base/database'
import { MemoryCache } from '../base/memory-cache'
import type { PublicEnv } from './edge'
import { POINTER_SECONDS } from './pointer'
import { respond } from './respond'
import { rememberLanguage, siteOf } from './site'

const MOST_SHOWN = 200

const known = new MemoryCache<PublicClub | null>(1_000_000, (club) => 300 * ((club?.tournaments.length ?? 0) + 1))

async function publicClub(db: Database, slug: string): Promise<PublicClub | null> {
  const club = await db.select().from(clubs).where(eq(clubs.slug, slug)).get()
  if (!club) return null
  const rows = await db
    .select({ slug: tournaments.slug, listing: tournaments.listing })
    .from(tournaments)
    .where(and(eq(tournaments.clubId, club.id), eq(tournaments.visibility, 'listed')))
    .orderBy(desc(sql`json_extract(${tournaments.listing}, '$.lastDay')`), tournaments.slug)
    .limit(MOST_SHOWN)
  const listed = rows.flatMap((row) => (row.listing ? [{ slug: row.slug, ...row.listing }] : []))
  return { name: club.name, about: club.about, tournaments: listed }
}

export const clubPageRoutes = new Hono<PublicEnv>()

clubPageRoutes.get(clubPath(SLUG), async (c) => {
  rememberLanguage(c)
  const slug = c.req.param('slug') ?? ''
  const key = `${Math.floor(Date.now() / (POINTER_SECONDS * 1000))} ${slug}`
  const club = known.get(key) ?? (await known.load(key, c.executionCtx, () => publicClub(database(c.env.DB), slug)))
  const site = siteOf(c)
  return respond(c, club ? renderClub(site, club) : renderNotFound(site))
})

clubPageRoutes.get(clubPath('*'), (c) => respond(c, renderNotFound(siteOf(c))))
