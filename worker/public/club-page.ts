import { Hono } from 'hono'
import { clubPath } from '../../web/public/links'
import { type PublicClub, renderClub } from '../../web/public/pages/club'
import { renderNotFound } from '../../web/public/pages/list'
import { SLUG } from '../../web/public/pages/page'
import { database } from '../base/database'
import { MemoryCache } from '../base/memory-cache'
import type { PublicEnv } from './edge'
import { readClubPage } from './list-queries'
import { POINTER_SECONDS } from './pointer'
import { respond } from './respond'
import { rememberLanguage, siteOf } from './site'

const known = new MemoryCache<PublicClub | null>(1_000_000, (club) => 300 * ((club?.tournaments.length ?? 0) + 1))

export const clubPageRoutes = new Hono<PublicEnv>()

clubPageRoutes.get(clubPath(SLUG), async (c) => {
  rememberLanguage(c)
  const slug = c.req.param('slug') ?? ''
  const key = `${Math.floor(Date.now() / (POINTER_SECONDS * 1000))} ${slug}`
  const club = known.get(key) ?? (await known.load(key, c.executionCtx, () => readClubPage(database(c.env.DB), slug)))
  const site = siteOf(c)
  return respond(c, club ? renderClub(site, club) : renderNotFound(site))
})

clubPageRoutes.get(clubPath('*'), (c) => respond(c, renderNotFound(siteOf(c))))
