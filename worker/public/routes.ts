import { Hono } from 'hono'
import { festivalPath, LIST_PATH } from '../../web/public/links'
import { PAGES } from '../../web/public/pages'
import { FESTIVAL_PAGES } from '../../web/public/pages/festival'
import { renderList, renderNotFound } from '../../web/public/pages/list'
import { PLAYER, SLUG } from '../../web/public/pages/page'
import { tournamentObject } from '../tournament/stub'
import { publicApi } from './api'
import { assetRoutes } from './assets'
import { clubPageRoutes } from './club-page'
import type { PublicContext, PublicEnv } from './edge'
import { serveList } from './listed'
import { serveMoved } from './moved'
import { offlineRoutes } from './offline-routes'
import { phoneRoutes } from './phone-routes'
import { pointerOf } from './pointer'
import { respond } from './respond'
import { serveFestival } from './serve-festival'
import { servePage } from './serve-page'
import { rememberLanguage, siteOf } from './site'
import { ask } from './sources'
import { orUnavailable } from './trouble'

const TOURNAMENT = `/t/${SLUG}`

/** All that needs no account. */
export const publicRoutes = new Hono<PublicEnv>()

publicRoutes
  .route('/', assetRoutes)
  .route('/', offlineRoutes)
  .route('/', phoneRoutes)
  .route('/', clubPageRoutes)
  .route('/api/v1/public', publicApi)

publicRoutes.get('/t', (c) => c.redirect(LIST_PATH))

publicRoutes.get(
  LIST_PATH,
  orUnavailable((c) => {
    rememberLanguage(c)
    return serveList(c, renderList, renderNotFound)
  }),
)

for (const page of PAGES) {
  const serve = (c: PublicContext): Promise<Response> => {
    if (!page.embeddable) rememberLanguage(c)
    return servePage(c, page, renderNotFound)
  }
  publicRoutes.get(`${TOURNAMENT}${page.path}`, orUnavailable(serve, page))
}

for (const page of FESTIVAL_PAGES) {
  const serve = (c: PublicContext): Promise<Response> => {
    rememberLanguage(c)
    return serveFestival(c, page, renderNotFound)
  }
  publicRoutes.get(`${festivalPath(SLUG)}${page.path}`, orUnavailable(serve))
}

publicRoutes.get(`${festivalPath(SLUG)}/moved/t/:section/${PLAYER}`, orUnavailable(serveMoved))

async function spectate(c: PublicContext): Promise<Response> {
  const { value: pointer } = await pointerOf(c, c.req.param('slug') ?? '')
  if (!pointer) return c.body(null, 404)
  if (c.req.header('Upgrade')?.toLowerCase() !== 'websocket') return c.body(null, 426)
  const upgrade = new Request(new URL('/spectate', c.req.url), { headers: { Upgrade: 'websocket' } })
  // An object that takes no more sockets may still give pages, so their failures are counted apart.
  return ask(`sockets ${pointer.id}`, () => tournamentObject(c.env, pointer.id).fetch(upgrade))
}

publicRoutes.get(`${TOURNAMENT}/live`, orUnavailable(spectate))

// An address copied from a poster may come with a capital or a closing slash.
publicRoutes.on('GET', ['/t/*', festivalPath('*')], (c) => {
  const url = new URL(c.req.url)
  const tidy = url.pathname.replace(/\/+$/, '').replace(/^\/[tf]\/[\w-]+/, (start) => start.toLowerCase())
  if (tidy !== url.pathname) return c.redirect(tidy + url.search)
  return respond(c, renderNotFound(siteOf(c)))
})
