import { Hono } from 'hono'
import { except } from 'hono/combine'
import { HTTPException } from 'hono/http-exception'
import { routePath } from 'hono/route'
import { MAX_UPLOAD_BYTES } from '../core/model/limits'
import { evenIfNotRenewed } from './accounts/read-session'
import { afterSignOut, answerAuth, signedIn, withSession } from './accounts/session'
import { logError } from './base/log'
import { isPassing } from './base/passing'
import { configured, neverCached, sameOrigin, withinSize } from './http/guards'
import { overHttps } from './http/https'
import { describeApi } from './http/openapi'
import { isForOrganiserApp, serveOrganiserApp } from './http/organiser-app'
import { refuse } from './http/refuse'
import { router, type Signed } from './http/router'
import { answerHealth, isForLackOfRoom, refuseForLackOfRoom, withRoom } from './http/storage'
import { publicRoutes } from './public/routes'
import { notingWithdrawals } from './public/withdrawals'

/** An account's name is stored as it comes, and must fit a row. */
const MAX_ACCOUNT_BYTES = 10_000

/** The tournament's object finds these routes' session, in the same trip to D1 as the role. */
const DESK_ROUTES = ['commands', 'sync', 'changes', 'socket'].map((name) => `/api/v1/tournaments/:id/${name}`)

const routeFiles = import.meta.glob<ReturnType<typeof router>>('./routes/*.ts', { eager: true, import: 'default' })

const api = router()
for (const routes of Object.values(routeFiles)) api.route('/', routes)

export const app = new Hono<Signed>()
  .use(overHttps, withRoom)
  .route('/', publicRoutes)
  .use('/api/*', configured, neverCached)
  .get('/api/health', answerHealth)
  .get('/api/v1/openapi.json', (c) => c.json(describeApi(api)))
  .use('/api/*', sameOrigin, afterSignOut)
  .use('/api/auth/get-session', evenIfNotRenewed)
  .on(['GET', 'POST'], '/api/auth/*', withinSize(MAX_ACCOUNT_BYTES), answerAuth)
  .use('/api/v1/*', withSession, except(DESK_ROUTES, signedIn), withinSize(MAX_UPLOAD_BYTES))
  .route('/api/v1', notingWithdrawals)
  .route('/api/v1', api)
  .notFound((c) => (isForOrganiserApp(c) ? serveOrganiserApp(c) : refuse(c, { code: 'not-found' })))
  .onError((error, c) => {
    if (error instanceof HTTPException && error.status < 500) {
      return refuse(c, { code: 'invalid-request', detail: error.message })
    }
    // The route's pattern, because a path may hold a phone's code or an invitation.
    const tournamentId = c.req.path.match(/^\/api\/v1\/tournaments\/([^/]+)/)?.[1]
    logError(
      'request-failed',
      { method: c.req.method, route: routePath(c), tournamentId, actorId: c.var.actor?.id },
      error,
    )
    if (isForLackOfRoom(c, error)) return refuseForLackOfRoom(c)
    return refuse(c, { code: isPassing(error) ? 'unavailable' : 'server-error' })
  })
