import { Hono } from 'hono'
import { clubPath } from '../../web/public/links'
import { type PublicClub, renderClub } from '../../web/public/pages/club'
import { renderNotFound } from '../../web/public/pages/list'
import { SLUG } from '../../web/public/pages/page'
import { database } from '../base/database'
import type { PublicContext, PublicEnv } from './edge'
import { LastKnown } from './last-known'
import { readClubPage } from './list-queries'
import { respond } from './respond'
import { rememberLanguage, siteOf } from './site'
import { ask, CENTRAL } from './sources'
import { sizeOfList, withoutWithdrawn } from './still-listed'
import { orUnavailable } from './trouble'

/** By slug. */
export const clubPages = new LastKnown<PublicClub | null>('club', sizeOfList)

async function serveClub(c: PublicContext): Promise<Response> {
  rememberLanguage(c)
  const slug = c.req.param('slug') ?? ''
  const { value, oldSince } = await clubPages.read(c, slug, () =>
    ask(CENTRAL, () => readClubPage(database(c.env.DB), slug)),
  )
  const site = siteOf(c)
  const page = value ? renderClub(site, await withoutWithdrawn(c, value, oldSince)) : renderNotFound(site)
  return respond(c, page, { oldSince })
}

export const clubPageRoutes = new Hono<PublicEnv>()

clubPageRoutes.get(clubPath(SLUG), orUnavailable(serveClub))

clubPageRoutes.get(clubPath('*'), (c) => respond(c, renderNotFound(siteOf(c))))
