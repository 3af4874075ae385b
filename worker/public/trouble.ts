import type { PublicPage } from '../../web/public/pages/page'
import { renderTrouble, type Trouble } from '../../web/public/pages/trouble'
import { renderJson } from '../../web/public/render'
import { isPassing } from '../base/passing'
import { replyTo } from '../http/refuse'
import type { PublicContext } from './edge'
import { respond } from './respond'
import { siteOf } from './site'
import { REST_SECONDS } from './sources'

const WAIT_SECONDS: Record<Trouble, number> = { unavailable: REST_SECONDS, 'too-many-attempts': 60 }

/** Spreads a hall full of phones, so that they do not all come back at once. */
const SPREAD_SECONDS = 10

/** For a read that may well succeed later: JSON in the API, and elsewhere a page that loads itself again. */
export function askToWait(c: PublicContext, code: Trouble, { embeddable = false } = {}): Response {
  const site = siteOf(c)
  const { body, status } = replyTo({ code }, site.language)
  const isPage = !c.req.path.startsWith('/api/')
  const reply = isPage ? renderTrouble(site, code, embeddable) : renderJson(body)
  const response = respond(c, { ...reply, status }, { embeddable })
  response.headers.set('Cache-Control', 'no-store')
  response.headers.set('Retry-After', String(WAIT_SECONDS[code]))
  if (isPage) response.headers.set('Refresh', String(WAIT_SECONDS[code] + Math.floor(Math.random() * SPREAD_SECONDS)))
  return response
}

/** Wraps the handler of a public read. */
export const orUnavailable =
  (handler: (c: PublicContext) => Promise<Response>, page?: Pick<PublicPage, 'embeddable'>) =>
  (c: PublicContext): Promise<Response> =>
    handler(c).catch((error: unknown) => (isPassing(error) ? askToWait(c, 'unavailable', page) : Promise.reject(error)))
