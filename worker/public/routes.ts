import { Hono } from 'hono'
import { LIST_PATH } from '../../web/public/links'
import { PAGES } from '../../web/public/pages'
import { renderList, renderNotFound } from '../../web/public/pages/list'
import { SLUG } from '../../web/public/pages/page'
import { tournamentObject } from '../tournament/stub'
import { publicApi } from './api'
import { assetRoutes } from './assets'
import { clubPageRoutes } from './club-page'
import type { PublicEnv } from './edge'
import { LIST_QUERY, listedTournaments } from './listed'
import { phoneRoutes } from './phone-routes'
import { pointerOf } from './pointer'
import { respond } from './respond'
import { servePage } from './serve-page'
import { rememberLanguage, siteOf } from './site'

const TOURNAMENT = `/t/${SLUG}`

/** All that needs no account. */
export const publicRoutes = new Hono<PublicEnv>()

publicRoutes
  .route('/', assetRoutes)
  .route('/', phoneRoutes)
  .route('/', clubPageRoutes)
  .route('/api/v1/public', publicApi)

publicRoutes.get('/t', (c) => c.redirect(LIST_PATH))

publicRoutes.get(LIST_PATH, async (c) => {
  rememberLanguage(c)
  const site = siteOf(c, LIST_QUERY)
  return respond(c, renderList(site, await listedTournaments(c, site)))
})

for (const page of PAGES) {
  publicRoutes.get(`${TOURNAMENT}${page.path}`, (c) => {
    if (!page.embeddable) rememberLanguage(c)
    return servePage(c, page, renderNotFound)
  })
}

publicRoutes.get(`${TOURNAMENT}/live`, async (c) => {
  const pointer = await pointerOf(c, c.req.param('slug') ?? '')
  if (!pointer) return c.body(null, 404)
  if (c.req.header('Upgrade')?.toLowerCase() !== 'websocket') return c.body(null, 426)
  const upgrade = new Request(new URL('/spectate', c.req.url), { headers: { Upgrade: 'websocket' } })
  return tournamentObject(c.env, pointer.id).fetch(upgrade)
})

// An address copied from a poster may come with a capital or a closing slash.
publicRoutes.get('/t/*', (c) => {
  const url = new URL(c.req.url)
  const tidy = url.pathname.replace(/\/+$/, '').replace(/^\/t\/[\w-]+/, (start) => start.toLowerCase())
  if (tidy !== url.pathname) return c.redirect(tidy + url.search)
  return respond(c, renderNotFound(siteOf(c)))
})
