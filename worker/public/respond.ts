import type { ContentfulStatusCode } from 'hono/utils/http-status'
import { remembered } from '../../core/maps'
import { OWN_PAGE_HEADER } from '../../schema/contracts/offline-pages'
import type { Rendered } from '../../web/public/render'
import type { Site } from '../../web/public/visit'
import { fingerprintOf } from '../base/fingerprint'
import { asLanguage } from '../http/language'
import { BUILD } from './assets'
import type { PublicContext } from './edge'
import { markedAsOld } from './possibly-old'
import { siteOf } from './site'

const POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; object-src 'none'"

export interface Reply {
  readonly type: Rendered['type'] | 'text/javascript'
  readonly status: ContentfulStatusCode
  readonly body: string | Uint8Array<ArrayBuffer>
  readonly etag?: string
  /** Where a redirect leads. */
  readonly location?: URL
}

/** A host can change the privacy notice without a new build, and every page links to it. */
const editionWith = remembered((notice: string | undefined) =>
  notice ? `${BUILD}-${fingerprintOf(notice).slice(0, 8)}` : BUILD,
)

export const etagOf = (revision: string, site: Site): string =>
  `W/"${revision}-${site.language}-${editionWith(site.privacyNotice)}"`

function setHeaders(c: PublicContext, etag: string | undefined): void {
  c.header('Cache-Control', 'no-cache')
  c.header('Vary', 'Accept-Language, Cookie')
  c.header(OWN_PAGE_HEADER, '1')
  if (etag) c.header('ETag', etag)
  if (c.var.work) c.header('Server-Timing', c.var.work.join(', '))
}

/** A 304 if the browser already has the body with this ETag. */
export function notModified(c: PublicContext, etag: string): Response | undefined {
  const held = c.req.header('If-None-Match')?.split(',') ?? []
  if (!held.some((tag) => tag.trim() === etag)) return undefined
  setHeaders(c, etag)
  return c.body(null, 304)
}

interface Manner {
  readonly embeddable?: boolean
  /** Marks the reply as possibly old. */
  readonly oldSince?: number
}

/** A frame on another site has no cookie, so a language in the address goes along. */
function withLanguage(c: PublicContext, location: URL): string {
  const url = new URL(location)
  const language = asLanguage(c.req.query('lang'))
  if (language) url.searchParams.set('lang', language)
  return url.pathname + url.search + url.hash
}

export function respond(c: PublicContext, reply: Reply, { embeddable, oldSince }: Manner = {}): Response {
  setHeaders(c, reply.status === 200 ? reply.etag : undefined)
  if (reply.location) c.header('Location', withLanguage(c, reply.location))
  const response = c.body(reply.body, reply.status, {
    'Content-Type': reply.type === 'image/png' ? reply.type : `${reply.type}; charset=utf-8`,
    'Content-Security-Policy': embeddable ? POLICY : `${POLICY}; frame-ancestors 'self'`,
    'X-Content-Type-Options': 'nosniff',
    // A link-only tournament's address is secret, so it must not reach other sites.
    'Referrer-Policy': 'same-origin',
  })
  return oldSince === undefined ? response : markedAsOld(response, siteOf(c), oldSince)
}
