import { publishedRound } from '../../core/public/progress'
import { linksOf } from '../../web/public/links'
import type { PublicPage } from '../../web/public/pages/page'
import type { Rendered } from '../../web/public/render'
import type { Site } from '../../web/public/visit'
import { RANKING_PARTS } from '../../web/site/ranking-parts'
import { MemoryCache } from '../base/memory-cache'
import { BUILD } from './assets'
import { fromEdge, keepAtEdge, noteWork, type PublicContext } from './edge'
import { publicBasisAt } from './explanation-basis'
import { type Pointer, pointerOf, publicationAt } from './pointer'
import { notModified, type Reply, respond } from './respond'
import { siteOf } from './site'

const BODY_SECONDS = 60 * 60

const bodies = new MemoryCache<Reply | null>(16_000_000, (reply) => 200 + (reply?.body.length ?? 0))

const etagOf = (revision: string, site: Site): string => `W/"${revision}-${site.language}-${BUILD}"`

const keyOf = (revision: string, site: Site): string => `${etagOf(revision, site)} ${site.url.href}`

async function storedReply(c: PublicContext, pointer: Pointer, site: Site): Promise<Reply | undefined> {
  const stored = await fromEdge(c, keyOf(pointer.revision, site))
  if (!stored) return undefined
  const type = stored.headers.get('X-Type') as Reply['type']
  return { status: 200, type, body: new Uint8Array(await stored.arrayBuffer()), etag: etagOf(pointer.revision, site) }
}

async function freshReply(c: PublicContext, page: PublicPage, pointer: Pointer, site: Site): Promise<Reply | null> {
  const publication = await publicationAt(c, pointer)
  if (!publication) return null
  const { event, revision } = publication
  const params = c.req.param() as Record<string, string> & { slug: string }
  const round = page.explains ? publishedRound(event, Number(params.round)) : undefined
  const basis = round && (await publicBasisAt(c, pointer.id, revision, round.number))
  noteWork(c, 'render')
  const links = linksOf(params.slug)
  const rendered = page.render({ ...site, event, revision, params, basis, links, rankingParts: RANKING_PARTS })
  if (!rendered) return null
  const body = new TextEncoder().encode(rendered.body) as Uint8Array<ArrayBuffer>
  const reply = { ...rendered, body, etag: etagOf(revision, site) }
  if (reply.status === 200) {
    keepAtEdge(c, keyOf(revision, site), new Response(body, { headers: { 'X-Type': reply.type } }), BODY_SECONDS)
  }
  bodies.set(keyOf(revision, site), reply)
  return reply
}

/** Looks up the tournament's public revision, and renders the page only if no cache has it for that revision. */
export async function servePage(
  c: PublicContext,
  page: PublicPage,
  notFound: (site: Site) => Rendered,
): Promise<Response> {
  const site = siteOf(c, page.query)
  const pointer = await pointerOf(c, c.req.param('slug') ?? '')
  if (!pointer) return respond(c, notFound(site), page)
  const etag = etagOf(pointer.revision, site)
  const unchanged = notModified(c, etag)
  if (unchanged) return unchanged

  const key = keyOf(pointer.revision, site)
  const known = bodies.get(key)
  const load = async (): Promise<Reply | null> =>
    (await storedReply(c, pointer, site)) ?? freshReply(c, page, pointer, site)
  // A render may have found a later revision than the key's. The requests that waited for it get it, but it is not
  // reused.
  const reply = known?.etag === etag ? known : await bodies.load(key, c.executionCtx, load)
  return respond(c, reply ?? notFound(site), page)
}
