import { Hono } from 'hono'
import { HTTPException } from 'hono/http-exception'
import { answerAuth, signedIn } from './accounts/session'
import { configured, neverCached, sameOrigin, withinSize } from './http/guards'
import { describeApi } from './http/openapi'
import { refuse } from './http/refuse'
import { router, type Signed } from './http/router'
import { publicRoutes } from './public/routes'

const routeFiles = import.meta.glob<ReturnType<typeof router>>('./routes/*.ts', { eager: true, import: 'default' })

const api = router()
for (const routes of Object.values(routeFiles)) api.route('/', routes)

export const app = new Hono<Signed>()
  .route('/', publicRoutes)
  .use('/api/*', configured, neverCached)
  .get('/api/health', async (c) => {
    await c.env.DB.prepare('select 1 from tournaments limit 1').run()
    return c.json({ status: 'ok' })
  })
  .get('/api/v1/openapi.json', (c) => c.json(describeApi(api)))
  .use('/api/*', sameOrigin, withinSize)
  .on(['GET', 'POST'], '/api/auth/*', answerAuth)
  .use('/api/v1/*', signedIn)
  .route('/api/v1', api)
  .notFound((c) => refuse(c, { code: 'not-found' }))
  .onError((error, c) => {
    if (error instanceof HTTPException && error.status < 500) {
      return refuse(c, { code: 'invalid-request', detail: error.message })
    }
    console.error({ event: 'request-failed', method: c.req.method, path: c.req.path }, error)
    return refuse(c, { code: 'server-error' })
  })
