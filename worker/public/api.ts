import { Hono } from 'hono'
import { cors } from 'hono/cors'
import { publishedRound } from '../../core/public/progress'
import { chosenTable } from '../../core/public/table-choice'
import type { Host } from '../../schema/contracts/front-page'
import { POSSIBLY_OLD_HEADER } from '../../schema/contracts/possibly-old'
import { affiliationsIn } from '../../web/public/links'
import { SEARCH_QUERY } from '../../web/public/pages/festival'
import { type FestivalPage, PLAYER, type PublicPage, ROUND, SLUG } from '../../web/public/pages/page'
import { type Rendered, renderJson } from '../../web/public/render'
import type { Site } from '../../web/public/visit'
import { replyTo } from '../http/refuse'
import { listAnswer, playerAnswer, roundAnswer, standingsAnswer, tournamentAnswer } from './answers'
import type { PublicEnv } from './edge'
import { festivalAnswer } from './festival-answer'
import { serveFrontPage } from './front-page'
import { serveList } from './listed'
import { respond } from './respond'
import { serveFestival } from './serve-festival'
import { servePage } from './serve-page'
import { siteOf } from './site'
import { orUnavailable } from './trouble'

const ENDPOINTS: PublicPage[] = [
  { path: '', render: ({ event, revision }) => renderJson(tournamentAnswer(event, revision)) },
  {
    path: `/rounds/${ROUND}`,
    render({ event, params }) {
      const round = publishedRound(event, Number(params.round))
      return round ? renderJson(roundAnswer(event, round)) : null
    },
  },
  {
    path: '/standings',
    query: ['round', 'category'],
    byAffiliation: true,
    render({ event, url }) {
      const { searchParams } = url
      const chosen = chosenTable(event, searchParams.get('round'), searchParams.get('category'), affiliationsIn(url))
      return chosen && renderJson(standingsAnswer(event, chosen))
    },
  },
  {
    path: `/players/${PLAYER}`,
    render({ event, params }) {
      const player = event.players.find(({ id }) => id === params.player)
      return player ? renderJson(playerAnswer(event, player)) : null
    },
  },
]

function notFound({ language }: Site): Rendered {
  return { ...renderJson(replyTo({ code: 'not-found' }, language).body), status: 404 }
}

/** The same projection and the same cache as the pages, for any site to read. */
export const publicApi = new Hono<PublicEnv>()

publicApi.use(
  cors({
    origin: '*',
    allowMethods: ['GET', 'HEAD'],
    exposeHeaders: ['ETag', 'Retry-After', POSSIBLY_OLD_HEADER],
    maxAge: 86_400,
  }),
)

publicApi.get(
  '/tournaments',
  orUnavailable((c) => serveList(c, (_, page) => renderJson(listAnswer(page)), notFound)),
)

publicApi.get('/front-page', orUnavailable(serveFrontPage))

publicApi.get('/host', (c) => respond(c, renderJson({ privacyNotice: siteOf(c).privacyNotice ?? null } satisfies Host)))

for (const endpoint of ENDPOINTS) {
  publicApi.get(
    `/tournaments/${SLUG}${endpoint.path}`,
    orUnavailable((c) => servePage(c, endpoint, notFound)),
  )
}

const FESTIVAL: FestivalPage = { path: '', query: SEARCH_QUERY, render: (visit) => renderJson(festivalAnswer(visit)) }

publicApi.get(
  `/festivals/${SLUG}`,
  orUnavailable((c) => serveFestival(c, FESTIVAL, notFound)),
)

publicApi.all('*', (c) => respond(c, notFound(siteOf(c))))
